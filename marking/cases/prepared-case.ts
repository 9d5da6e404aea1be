import { boardRows } from '../../engine/read/board-rows.ts';
import { readLines } from '../../engine/read/lines.ts';
import { rightBehaviourOf } from '../mistakes/model/behaviour.ts';
import { upperCaseWords } from '../mistakes/model/letter-case.ts';
import { acceptedBy, type ProgramInput } from '../mistakes/model/model-program.ts';
import { isLegible } from '../output/read-line.ts';
import type { Case } from './case.ts';
import { isExamGame } from './exam-game.ts';

/** A case, taken apart once for the models of mistakes. */
export interface PreparedCase extends Case {
  readonly input: ProgramInput;
  /**
   * False where the models cannot follow the engine: a Qu tile in a game that has none, a word that is very hard to
   * trace, or one whose punctuation cannot be told from that of a printed line.
   */
  readonly modelled: boolean;
}

/** The exam promises a 4x4 board, and its diagnoses take no evidence from one that is far larger. */
const mostCellsInTheExam = 31;

function modelsCanFollow({ exercise, result }: Case, input: ProgramInput): boolean {
  const { game } = exercise.course;
  const cells = result.board.flat().length;
  if (input.letters.length !== cells || (cells > mostCellsInTheExam && isExamGame(game))) return false;
  if (input.words.length !== result.words.length) return false;
  const words = upperCaseWords(input.words);
  const accepted = acceptedBy(rightBehaviourOf(exercise), input);
  return result.words.every(
    ({ word, valid }, index) => word === words[index] && valid === accepted[index] && isLegible(word),
  );
}

/** As typed. Where every Q is the Qu tile, that has one letter however the file spells it. */
function lettersOn({ exercise, board }: Case): string {
  const { game } = exercise.course;
  const read = isExamGame(game) ? undefined : readLines(board, 'board', 'board.txt', boardRows);
  if (!read?.ok) return board.replaceAll('\n', '');
  return read.value
    .flat()
    .map((tile) => (game.qIsQu ? tile.charAt(0) : tile))
    .join('');
}

export function prepareCase(testCase: Case): PreparedCase {
  const input = {
    letters: lettersOn(testCase),
    columns: testCase.result.board[0]?.length ?? 0,
    words: testCase.words.split('\n').slice(0, -1),
  };
  return { ...testCase, input, modelled: modelsCanFollow(testCase, input) };
}
