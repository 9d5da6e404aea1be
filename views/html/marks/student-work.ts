// What the class page and a feedback page both say of one student.
import { courseOf } from '../../../assignment/course.ts';
import type { Diagnosis } from '../../../marking/diagnosis/diagnose.ts';
import { withSubject } from '../../../marking/diagnosis/diagnosis.ts';
import type { MarkedRun, MarkedStudent, Violation } from '../../../marking/marks/marked-run.ts';
import { isMarkedAsMended, mendingText } from '../../../marking/marks/mending-text.ts';
import { isWaived } from '../../../marking/marks/overrides/waivers.ts';
import { sourceOf } from '../../../marking/marks/source-notes.ts';
import { ownDeadlineOf } from '../../../marking/marks/sum/lateness.ts';
import { drawBoard, type StepRules } from '../board.ts';
import { clipped } from '../clipped.ts';
import { badge, figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { linePair } from './differences.ts';

const MOST_FILES_SHOWN = 20;
const MOST_VIOLATIONS_SHOWN = 20;
const LONGEST_SOURCE_LINE_SHOWN = 300;
const COMPILER_MESSAGE = /^[^\s:]+(:\d+)*: (fatal error|error|warning|note): /;

export const statusNames: Record<MarkedStudent['status'], string> = {
  marked: 'Marked',
  'no-submission': 'No program',
  'compile-error': 'Did not compile',
  'rule-violation': 'Broke a rule',
  error: 'Not marked',
};

export const studentBadges = (student: MarkedStudent): Content => [
  student.status !== 'marked' && badge(statusNames[student.status], 'bad'),
  isMarkedAsMended(student) && badge('Mended', 'plain'),
  student.late && badge(isWaived(student, 'late') ? 'Late, waived' : 'Late', 'warn'),
  ownDeadlineOf(student) !== undefined && badge('Own deadline', 'plain'),
  student.overrides.some((override) => !('deadline' in override)) && badge('Adjusted', 'plain'),
  student.replacedByHand && badge('Replaced by hand', 'plain'),
];

export function fileNames(files: readonly string[]): string {
  const shown = files.slice(0, MOST_FILES_SHOWN).join(', ');
  return files.length > MOST_FILES_SHOWN ? `${shown}, …` : shown;
}

export function violationList(student: MarkedStudent): Html {
  function item({ rule, file, line, message }: Violation): Html {
    const place = line !== null && html`<b>Line ${line}:</b> `;
    const source =
      line !== null &&
      sourceOf(student, file)
        ?.split(/\r\n|\r|\n/, line)
        [line - 1]?.trim();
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
    <p class="quiet">${program.compiler}</p><pre class="unwrapped" tabindex="0">${log.split('\n').map(logLine)}</pre></details>`;
}

/** A message may wrap, since no caret points into it. Quoted source and its carets scroll. */
function logLine(line: string): Content {
  return [COMPILER_MESSAGE.test(line) ? html`<span class="message">${line}</span>` : line, '\n'];
}

export function mendingNote(student: MarkedStudent, reader: 'instructor' | 'student'): Content {
  const text = mendingText(student, reader);
  return text && html`<p class="note"><b>${text.title}</b> ${text.detail}</p>`;
}

export function diagnosisWithExample({ message, example }: Diagnosis, rules: StepRules): Html {
  return html`<div class="diagnosis"><div><p class="lead">${message}</p>
    ${example.expected !== example.printed && linePair(example)}
    <p class="quiet">From the case <bdi>${example.case}</bdi>.</p></div>${drawBoard(example.board, example.cells, rules)}</div>`;
}

/** A diagnosis is written to the student, so its subject has to change. */
export function diagnosesForInstructor({ settings }: MarkedRun, { diagnoses }: MarkedStudent): Html[] {
  const { game } = courseOf(settings);
  return diagnoses.map((each) =>
    diagnosisWithExample({ ...each, message: withSubject(each.message, 'The program') }, game),
  );
}
