import { rightBehaviour } from '../mistakes/model/behaviour.ts';
import { upperCaseWords } from '../mistakes/model/letter-case.ts';
import { acceptedBy, mostCells, type ProgramInput } from '../mistakes/model/model-program.ts';
import { isLegible } from '../output/read-line.ts';
import type { Case } from './case.ts';

/** A case, taken apart once for the models of mistakes. */
export interface PreparedCase extends Case {
  readonly input: ProgramInput;
  /**
   * False where the models cannot follow the engine: a Qu tile, a board past 5x6, a word that is very hard to trace,
   * or one whose punctuation cannot be told from that of a printed line.
   */
  readonly modelled: boolean;
}

function modelsCanFollow({ result }: Case, input: ProgramInput): boolean {
  const cells = result.board.flat().length;
  if (cells > mostCells || input.letters.length !== cells) return false;
  if (input.words.length !== result.words.length) return false;
  const words = upperCaseWords(input.words);
  const accepted = acceptedBy(rightBehaviour, input);
  return result.words.every(
    ({ word, valid }, index) => word === words[index] && valid === accepted[index] && isLegible(word),
  );
}

export function prepareCase(testCase: Case): PreparedCase {
  const input = {
    letters: testCase.board.replaceAll('\n', ''),
    columns: testCase.result.board[0]?.length ?? 0,
    words: testCase.words.split('\n').slice(0, -1),
  };
  return { ...testCase, input, modelled: modelsCanFollow(testCase, input) };
}
