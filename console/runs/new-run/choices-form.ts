import { presetNames } from '../../../assignment/course.ts';
import type { ListedAssignment } from '../../../client/assignments/list-assignments.ts';
import type { ListedRun } from '../../../client/index.ts';
import type { Upload } from '../../../client/kept/uploads.ts';
import { plural } from '../../../engine/wording.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { hiddenFields } from '../../frame/fields.ts';
import { faultNote, heading } from '../../frame/parts.ts';
import { sizeInWords } from '../../frame/sizes.ts';
import { assignmentField, type Choices, checkbox, runningFields, select, textField } from '../forms.ts';
import { OF_AN_ASSIGNMENT } from './start-work.ts';
import { discardButton } from './upload-parts.ts';

export interface ChoicesPage {
  readonly upload: Upload;
  readonly choices: Choices;
  readonly runs: readonly ListedRun[];
  readonly assignments: readonly ListedAssignment[];
  /** Why the assignment is preselected, or is not. */
  readonly aboutAssignment?: string;
  readonly marksRemotely: boolean;
}

const OUTDATED = 'Nothing was started, because the assignment was edited after the upload was read. Look at it again.';

/** Each change to the form reads the upload again. The button that starts the work comes with the reading. */
export function choicesPage(page: ChoicesPage): Html {
  const { upload, choices } = page;
  return html`${heading(upload.name, discardButton(upload.id))}
    <p class="quiet store">${plural(upload.files, 'file')}, ${sizeInWords(upload.bytes)}. Nothing is stored or run until you say so.
    ${upload.isFolder && 'A browser leaves symbolic links out of a folder.'}</p>
    ${choices.outdated !== undefined && faultNote(OUTDATED)}<div class="choosing">
    <section aria-label="Choices"><form id="choices" hx-get="/upload/reading" hx-target="#reading" hx-sync="this:replace"
    hx-trigger="load, input delay:300ms, submit">${hiddenFields({ upload: upload.id })}
    ${choices.kind === 'one-file' ? fieldsOfOneFile(page) : fieldsOfMany(page)}</form></section>
    <div id="reading" aria-busy="true"></div></div>`;
}

function fieldsOfMany(page: ChoicesPage): Html {
  const { choices, runs, assignments, aboutAssignment } = page;
  const kind = (value: string, label: string): Html =>
    html`<label class="choice"><input type="radio" name="kind" value="${value}" ${choices.kind === value && 'checked'}> ${label}</label>`;
  const patternHelp = html`Only for a layout that is not recognised, such as <code>{student}_{attempt}_{file}</code>.
    A <code>*</code> is a part to ignore.`;
  return html`<fieldset><legend>It holds</legend>${kind('students', "Students' programs")}${kind('pairs', 'Pairs of a board and words')}</fieldset>
    ${textField('Run name', 'run', choices, 'Give each exam its own. The name of an existing run merges into it.', html`list="run-names"`)}
    <datalist id="run-names">${runs.map(({ run }) => html`<option value="${run}"></option>`)}</datalist>
    <div class="for-students">${assignmentField(assignments, choices, aboutAssignment)}
    ${textField('Pattern', 'pattern', choices, patternHelp)}${markingFields(page)}</div>
    <div class="for-pairs">${pairsFields(page)}</div>`;
}

function fieldsOfOneFile(page: ChoicesPage): Html {
  const { choices, runs, assignments, aboutAssignment } = page;
  const classes = runs.filter(({ kind }) => kind === 'class').map(({ run }) => [run, run] as const);
  const noClass = classes.length === 0 && 'One file goes into a class that is marked already, and there is none yet.';
  return html`${hiddenFields({ kind: 'one-file' })}
    ${select('Run', 'run', [['', 'Choose a run'], ...classes], choices, noClass)}
    ${assignmentField(assignments, choices, aboutAssignment)}
    ${textField('Student', 'student', choices, 'Their name in the run, or their id. Another name adds a student.', html`list="student-names"`)}
    ${markingFields(page)}`;
}

function markingFields({ choices, marksRemotely }: ChoicesPage): Content {
  const places = [
    ['', 'This machine'],
    ['on', 'The stack'],
  ] as const;
  const help = 'A run that the stack marks is always marked there.';
  return [
    marksRemotely && select('Run the programs on', 'remote', places, choices, help),
    runningFields(choices),
    checkbox('Flag new or changed work as late', 'late', choices),
  ];
}

function pairsFields({ choices, assignments }: ChoicesPage): Content {
  const rules = [
    ['', "The upload's own"] as const,
    ...assignments.map(({ path }) => [OF_AN_ASSIGNMENT + path, `Assignment: ${path}`] as const),
    ...presetNames.map((name) => [name, `Preset: ${name}`] as const),
  ];
  const dictionaries = [
    ['', 'As the upload or the rules have it'],
    ['built-in', 'The built-in word list'],
  ] as const;
  return [
    select(
      'Rules',
      'rules',
      rules,
      choices,
      "An upload with no assignment.yaml gets the run's rules, or the exam's. New rules regrade the whole run.",
    ),
    select(
      'Dictionary',
      'dictionary',
      dictionaries,
      choices,
      'For your own, put a dictionary.txt at the top of the upload.',
    ),
    checkbox('Read a bare Q as the Qu tile', 'qIsQu', choices),
  ];
}
