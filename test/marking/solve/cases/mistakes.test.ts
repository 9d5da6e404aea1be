import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../engine/index.ts';
import { modelAttemptAt } from '../../../../marking/solve/cases/solving-costs.ts';
import { listedWith, solveMistakes } from '../../../../marking/solve/mistakes/solve-mistakes.ts';
import { caseFor } from '../../../../marking/tasks/grade-pair.ts';
import { exerciseOf, solveCourse } from '../marked-course.ts';
import { type Slips, solvePlainly, wordsOf } from '../plain-solver.ts';
import { anyRectangle } from '../slips.ts';
import { areAlike, caseOfBoard } from './generated.ts';

const sameAsModel: [does: string, slips: Slips][] = [
  ['takes the Qu tile for the letter Q alone', { quIsQ: true }],
  ['takes back only one letter when its search backs out of the Qu tile', { undoesOneLetter: true }],
  ['never moves diagonally', { diagonals: false }],
  ['moves diagonally', { diagonals: true }],
  ['never moves straight up', { refuses: (down, right) => down < 0 && right === 0 }],
  ['treats opposite edges of the board as touching', { wrap: true }],
  ['never moves across an edge of the board', { wrap: false }],
  ['lets a word use a cell twice', { reuseCells: true }],
  ['never lets a word come back to a cell', { reuseCells: false }],
  ['never frees a cell when its search backs out of it', { neverUnmarks: true }],
  ['misses a word whose last cell has no free neighbour', { missesDeadEnds: true }],
  ['lists words of only 1 letter', { minLength: 1 }],
  ['takes the start of a word for a word', { listsPrefixes: true }],
  ['stops at a word, and so misses the longer words that start with it', { stopsAtAWord: true }],
  ['lists a word once for each path that spells it', { repeats: true }],
];

describe('the models of mistakes', () => {
  it('list what an independent solver with the same slip does, under every set of rules', () => {
    const random = seededRandom(13);
    const below = (count: number): number => Math.floor(random() * count);
    const letters = (count: number): string => Array.from({ length: count }, () => 'AESQU'[below(5)]).join('');
    const compared = new Set<string>();
    for (let rules = 0; rules < 24; rules++) {
      const game = { ...anyRectangle, diagonals: !(rules & 1), wrap: !!(rules & 2), reuseCells: !!(rules & 4) };
      const course = solveCourse({ game });
      const words = Array.from({ length: 150 }, () => letters(1 + below(4)).replaceAll('Q', below(4) ? 'QU' : 'Q'));
      const exercise = exerciseOf(course, words);
      const columns = 1 + below(4);
      const board = Array.from({ length: 1 + below(3) }, () => `${[...letters(columns)].join(' ')}\n`).join('');
      const testCase = caseOfBoard('random', board, exercise);
      const plainly = (slips: Slips) => solvePlainly(board, wordsOf(words), course, slips);

      expect(areAlike(modelAttemptAt(testCase, []), plainly({})), board).toBe(true);
      for (const [does, slips] of sameAsModel) {
        const mistake = solveMistakes(exercise).find((each) => each.does === does);
        if (!mistake) continue;
        expect(areAlike(modelAttemptAt(testCase, [mistake]), plainly(slips)), `${does}\n${board}`).toBe(true);
        if (!areAlike(plainly(slips), plainly({}))) compared.add(does);
      }
    }
    expect(compared).toEqual(new Set(sameAsModel.map(([does]) => does)));
  });

  const words = ['AQUA', 'AQUAS', 'QAT', 'QUA', 'SAQ', 'SAQU', 'SAT', 'TAS'];
  const exercise = exerciseOf(solveCourse({ game: anyRectangle }), words);
  const testCase = caseOfBoard('small', 'AQT\nSAX\n', exercise);

  // The board holds AQUA, AQUAS, QUA, SAQU, SAT and TAS.
  it.each([
    ['takes the Qu tile for Q alone at the start of a word', 'AQUA AQUAS QAT SAQU SAT TAS'],
    ['takes the Qu tile for Q alone except at the start of a word', 'QUA SAQ SAT TAS'],
    ['lets the Qu tile stand for Q and any letter after it', 'AQUA AQUAS QAT QUA SAQU SAT TAS'],
    ['misses a word that ends on the Qu tile', 'AQUA AQUAS QUA SAT TAS'],
    ['lets a word end after the Q of the Qu tile', 'AQUA AQUAS QUA SAQ SAT TAS'],
    ['counts the Qu tile as one letter', 'AQUA AQUAS SAQU SAT TAS'],
    ['takes every board to be square', 'AQUA AQUAS QUA SAQU'],
    ['never starts a word in the last column', 'AQUA AQUAS QUA SAQU SAT'],
    ['never moves into the last column', 'AQUA AQUAS QUA SAQU TAS'],
    ['misses a word that is the start of a longer word', 'AQUAS QUA SAQU SAT TAS'],
    ['misses a word that is not the start of a longer word', 'AQUA'],
    ["loses the dictionary's first word", 'AQUAS QUA SAQU SAT TAS'],
    ["loses the dictionary's last word", 'AQUA AQUAS QUA SAQU SAT'],
  ])('give the words of a program that %s', (does, listed) => {
    const mistakes = solveMistakes(exercise).filter((each) => each.does === does);
    expect(listedWith(mistakes.slice(0, 1), testCase).words.toSorted().join(' ')).toBe(listed);
  });

  it('crash where the program would read outside the board', () => {
    const swaps = solveMistakes(exercise).filter(({ does }) => does.startsWith('swaps'));
    expect(listedWith(swaps, testCase).ending).toBe('crashed');
    expect(listedWith(swaps, caseOfBoard('square', 'SA\nTX\n', exercise)).words).toEqual(['SAT', 'TAS']);
  });

  it('leave out the words that the list scored, where the task is both', () => {
    const both = exerciseOf(solveCourse({ task: 'both', game: anyRectangle }), words);
    const part = caseFor({ name: 'both', board: 'SA\nTX\n', words: 'SAT\n' }, both).parts?.solve;
    expect(part && listedWith([], part).words).toEqual(['TAS']);
  });
});
