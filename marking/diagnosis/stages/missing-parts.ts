import { upperCase } from '../../../engine/read/lines.ts';
import { printedText } from '../../output/printed-text.ts';
import { statementsIn } from '../../output/read-output.ts';
import { readerOf } from '../../output/reader/report-reader.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { hasRightBoard, lacksOneTotal, type Output, printedVerdicts } from '../outputs.ts';
import { differenceAbout } from '../wording/example.ts';
import { contrast, diagnosisOf, unexplained } from '../wording/sentences.ts';

/** Not even in a form that the grader cannot read, such as `Row 1: B S P L`. */
function lacksBoard(output: Output): boolean {
  const { testCase, board, printed } = output;
  const verdicts = printedVerdicts(output);
  if (board !== '') return false;
  const text = printedText(printed);
  const start = text.indexOf(verdicts[0]?.line ?? '');
  const end = text.lastIndexOf(verdicts.at(-1)?.line ?? '') + (verdicts.at(-1)?.line.length ?? 0);
  const aroundVerdicts = upperCase(text.slice(0, start) + text.slice(end)).replace(/[^A-Z]/g, '');
  return !testCase.result.board.every((row) => aroundVerdicts.includes(row.join('')));
}

/** Not even in the wrong place, or under another name. */
function lacksTotal(output: Output): boolean {
  const { testCase, printed } = output;
  for (const { kind } of statementsIn(printed, readerOf(testCase))) {
    if (kind === 'total') return false;
  }
  const text = printedText(printed);
  const lastLine = printedVerdicts(output).at(-1)?.line ?? '';
  return !/\d/.test(text.slice(text.lastIndexOf(lastLine) + lastLine.length));
}

/** Says what is wrong with a board that is there. Only a person can say why. */
function describeWrongBoard(wrong: readonly Output[]): string {
  const isTransposed = ({ testCase: { result }, board }: Output): boolean =>
    upperCase(board) === result.board[0]?.flatMap((_, column) => result.board.map((row) => row[column])).join('');
  if (wrong.every(isTransposed)) return 'prints the board with its rows and columns swapped';
  return 'does not print the board that it was given in a form that the grader can read';
}

function diagnoseBoard(outputs: readonly Output[]): Diagnosis[] {
  const wrong = outputs.filter((output) => !hasRightBoard(output));
  const [first] = wrong;
  if (!first) return [];
  const example = differenceAbout(first, 'row');
  if (!wrong.every(lacksBoard)) return [unexplained(example, contrast(example), describeWrongBoard(wrong))];
  const does = wrong.length < outputs.length ? 'does not always print the board' : undefined;
  return [diagnosisOf({ id: 'no-board', does, instance: contrast(example), example })];
}

function diagnoseLastLine(outputs: readonly Output[]): Diagnosis[] {
  const wrong = outputs.filter(lacksOneTotal);
  const [first] = wrong;
  if (!first) return [];
  const example = differenceAbout(first, 'total');
  if (!wrong.every(lacksTotal)) {
    return [unexplained(example, contrast(example), 'does not end with one total that the grader can read')];
  }
  const does = wrong.length < outputs.length ? 'does not always print the total' : undefined;
  return [diagnosisOf({ id: 'no-total', does, instance: contrast(example), example })];
}

/** A board or a total that is missing or garbled. */
export const diagnoseMissingParts = (outputs: readonly Output[]): Diagnosis[] => [
  ...diagnoseBoard(outputs),
  ...diagnoseLastLine(outputs),
];
