// Cases that a fix has never been tried on. An edit can fit the instructor's cases by chance, and these show it.
import { seededRandom } from '../../../engine/random.ts';
import { type Case, theExam } from '../../cases/case.ts';
import { range } from '../../cases/exam-board.ts';
import { madeUpWord } from '../../solve/cases/made-up-words.ts';
import { casesForTask } from '../../tasks/cases-for.ts';

const LONGEST_WORD = 20;
const WORDS_PER_LENGTH = 20;
const MOST_CELLS = 16;

/** Nobody reads these cases, so they need no English. The generator asks only for words that are too long to trace. */
function madeUpWords(seed: number): string {
  const random = seededRandom(seed);
  const words = range(MOST_CELLS + 1, LONGEST_WORD).flatMap((length) =>
    Array.from({ length: WORDS_PER_LENGTH }, () => madeUpWord(length, MOST_CELLS, random)),
  );
  return words.join('\n');
}

const repeatsALetter = ({ board }: Case): boolean => /([a-z])[\s\S]*\1/i.test(board);

/** A whole new set for the same course. The same seed gives the same set. */
export function freshCasesFor(cases: readonly Case[], seed: number): Case[] {
  const exercise = cases[0]?.exercise ?? theExam;
  const repeats = cases.some(repeatsALetter);
  return casesForTask({ seed, exercise, repeats, skills: true, dictionary: madeUpWords(seed) });
}
