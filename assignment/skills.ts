/** `cases` gives each case all of its weight or none. `skills` gives credit for each thing that a program does right. */
export const schemes = ['cases', 'skills'] as const;
export type SchemeName = (typeof schemes)[number];

export const skillIds = ['board', 'words', 'tracing', 'no-reuse', 'on-board', 'length', 'scoring', 'total'] as const;
export type SkillId = (typeof skillIds)[number];
export type SkillWeights = Readonly<Record<SkillId, number>>;

export const defaultSkillWeights: SkillWeights = {
  board: 10,
  words: 10,
  tracing: 40,
  'no-reuse': 10,
  'on-board': 5,
  length: 5,
  scoring: 10,
  total: 10,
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
};

export const DEFAULT_CRASH_DEDUCTION = 15;

/** Weights that add up to 100 are the whole scale. Otherwise a skill that is not named keeps its default. */
export function skillWeightsWith(given: Partial<SkillWeights> = {}): SkillWeights {
  const sum = skillIds.reduce((total, id) => total + (given[id] ?? 0), 0);
  const weights = { ...defaultSkillWeights };
  for (const id of skillIds) weights[id] = given[id] ?? (sum === 100 ? 0 : weights[id]);
  return weights;
}
