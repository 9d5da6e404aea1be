import type { Case } from '../cases/case.ts';
import { printedText } from '../output/printed-text.ts';
import { CALL_PREFIX } from './expected-calls.ts';

/** One line that the driver prints about a right answer, with what it printed about this one. */
export interface Call {
  readonly question: string;
  readonly due: string;
  /** Undefined where the program ended before it was asked. */
  readonly answer: string | undefined;
}

/** A last line with no newline was cut short. */
const CALL_LINE = new RegExp(`^${CALL_PREFIX}([^:\\n]*): (.*)\\n`, 'gm');

function answersIn(printed: Uint8Array): Map<string, string> {
  const lines = [...printedText(printed).matchAll(CALL_LINE)];
  return new Map(lines.map(([, question = '', answer = '']) => [question, answer]));
}

/** In the order of the case's report. */
export function readCalls({ report }: Case, printed: Uint8Array): Call[] {
  const answers = answersIn(printed);
  return [...answersIn(report)].map(([question, due]) => ({ question, due, answer: answers.get(question) }));
}
