// A set of cases for any task.
import type { Board } from '../../engine/board.ts';
import { type Random, seededRandom, shuffle } from '../../engine/random.ts';
import { readBoard } from '../../engine/read/read-board.ts';
import { solve } from '../../engine/solve/solver.ts';
import type { Case, CaseFiles, Exercise } from '../cases/case.ts';
import { type GenerateOptions, generateCases, numbered } from '../cases/generate/generate-cases.ts';
import { isOffensive } from '../cases/generate/offensive.ts';
import { wordsToScore } from '../presets/words-to-score.ts';
import { solveBoards } from '../solve/cases/solve-boards.ts';
import { caseFor } from './grade-pair.ts';

/** The same options give the same set. */
export function casesForTask(options: GenerateOptions & { readonly exercise: Exercise }): Case[] {
  const { exercise, seed } = options;
  const { course } = exercise;
  if (course.task === 'check') return generateCases(options);

  const few = course.task === 'both';
  const ofLists: CaseFiles[] = few ? generateCases({ ...options, few }) : [];
  const random = seededRandom(seed);
  const ofBoards = solveBoards(exercise, seed, { few }).map(({ name, board }, index) => {
    const tiles = readBoard(board, { qIsQu: course.game.qIsQu });
    const words = tiles.ok ? listFor(exercise, tiles.value, random) : [];
    return { name: numbered(name, ofLists.length + index), board, words: words.map((word) => `${word}\n`).join('') };
  });
  return [...ofLists, ...ofBoards].map((files) => caseFor(files, exercise));
}

const MOST_WORDS_PLAYED = 3;

/** The words.txt beside a board that was made for finding words. */
function listFor(exercise: Exercise, board: Board, random: Random): string[] {
  const { course, dictionary } = exercise;
  if (course.preset === 'princeton') return wordsToScore(exercise, board, random);
  if (course.task === 'solve' || !dictionary) return [];

  const solved = solve(board, dictionary, { rules: course.game });
  const onBoard = solved.ok ? solved.value.words.map(({ word }) => word) : [];
  // The player takes few words, so that those which the board was made for are nearly always left to find.
  const count = Math.min(MOST_WORDS_PLAYED, Math.floor(onBoard.length / 10));
  const played = shuffle(
    onBoard.filter((word) => !isOffensive(word)),
    random,
  ).slice(0, count);
  // A list is never empty.
  return [...played, 'XZX'];
}
