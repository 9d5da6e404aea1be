// What the class page and a feedback page both say of one student.
import type { Rule } from '../../../assignment/rules.ts';
import type { Diagnosis } from '../../../marking/diagnosis/diagnose.ts';
import type { MarkedRun, MarkedStudent, Override, Violation } from '../../../marking/marks/marked-run.ts';
import { drawBoard } from '../board.ts';
import { badge, figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { linePair } from './differences.ts';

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

export const isWaived = (student: MarkedStudent, what: Rule | 'late'): boolean =>
  student.overrides.some((override) => 'waive' in override && override.waive === what);

export const studentBadges = (student: MarkedStudent): Content => [
  student.status !== 'marked' && badge(statusNames[student.status], 'bad'),
  student.late && badge(isWaived(student, 'late') ? 'Late, waived' : 'Late', 'warn'),
  student.overrides.length > 0 && badge('Adjusted', 'plain'),
];

/** An ISO time as it was written, since the reader's own time zone may not be the course's. */
const readable = (time: string): string =>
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
  return html`<p class="note warn"><b>Handed in late${student.submittedAt && `, at ${readable(student.submittedAt)}`}.</b>
    ${deadline && `The deadline was ${readable(deadline)}.`} ${cost}</p>`;
}

export function overrideNote(override: Override): Html {
  const change =
    'mark' in override
      ? `set the mark to ${figure(override.mark)}, in place of the one worked out here`
      : `waived ${override.waive === 'late' ? 'the late penalty' : ruleNames[override.waive]}`;
  return html`<p class="note"><b>The instructor ${change}.</b> ${override.reason && html`Reason: <bdi>${override.reason}</bdi>`}</p>`;
}

const violationsShown = 20;

export function violationList(student: MarkedStudent): Html {
  const lines = student.program?.source.split(/\r\n|\r|\n/) ?? [];
  const item = ({ rule, line, message }: Violation): Html => {
    const source = line === null ? undefined : lines[line - 1]?.trim();
    return html`<li>${line !== null && html`<b>Line ${line}:</b> `}${message} ${isWaived(student, rule) && badge('Waived', 'plain')}
      ${source && html`<pre>${source.slice(0, 300)}${source.length > 300 && '…'}</pre>`}</li>`;
  };
  const more = student.violations.length - violationsShown;
  return html`<ul class="violations">${student.violations.slice(0, violationsShown).map(item)}
    ${more > 0 && html`<li>And ${figure(more)} more.</li>`}</ul>`;
}

export function compilerLog({ status, program }: MarkedStudent): Content {
  if (!program?.log.trim()) return false;
  return html`<details class="log" ${status === 'compile-error' && 'open'}><summary>What the compiler said</summary>
    <p class="quiet">${program.compiler}</p><pre tabindex="0">${program.log.replaceAll('\r\n', '\n').trim()}</pre></details>`;
}

export function diagnosisWithExample({ message, example }: Diagnosis): Html {
  return html`<div class="diagnosis"><div><p class="lead">${message}</p>
    ${example.expected !== example.printed && linePair(example)}
    <p class="quiet">From the case <bdi>${example.case}</bdi>.</p></div>${drawBoard(example.board, example.cells)}</div>`;
}
