import { dictionaryFindings, type OwnFiles } from '../../client/assignments/own-files.ts';
import { plural } from '../../engine/wording.ts';
import { badge } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import type { Page } from '../frame/page.ts';
import { noticeList, table } from '../frame/parts.ts';
import { sizeInWords } from '../frame/sizes.ts';
import { assignmentPage, type OpenAssignment } from './assignment-page.ts';

export function filesPage(
  assignment: OpenAssignment,
  files: OwnFiles,
  setAside: readonly string[],
  note: Content,
): Page {
  const body = html`${note}<div class="columns">${dictionarySection(assignment, files)}${providedSection(assignment, files)}</div>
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

function setAsideSection({ at }: OpenAssignment, names: readonly string[]): Html {
  const items = names.map((name) => html`<li><a href="${at('zip', { 'set-aside': name })}" download>${name}</a></li>`);
  return html`<section><h2>Set aside</h2><p>What was replaced or taken out is kept. Marking does not read it.</p>
    <ul>${items}</ul></section>`;
}
