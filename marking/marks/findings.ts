// What is said of one student in plain text, in a terminal and on Gradescope.
import { courseOf } from '../../assignment/course.ts';
import { plural } from '../../engine/wording.ts';
import { stoppedEarlyLines, wasStoppedEarly } from '../endless/stopped-early.ts';
import { groupBy } from '../names.ts';
import type { Difference } from '../output/compare-output.ts';
import { crashesIn, kindOfCrash } from '../output/ending.ts';
import { boardLines } from './drawn-part.ts';
import type { CaseResult, Diagnosis, MarkedRun, MarkedStudent, Outcome, Violation } from './marked-run.ts';

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  match: 'The report is right.',
  form: 'The verdicts are right, but the report is not in the required form.',
  wrong: 'The report is wrong.',
  crash: 'The program crashed.',
  timeout: 'The program ran out of time.',
  'output-limit': 'The program printed too much, and was stopped.',
};

export const STOPPED_EARLY = 'The program was stopped early, since it had not ended on other cases.';

/** It gives nothing of the case away. */
export function outcomeLines({ outcome, ending }: CaseResult): string[] {
  if (wasStoppedEarly(ending)) return [STOPPED_EARLY];
  return ending.kind === 'crash' ? [OUTCOMES[outcome], `Cause: ${kindOfCrash(ending.detail)}`] : [OUTCOMES[outcome]];
}

const shown = (line: string | null): string => (line === '' ? '(an empty line)' : (line ?? '(no such line)'));

export const differenceLines = ({ line, expected, printed, why }: Difference): string[] => [
  `Line ${line}`,
  `  expected: ${shown(expected)}`,
  `  printed:  ${shown(printed)}`,
  ...(why === undefined ? [] : [`  ${why}`]),
];

/** Where words are to be found, a mistake's example is drawn below its message. */
export function exampleLines({ settings }: MarkedRun, { example: { board, cells } }: Diagnosis): string[] {
  if (courseOf(settings).task === 'check' || cells === undefined || board.length === 0) return [];
  return boardLines(board, cells).map((line) => `    ${line}`);
}

/** One line for each kind of crash, and one if it was stopped early. It names no case. */
export function endingLines({ results }: MarkedStudent): string[] {
  const crashes = [...groupBy(crashesIn(results), (cause) => cause)].map(
    ([cause, some]) => `It crashed on ${plural(some.length, 'case')}: ${cause}.`,
  );
  return [...crashes, ...stoppedEarlyLines(results)];
}

/** What the rules for a student's source are called. Only the built-in course is known to be an exam. */
export function ruleWordsOf({ settings }: MarkedRun): { readonly heading: string; readonly one: string } {
  if (settings.course === undefined) return { heading: 'Exam rules', one: 'an exam rule' };
  return { heading: 'Rules of the assignment', one: 'a rule of the assignment' };
}

export const violationText = ({ line, message }: Violation): string =>
  line === null ? message : `Line ${line}: ${message}`;

export function latenessLines({ late, latePenalty }: MarkedStudent): string[] {
  if (!late) return [];
  const cost = latePenalty > 0 ? `, which costs ${latePenalty}% of the mark` : '';
  return [`It was handed in late${cost}.`];
}
