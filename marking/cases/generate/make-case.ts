import type { Random } from '../../../engine/index.ts';
import { type Case, caseOf } from '../case.ts';
import { rows } from '../exam-board.ts';
import { chooseLetters } from './choose-letters.ts';
import type { EnglishWords } from './english-words.ts';
import { mixLetterCase } from './mix-letter-case.ts';
import { pick } from './pick.ts';
import type { Recipe } from './recipe.ts';
import { spell } from './shape.ts';

const mostTries = 200;

const asFile = (lines: readonly string[]): string => `${lines.join('\n')}\n`;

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
    const { board, words } = mixLetterCase(recipe, chosen, random);
    return caseOf({
      name,
      board: asFile(rows.map((row) => spell([...board], row))),
      words: asFile(drawnOut(words, recipe.listLength ?? words.length, random)),
    });
  }
  throw new Error(`Could not make the case ${name}.`);
}
