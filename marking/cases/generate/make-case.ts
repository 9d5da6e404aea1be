import type { Random } from '../../../engine/index.ts';
import { rightBehaviourOf } from '../../mistakes/model/behaviour.ts';
import { acceptedBy } from '../../mistakes/model/model-program.ts';
import { type Case, caseOf, theExam } from '../case.ts';
import { rows, side } from '../exam-board.ts';
import { chooseLetters } from './choose-letters.ts';
import type { EnglishWords } from './english-words.ts';
import { mixLetterCase } from './mix-letter-case.ts';
import { pick } from './pick.ts';
import type { Recipe } from './recipe.ts';
import { spell } from './shape.ts';

const mostTries = 200;

export const asFile = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

/** The words, and then random ones of them again until the list has this length. */
function drawnOut(words: readonly string[], length: number, random: Random): string[] {
  const list = [...words];
  while (list.length < length) list.push(pick(words, random) ?? '');
  return list;
}

export function makeCase(recipe: Recipe, name: string, english: EnglishWords, random: Random): Case {
  for (let tried = 0; tried < mostTries; tried++) {
    const chosen = chooseLetters(recipe, english, random);
    if (!chosen) continue;
    const valid = acceptedBy(rightBehaviourOf(theExam), { letters: chosen.board, columns: side, words: chosen.words });
    const { board, words } = mixLetterCase(recipe, chosen, valid, random);
    return caseOf({
      name,
      board: asFile(rows.map((row) => spell([...board], row))),
      words: asFile(drawnOut(words, recipe.listLength ?? words.length, random)),
    });
  }
  throw new Error(`Could not make the case ${name}.`);
}
