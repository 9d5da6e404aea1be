import type { Board } from '../board.ts';
import type { Problem, Read } from '../problem.ts';
import { lineAt, type WordList, wordAt } from '../read/word-list.ts';
import { type Wording, wordingOf } from '../report-wording.ts';
import { rulebookOf } from '../rulebook.ts';
import type { Rules } from '../rules.ts';
import type { Totals } from '../score.ts';
import type { Dictionary } from '../solve/dictionary.ts';
import { type Reason, TOO_HARD, tooHardMessage } from '../verdict.ts';
import { bestOf } from './best.ts';
import { bareQ, unfairBoard, unfairWords } from './case-warnings.ts';
import { countsByReason, type JudgedWords, judgeWords, totalsOf, wordResults } from './judged-words.ts';
import { checkPromises, examPromises, type Promises } from './promises.ts';
import { Referee } from './referee.ts';
import { writeReport } from './report.ts';
import type { Best, Result } from './result.ts';
import { writeJson } from './result-json.ts';

/** What a pair has whether it was graded or rejected. */
interface CheckedPair {
  readonly totals: Totals;
  readonly warnings: Problem[];
  readonly errors: Problem[];
  /** How many words were invalid, by reason. A reason that no word has is left out. */
  readonly reasons: { [reason in Reason]?: number };
  /** Under dictionary rules, unless the board is too hard to solve. */
  readonly best?: Best;
  /** The result as objects, one a word. For a long list, `json` is far lighter. */
  result(): Result;
  /** The bytes of result.json, with any extra fields at its end. */
  json(extraFields?: object): Uint8Array;
}

interface GradedPair extends CheckedPair {
  readonly status: 'graded';
  report(): Uint8Array;
}

interface RejectedPair extends CheckedPair {
  readonly status: 'rejected';
}

/** A course's own game. What is left out is as in the exam. */
export interface CheckOptions {
  readonly rules?: Partial<Rules>;
  readonly wording?: Partial<Wording>;
  /** What students were promised. A pair that breaks it draws a warning. */
  readonly promises?: Promises;
}

export type Checked = GradedPair | RejectedPair;

function rejected(board: Board, warnings: Problem[], errors: Problem[]): RejectedPair {
  const totals = { score: 0, valid: 0, invalid: 0 };
  const result = (): Result => ({ formatVersion: 1, status: 'rejected', board, words: [], totals, warnings, errors });
  return {
    status: 'rejected',
    totals,
    warnings,
    errors,
    reasons: {},
    result,
    json: (extraFields) => writeJson({ ...result(), ...extraFields }),
  };
}

function graded(judged: JudgedWords, wording: Wording, best: Best | undefined, warnings: Problem[]): GradedPair {
  const totals = totalsOf(judged);
  const summary = best ? { totals, best, warnings, errors: [] } : { totals, warnings, errors: [] };
  const resultWith = (words: Result['words']): Result => ({
    formatVersion: 1,
    status: 'graded',
    board: judged.board,
    words,
    ...summary,
  });
  return {
    status: 'graded',
    ...summary,
    reasons: countsByReason(judged),
    result: () => resultWith(wordResults(judged)),
    json: (extraFields) => writeJson({ ...resultWith([]), ...extraFields }, judged),
    report: () => writeReport(judged, wording),
  };
}

function tooHardWord({ words, verdicts, counts }: JudgedWords, file: string): Problem | undefined {
  if (counts[TOO_HARD] === 0) return undefined;
  const index = verdicts.indexOf(TOO_HARD);
  return { file, line: lineAt(words, index), code: 'too-hard', message: tooHardMessage(wordAt(words, index)) };
}

function bestUnknown(file: string): Problem {
  const message = 'The words were graded, but the board has too many paths to work out its best possible score.';
  return { file, code: 'best-unknown', message };
}

/** Grades a pair: by the board alone or, given a dictionary, by dictionary rules. A file that did not read rejects it. */
export function check(
  board: Read<Board>,
  words: Read<WordList>,
  dictionary?: Read<Dictionary>,
  options: CheckOptions = {},
): Checked {
  const reads: Read<unknown>[] = dictionary == null ? [board, words] : [board, words, dictionary];
  if (reads.some((read) => typeof read?.ok !== 'boolean')) {
    throw new TypeError('check takes what readBoard, readWords and readDictionary return, not their values.');
  }
  const rules = rulebookOf(options.rules);
  const wording = wordingOf(options.wording);
  if (options.promises !== undefined) checkPromises(options.promises);
  const warnings = reads.flatMap((read) => read.warnings);
  if (!board.ok || !words.ok || dictionary?.ok === false) {
    const errors = reads.flatMap((read) => (read.ok ? [] : read.errors));
    return rejected(board.ok ? board.value : [], warnings, errors);
  }

  const boardFile = board.file ?? 'board.txt';
  const wordsFile = words.file ?? 'words.txt';
  const referee = new Referee(board.value, dictionary?.value, rules);
  const promises = options.promises ?? (dictionary ? undefined : examPromises);
  if (!promises) warnings.push(...bareQ(board.value, boardFile));
  else
    warnings.push(...unfairBoard(board.value, boardFile, promises), ...unfairWords(words.value, wordsFile, promises));

  const judged = judgeWords(board.value, words.value, referee);
  const tooHard = tooHardWord(judged, wordsFile);
  if (tooHard) return rejected(board.value, warnings, [tooHard]);
  if (!dictionary) return graded(judged, wording, undefined, warnings);

  const best = bestOf(board.value, dictionary.value, referee, judged.score);
  if (!best) warnings.push(bestUnknown(boardFile));
  return graded(judged, wording, best, warnings);
}
