// A case for a program that does not free the cells of a path that fails.
//
//   A B D     ABXBC must go round the square one way, and ABXBD the other. Whichever B a search tries first, it takes
//   B X .     the wrong turn in one of the two words, and then needs those same cells again.
//   C . .
import type { BoardSize } from '../../../../assignment/course.ts';
import type { Scope } from '../../../mistakes/scope.ts';
import { along } from '../shape.ts';
import type { CasePlan } from './case-plan.ts';
import { type WordPlan, wordWith } from './word-plan.ts';

function roundTheSquare({ columns }: BoardSize): WordPlan[] {
  const paths = [
    [0, 1, columns + 1, columns, 2 * columns],
    [0, columns, columns + 1, 1, 2],
  ];
  return paths.map((cells) => ({ ...wordWith(() => along(cells), 'first'), echo: { at: 3, of: 1 } }));
}

export function wrongTurnPlans({ game }: Scope, usual: readonly BoardSize[]): CasePlan[] {
  const sizes = usual.filter(({ rows, columns }) => rows >= 3 && columns >= 3);
  if (!game.board.repeatedLetters || game.reuseCells || sizes.length === 0) return [];
  const strays = [game.minLength + 1];
  return [{ name: 'wrong-turns', about: ['no-backtracking'], sizes, words: roundTheSquare, isBare: true, strays }];
}
