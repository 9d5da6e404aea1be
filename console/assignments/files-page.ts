import { overridesFile } from '../../client/assignments/overrides-file.ts';
import { dictionaryFindings, type OwnFiles } from '../../client/assignments/own-files.ts';
import { plural } from '../../engine/wording.ts';
import { overrideText } from '../../marking/marks/overrides/override.ts';
import type { OverrideLine } from '../../marking/marks/overrides/read-overrides.ts';
import { badge } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import type { Page } from '../frame/page.ts';
import { noticeList, table } from '../frame/parts.ts';
import { sizeInWords } from '../frame/sizes.ts';
import { someNotices } from '../frame/some-notices.ts';
import { assignmentPage, doneNote, type OpenAssignment } from './assignment-page.ts';

const MOST_OVERRIDES_SHOWN = 500;
const STORED_OVERRIDES_STAY = 'Overrides that a class has stored stay. To end one, withdraw it on the student’s page.';

export const overridesRemovedNote = doneNote(`The overrides file is set aside. ${STORED_OVERRIDES_STAY}`);

export function filesPage(
  assignment: OpenAssignment,
  files: OwnFiles,
  setAside: readonly string[],
  note: Content,
): Page {
  const body = html`${note}<div class="columns">${dictionarySection(assignment, files)}${providedSection(assignment, files)}</div>
    ${overridesSection(assignment)}
    <section><h2>Download</h2><p>The settings, the cases, the dictionary and the provided files, as one folder.</p>
    <p><a class="button" href="${assignment.at('zip')}" download>Download as a zip</a></p></section>
    ${setAside.length > 0 && setAsideSection(assignment, setAside)}`;
  return assignmentPage(assignment, 'Files', body);
}

export function uploadForm(action: string, label: string, button: string, count: 'one' | 'several'): Html {
  return html`<form class="file-form" method="post" action="${action}" enctype="multipart/form-data">
    <label class="field"><span>${label}</span><input type="file" name="file" required ${count === 'several' && 'multiple'}></label>
    <button>${button}</button></form>`;
}

const buttonForm = (action: string, words: Content): Html =>
  html`<form method="post" action="${action}"><button>${words}</button></form>`;

function dictionaryState({ name, isInUse, exists }: OwnFiles['dictionary']): Html {
  const file = html`<code>${name}</code>`;
  if (exists && isInUse) return html`${badge('In use', 'good')} Only the words in ${file} count.`;
  if (exists)
    return html`${badge('Not in use', 'bad')} The settings do not name ${file}. Marking is refused until they do, or it is set aside.`;
  if (isInUse)
    return html`${badge('Not there yet', 'warn')} The assignment needs ${file}. Unless the settings name it, one is written with the cases.`;
  return html`There is none, so any word that can be traced counts. With one, a word must also be in it.`;
}

function dictionarySection({ at, folder, shorten }: OpenAssignment, { dictionary }: OwnFiles): Html {
  const read = dictionary.exists ? dictionaryFindings(folder, dictionary.name) : undefined;
  const notices = read?.notices.map((notice) => ({ ...notice, message: shorten(notice.message) })) ?? [];
  return html`<section><h2>Dictionary</h2><p>${dictionaryState(dictionary)}
    ${read?.words !== undefined && `It has ${plural(read.words, 'word')}.`}</p>${noticeList(notices)}
    ${uploadForm(at('dictionary'), 'A file of words, one per line', 'Upload the dictionary', 'one')}
    <div class="actions">${buttonForm(at('dictionary/built-in'), 'Use the built-in English words')}
    ${dictionary.exists && buttonForm(at('dictionary/remove'), 'Set the dictionary aside')}</div></section>`;
}

function providedSection({ at }: OpenAssignment, { provided }: OwnFiles): Html {
  const rows = provided.map(
    ({ path, size }) => html`<tr><th scope="row"><bdi>${path}</bdi></th><td class="number">${sizeInWords(size)}</td>
      <td class="number">${buttonForm(at('provided/remove', { file: path }), html`Set aside<span class="unseen"> ${path}</span>`)}</td></tr>`,
  );
  const titles = html`<th scope="col">File</th><th scope="col" class="number">Size</th><th scope="col"><span class="unseen">Action</span></th>`;
  return html`<section><h2>Provided files</h2>
    <p>What you add to every student’s build: a driver, headers, support classes or jars.</p>
    ${rows.length > 0 ? table('The files that are provided', titles, rows) : html`<p class="quiet">You provide none.</p>`}
    ${uploadForm(at('provided'), 'Files to provide', 'Upload the files', 'several')}</section>`;
}

function overridesSection({ at, folder, shorten }: OpenAssignment): Html {
  const file = overridesFile(folder);
  const notices = file?.notices.map((notice) => ({ ...notice, message: shorten(notice.message) })) ?? [];
  const removal = html`<div class="actions">${buttonForm(at('overrides/remove'), 'Set the overrides aside')}
    <span class="quiet">${STORED_OVERRIDES_STAY}</span></div>`;
  return html`<section><h2>Overrides</h2>
    <p><code>overrides.csv</code> holds decisions on students’ marks. To apply it to a class that is already marked, press <b>Mark again</b> there.</p>
    ${someNotices(notices)}${file ? overridesTable(file.lines) : html`<p class="quiet">There is none.</p>`}
    ${uploadForm(at('overrides'), 'A CSV with the columns student, reason, and any of mark, adjust, waive and deadline', 'Upload the overrides', 'one')}
    ${file && removal}</section>`;
}

function overridesTable(lines: readonly OverrideLine[]): Content {
  if (lines.length === 0) return html`<p class="quiet">The file gives no decision.</p>`;
  const titles = ['Student', 'Decision', 'Reason'].map((title) => html`<th scope="col">${title}</th>`);
  const rows = lines.slice(0, MOST_OVERRIDES_SHOWN).map(
    ({ student, overrides, withdrawal }) => html`<tr><th scope="row"><bdi>${student}</bdi></th>
      <td>${withdrawal === undefined ? overrides.map(overrideText).join(', ') : 'withdraws their overrides'}</td>
      <td><bdi>${withdrawal ?? overrides[0]?.reason}</bdi></td></tr>`,
  );
  const more = lines.length - rows.length;
  return [
    table('The lines of overrides.csv', titles, rows),
    more > 0 && html`<p class="quiet">And ${plural(more, 'other line')}.</p>`,
  ];
}

function setAsideSection({ at }: OpenAssignment, names: readonly string[]): Html {
  const items = names.map((name) => html`<li><a href="${at('zip', { 'set-aside': name })}" download>${name}</a></li>`);
  return html`<section><h2>Set aside</h2><p>What was replaced or taken out is kept. Marking does not read it.</p>
    <ul>${items}</ul></section>`;
}
