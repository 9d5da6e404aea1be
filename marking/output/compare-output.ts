import type { Checked, Result } from '../../engine/index.ts';
import { type Exercise, theExam } from '../cases/case.ts';
import { agreesWithResult } from './agrees-with-result.ts';
import { type Difference, firstDifferences, mainDifferences } from './differences/differences.ts';
import { areSameBytes } from './differences/lines.ts';
import type { Ending } from './ending.ts';
import type { Expected } from './expected.ts';
import { readerOf } from './reader/report-reader.ts';

export { type Difference, type Expected, firstDifferences };

/** `form`: the board's letters, every verdict, every score and the total are right, and the bytes are not. */
export type Outcome = 'match' | 'form' | 'wrong' | 'crash' | 'timeout' | 'output-limit';

export const hasRightAnswer = ({ outcome }: { readonly outcome: Outcome }): boolean =>
  outcome === 'match' || outcome === 'form';

export interface Comparison {
  readonly outcome: Outcome;
  /** A few of the lines that differ, the gravest first. */
  readonly differences: Difference[];
}

/** The result takes an object for each word, so it is built only when asked for. An exact match never asks. */
export function expectedOf(graded: Checked & { readonly status: 'graded' }, exercise: Exercise = theExam): Expected {
  return {
    exercise,
    report: graded.report(),
    get result(): Result {
      return graded.result();
    },
  };
}

// Room for a debugging line or two about every word, and for prompts.
const mostGrowth = 8;
const spareBytes = 65_536;

/** The most bytes that can still be this report in another form. */
export const longestForm = (report: Uint8Array): number => mostGrowth * report.length + spareBytes;

export function compareOutput(expected: Expected, printed: Uint8Array, ending?: Ending): Comparison {
  const outcome = outcomeOf(expected, printed, ending);
  if (outcome === 'match') return { outcome, differences: [] };
  // Where only the form differs, there is no graver difference to look for further on.
  const differencesIn = outcome === 'form' ? firstDifferences : mainDifferences;
  return { outcome, differences: differencesIn(expected.report, printed, readerOf(expected)) };
}

export function outcomeOf(expected: Expected, printed: Uint8Array, ending?: Ending): Outcome {
  if (ending && ending.kind !== 'exited') return ending.kind;
  if (areSameBytes(expected.report, printed)) return 'match';
  const onlyFormDiffers = printed.length <= longestForm(expected.report) && agreesWithResult(printed, expected);
  return onlyFormDiffers ? 'form' : 'wrong';
}
