import { boardSizesOf, type Course, examCourse } from './course.ts';

/** `cases` gives each case all of its weight or none. `skills` gives credit for each thing that a program does right. */
export const schemes = ['cases', 'skills'] as const;
export type SchemeName = (typeof schemes)[number];

export const examSkillIds = [
  'board',
  'words',
  'tracing',
  'no-reuse',
  'on-board',
  'length',
  'scoring',
  'total',
] as const;

export const skillIds = [
  ...examSkillIds,
  'dictionary',
  'qu-tile',
  'board-shape',
  'once',
  'efficiency',
  'fresh-start',
  'shuffle',
] as const;
export type SkillId = (typeof skillIds)[number];

/** It names just the skills of one course. */
export type SkillWeights = { readonly [Id in SkillId]?: number };

export const defaultSkillWeights: Readonly<Record<SkillId, number>> = {
  board: 10,
  words: 10,
  tracing: 40,
  'no-reuse': 10,
  'on-board': 5,
  length: 5,
  scoring: 10,
  total: 10,
  dictionary: 10,
  'qu-tile': 10,
  'board-shape': 10,
  once: 5,
  efficiency: 10,
  'fresh-start': 5,
  shuffle: 10,
};

/** Each completes "The program ...". */
export const skillMeanings: Readonly<Record<SkillId, string>> = {
  board: 'reads, upper-cases and prints the board',
  words: 'reads every word once, whole and upper-cased',
  tracing: 'accepts words that can be traced, and rejects steps between cells that do not touch',
  'no-reuse': 'rejects words that use a cell twice',
  'on-board': 'rejects words with a letter that is not on the board',
  length: 'rejects words that are too short',
  scoring: 'scores the words that it accepted',
  total: 'adds up the scores that it printed',
  dictionary: 'rejects words that are not in the dictionary',
  'qu-tile': 'takes the Qu tile for two letters',
  'board-shape': 'works on boards of every size that is allowed',
  once: 'lists each word that it finds once',
  efficiency: 'gives up a path that starts no word, and so finishes in time',
  'fresh-start': 'keeps nothing from one board to the next',
  shuffle: 'moves the dice and turns each',
};

const meaningsInFindingWords: Partial<Record<SkillId, string>> = {
  tracing: 'finds the words that can be traced, and none with a step between cells that do not touch',
  'no-reuse': 'lists no word that uses a cell twice',
  length: 'lists the shortest words that count, and none that are shorter',
  scoring: 'gives each word its score',
  dictionary: 'counts only words of the dictionary',
};

/** The same in a course's own terms: a program that finds words rejects none. */
export const skillMeaningsUnder = ({ task }: Course): Readonly<Record<SkillId, string>> =>
  task === 'solve' ? { ...skillMeanings, ...meaningsInFindingWords } : skillMeanings;

export const DEFAULT_CRASH_DEDUCTION = 15;

/** The skills that a course asks for. A rule that it lacks, or a part that its report lacks, is no skill. */
export function skillsOf({ preset, task, game, report }: Course): SkillId[] {
  const checks = task !== 'solve';
  const solves = task !== 'check';
  const applies: Record<SkillId, boolean> = {
    board: report.board.includes('{board}'),
    words: checks,
    tracing: true,
    'no-reuse': !game.reuseCells,
    'on-board': checks,
    length: game.minLength > 1,
    scoring: report.valid.includes('{score}') || preset === 'princeton',
    total: report.total.includes('{total}'),
    dictionary: game.dictionary !== undefined,
    'qu-tile': game.qIsQu,
    'board-shape': boardSizesOf(game).length > 1,
    once: solves,
    efficiency: solves,
    'fresh-start': preset === 'princeton',
    shuffle: preset === 'computer-boggle',
  };
  return skillIds.filter((id) => applies[id]);
}

/** The skills that these weights name, in their usual order. Without weights, the exam's. */
export function skillsIn(weights: SkillWeights | undefined): SkillId[] {
  return weights ? skillIds.filter((id) => weights[id] !== undefined) : [...examSkillIds];
}

/**
 * A weight for each of the course's skills. Weights that add up to 100 are the whole scale, unless they name all of
 * the exam's skills, as in a file that was written for the exam. Otherwise a skill that is not named keeps its default.
 */
export function skillWeightsWith(given: SkillWeights = {}, course: Course = examCourse): SkillWeights {
  const sum = skillIds.reduce((total, id) => total + (given[id] ?? 0), 0);
  const isWholeScale = sum === 100 && examSkillIds.some((id) => given[id] === undefined);
  const weights = skillsOf(course).map((id) => [id, given[id] ?? (isWholeScale ? 0 : defaultSkillWeights[id])]);
  return Object.fromEntries(weights);
}
