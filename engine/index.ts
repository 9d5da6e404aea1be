// The public library: see docs/library.md. Whatever is exported here has to last.
export type { Board, Cell } from './board.ts';
export { type Checked, check } from './check/check.ts';
export type { Best, Result, WordResult } from './check/result.ts';
export { classicDice, type Dice, rollDice } from './dice.ts';
export { byteLimits, type FileKind, tooLarge } from './limits.ts';
export { formatProblem, type Problem, type Read } from './problem.ts';
export { type Random, seededRandom, shuffle } from './random.ts';
export { decodeText } from './read/decode-text.ts';
export { type BoardOptions, cleanBoardText, readBoard, spellOutQu } from './read/read-board.ts';
export { readDice } from './read/read-dice.ts';
export { readDictionary } from './read/read-dictionary.ts';
export { cleanWordsText, readWords } from './read/read-words.ts';
export type { ReadOptions, Source } from './read/source.ts';
export type { WordList } from './read/word-list.ts';
export { scoreOf, type Totals } from './score.ts';
export type { Dictionary } from './solve/dictionary.ts';
export { bestScore, type FoundWord, type Solution, solve } from './solve/solver.ts';
export type { Reason } from './verdict.ts';
