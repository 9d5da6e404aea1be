import { areSameBytes } from '../../output/differences/lines.ts';
import { printedText } from '../../output/printed-text.ts';
import { readerOf } from '../../output/reader/report-reader.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { hasRightBoard, type Output, printedVerdicts } from '../outputs.ts';
import { differenceAbout, mainDifference } from '../wording/example.ts';
import { contrast, diagnosisOf, unexplained } from '../wording/sentences.ts';

/** Two cases that share a board may well get the same output from a program that reads it. */
function printsOneReport(outputs: readonly Output[], first: Output): boolean {
  const boards = new Set(outputs.map(({ testCase }) => testCase.input.letters.toUpperCase()));
  const lists = new Set(outputs.map(({ testCase }) => testCase.words.toUpperCase()));
  const isAlwaysTheSame = outputs.every(({ printed }) => areSameBytes(printed, first.printed));
  return boards.size > 1 && lists.size > 1 && printedVerdicts(first).length > 0 && isAlwaysTheSame;
}

/** The output shows what is missing and not why, which may be one slip or a program that was never written. */
function describeNoVerdicts(outputs: readonly Output[], wrong: Output): Diagnosis {
  const example = hasRightBoard(wrong) ? differenceAbout(wrong, 'verdict') : mainDifference(wrong);
  const printsNothing = outputs.every(({ printed }) => printedText(printed).trim() === '');
  if (printsNothing) return unexplained(example, contrast(example), 'prints nothing');
  const does =
    readerOf(wrong.testCase).hasBoard && outputs.every(hasRightBoard)
      ? 'prints the board, but no verdict that the grader can read'
      : 'prints no verdict that the grader can read';
  return unexplained(example, contrast(example), does);
}

/** A fault that leaves nothing for the other stages to explain. `wrong` is the smallest output that is wrong. */
export function diagnoseWholeReport(outputs: readonly Output[], wrong: Output): Diagnosis | undefined {
  if (outputs.every((output) => printedVerdicts(output).length === 0) && wrong.testCase.result.words.length > 0) {
    return describeNoVerdicts(outputs, wrong);
  }
  if (!printsOneReport(outputs, wrong)) return undefined;
  const example = mainDifference(wrong);
  return diagnosisOf({ id: 'same-report', instance: contrast(example), example });
}
