// What the class page and a feedback page both say of one student.
import type { Rule } from '../../../assignment/rules.ts';
import type { Diagnosis } from '../../../marking/diagnosis/diagnose.ts';
import type { MarkedRun, MarkedStudent, Override, Violation } from '../../../marking/marks/marked-run.ts';
import { isWaived } from '../../../marking/marks/waivers.ts';
import { drawBoard } from '../board.ts';
import { clipped } from '../clipped.ts';
import { badge, figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { linePair } from './differences.ts';

const MOST_FILES_SHOWN = 20;
const MOST_VIOLATIONS_SHOWN = 20;
const LONGEST_SOURCE_SHOWN = 100_000;
const LONGEST_SOURCE_LINE_SHOWN = 300;

const ruleNames: Record<Rule, string> = {
  'file-name': 'the rule on the file’s name',
  struct: 'the rule against structures',
  'dynamic-allocation': 'the rule against dynamic allocation',
};

export const statusNames: Record<MarkedStudent['status'], string> = {
  marked: 'Marked',
  'no-submission': 'No program',
  'compile-error': 'Did not compile',
  'rule-violation': 'Broke a rule',
  error: 'Not marked',
};

export const studentBadges = (student: MarkedStudent): Content => [
  student.status !== 'marked' && badge(statusNames[student.status], 'bad'),
  student.late && badge(isWaived(student, 'late') ? 'Late, waived' : 'Late', 'warn'),
  student.overrides.length > 0 && badge('Adjusted', 'plain'),
];

export function fileNames(files: readonly string[]): string {
  const shown = files.slice(0, MOST_FILES_SHOWN).join(', ');
  return files.length > MOST_FILES_SHOWN ? `${shown}, …` : shown;
}

/** An ISO time as it was written, since the reader's own time zone may not be the course's. */
const readableTime = (time: string): string =>
  time
    .replace('T', ' ')
    .replace(/\.\d+/, '')
    .replace(/Z$/, ' UTC')
    .replace(/(:\d\d)([+-]\d\d:?\d\d)$/, '$1 UTC$2');

export function lateness(run: MarkedRun, student: MarkedStudent): Content {
  if (!student.late) return false;
  const { deadline } = run.settings;
  const cost =
    student.latePenalty > 0 ? `The late penalty is ${figure(student.latePenalty)}%.` : 'No penalty was taken.';
  const when = student.submittedAt && `, at ${readableTime(student.submittedAt)}`;
  return html`<p class="note warn"><b>Handed in late${when}.</b>
    ${deadline && `The deadline was ${readableTime(deadline)}.`} ${cost}</p>`;
}

export function overrideNote(override: Override): Html {
  const reason = override.reason && html`Reason: <bdi>${override.reason}</bdi>`;
  return html`<p class="note"><b>The instructor ${whatOverrideDid(override)}.</b> ${reason}</p>`;
}

function whatOverrideDid(override: Override): string {
  if ('mark' in override) return `set the mark to ${figure(override.mark)}, in place of the one worked out here`;
  if ('adjust' in override) return `${override.adjust < 0 ? 'took off' : 'added'} ${figure(Math.abs(override.adjust))}`;
  if ('deadline' in override) return `set the deadline to ${readableTime(override.deadline)}`;
  if (override.waive === 'late') return 'waived the late penalty';
  return `waived ${ruleNames[override.waive]}`;
}

export function violationList(student: MarkedStudent): Html {
  function item({ rule, file, line, message }: Violation): Html {
    const blamed = file === undefined ? student.program : student.program?.headers?.find((each) => each.file === file);
    const place = line !== null && html`<b>Line ${line}:</b> `;
    const source = line !== null && blamed?.source.split(/\r\n|\r|\n/, line)[line - 1]?.trim();
    return html`<li>${place}${message} ${isWaived(student, rule) && badge('Waived', 'plain')}
      ${source && html`<pre>${clipped(source, LONGEST_SOURCE_LINE_SHOWN)}</pre>`}</li>`;
  }

  const shown = student.violations.slice(0, MOST_VIOLATIONS_SHOWN);
  const more = student.violations.length - shown.length;
  return html`<ul class="violations">${shown.map(item)}
    ${more > 0 && html`<li>And ${figure(more)} more.</li>`}</ul>`;
}

export function compilerLog({ status, program }: MarkedStudent): Content {
  if (!program?.log.trim()) return false;
  const log = program.log.replaceAll('\r\n', '\n').trim();
  return html`<details class="log" ${status === 'compile-error' && 'open'}><summary>What the compiler said</summary>
    <p class="quiet">${program.compiler}</p><pre tabindex="0">${log}</pre></details>`;
}

/** A program of several files is shown file by file, so that the student can see just what was built. */
export function programFiles({ program }: MarkedStudent): Content {
  if (!program?.headers) return false;
  const files = [program, ...program.headers].map(
    ({ file, source }) => html`<details class="log"><summary><bdi>${file}</bdi></summary>
    <pre tabindex="0">${clipped(source.replace(/\r\n?/g, '\n'), LONGEST_SOURCE_SHOWN)}</pre></details>`,
  );
  return html`<section><h2>Your files</h2>${files}</section>`;
}

export function diagnosisWithExample({ message, example }: Diagnosis): Html {
  return html`<div class="diagnosis"><div><p class="lead">${message}</p>
    ${example.expected !== example.printed && linePair(example)}
    <p class="quiet">From the case <bdi>${example.case}</bdi>.</p></div>${drawBoard(example.board, example.cells)}</div>`;
}
