import { upperCase } from '../../../engine/read/lines.ts';
import { hasLowerCase } from '../../mistakes/model/letter-case.ts';
import type { Diagnosis, Example } from '../diagnosis.ts';
import { type AlignedOutput, hasRightBoard, printedRows } from '../outputs.ts';
import { exampleOn, speltOut } from '../wording/example.ts';
import { verdictLine, wordingOf } from '../wording/report-lines.ts';
import { contrast, diagnosisOf } from '../wording/sentences.ts';

/** Whether any letter that was typed in lower case came out in upper case. */
const upperCasesAny = (typed: string, printed = ''): boolean =>
  [...typed].some((letter, index) => hasLowerCase(letter) && printed[index] === upperCase(letter));

const upperCasesSomeOfBoard = (output: AlignedOutput): boolean =>
  hasRightBoard(output) && upperCasesAny(output.testCase.input.letters, output.board);

const upperCasesSomeOfWords = ({ wordsRead, verdicts }: AlignedOutput): boolean =>
  wordsRead.some((typed, index) => upperCasesAny(typed, verdicts[index]?.word));

function lowerCaseRow(outputs: readonly AlignedOutput[]): Example | undefined {
  const found = outputs.find((output) => hasRightBoard(output) && hasLowerCase(output.board));
  if (!found) return undefined;
  const row = printedRows(found).find(hasLowerCase) ?? '';
  return exampleOn(found.testCase, upperCase(row), row);
}

function lowerCaseWord(outputs: readonly AlignedOutput[]): { instance: string; example: Example } | undefined {
  for (const { testCase, verdicts } of outputs) {
    const verdict = verdicts.find(({ word }) => hasLowerCase(word));
    if (!verdict) continue;
    const word = speltOut(upperCase(verdict.word));
    const example = {
      ...exampleOn(testCase, verdictLine({ ...verdict, word }, wordingOf(testCase)), speltOut(verdict.line)),
      word,
    };
    return { instance: `it printed ${speltOut(verdict.word)} for ${word}`, example };
  }
  return undefined;
}

/** Lower-case letters in the printed board or words, whatever the verdicts. */
export function diagnoseLowerCase(outputs: readonly AlignedOutput[]): Diagnosis[] {
  const row = lowerCaseRow(outputs);
  const onlyPartOfBoard = row !== undefined && outputs.some(upperCasesSomeOfBoard);

  const word = lowerCaseWord(outputs);
  if (word) {
    const parts = row ? 'the board and words' : 'words';
    const onlyPart = onlyPartOfBoard || outputs.some(upperCasesSomeOfWords);
    const does = onlyPart
      ? `prints some letters of ${parts} in lower case`
      : `prints ${parts} without upper-casing them`;
    return [diagnosisOf({ id: 'letter-case', does, instance: word.instance, example: word.example })];
  }

  if (!row) return [];
  const does = onlyPartOfBoard
    ? 'prints some letters of the board in lower case'
    : 'prints the board without upper-casing it';
  return [diagnosisOf({ id: 'letter-case', does, instance: contrast(row), example: row })];
}
