import type { Board } from '../board.ts';
import type { Problem, Read } from '../problem.ts';
import { lineAt, type WordList, wordAt } from '../read/word-list.ts';
import { scoreOf } from '../score.ts';
import type { Dictionary } from '../solve/dictionary.ts';
import { type Reason, reasons, TOO_HARD, VALID } from '../verdict.ts';
import { quote } from '../wording.ts';
import { bestOf } from './best.ts';
import { bareQ, unfairBoard, unfairWords } from './case-warnings.ts';
import { type JudgedWords, wordResults } from './judged-words.ts';
import { Referee } from './referee.ts';
import { writeReport } from './report.ts';
import type { Best, Result, Totals } from './result.ts';
import { writeJson } from './result-json.ts';

interface Outcome {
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

export type Checked =
  (Outcome & { readonly status: 'graded'; report(): Uint8Array }) | (Outcome & { readonly status: 'rejected' });

function rejected(board: Board, warnings: Problem[], errors: Problem[]): Checked {
  const [status, totals] = ['rejected', { score: 0, valid: 0, invalid: 0 }] as const;
  const result = (): Result => ({ formatVersion: 1, status, board, words: [], totals, warnings, errors });
  return {
    status,
    totals,
    warnings,
    errors,
    reasons: {},
    result,
    json: (extra) => writeJson({ ...result(), ...extra }),
  };
}

/** Fills in the verdicts and counts them by code. It stops at a word that is too hard. */
function judgeAll({ words, verdicts, cells }: JudgedWords, referee: Referee): { counts: Int32Array; score: number } {
  const { count, text, starts } = words;
  const counts = new Int32Array(TOO_HARD + 1);
  let score = 0;
  for (let index = 0; index < count && counts[TOO_HARD] === 0; index++) {
    const start = starts[index]!;
    const end = starts[index + 1]! - 1;
    const verdict = referee.judgeBytes(text, start, end, cells);
    verdicts[index] = verdict;
    counts[verdict]!++;
    if (verdict === VALID) score += scoreOf(end - start);
  }
  return { counts, score };
}

function tooHard({ words, verdicts }: JudgedWords, file: string): Problem {
  const index = verdicts.indexOf(TOO_HARD);
  const message = `Gave up tracing ${quote(wordAt(words, index))}: this board has too many paths to search.`;
  return { file, line: lineAt(words, index), code: 'too-hard', message };
}

/** Grades a pair: by exam rules or, given a dictionary, by dictionary rules. A file that did not read rejects it. */
export function check(board: Read<Board>, words: Read<WordList>, dictionary?: Read<Dictionary>): Checked {
  if ([board, words, dictionary ?? board].some((read) => typeof read?.ok !== 'boolean')) {
    throw new TypeError('check takes what readBoard, readWords and readDictionary return, not their values.');
  }
  const warnings = [...board.warnings, ...words.warnings, ...(dictionary?.warnings ?? [])];
  if (!board.ok || !words.ok || dictionary?.ok === false) {
    const errors = [board, words, dictionary].flatMap((read) => (read?.ok === false ? read.errors : []));
    return rejected(board.ok ? board.value : [], warnings, errors);
  }
  const [boardFile, wordsFile] = [board.file ?? 'board.txt', words.file ?? 'words.txt'];
  const referee = new Referee(board.value, dictionary?.value);
  if (dictionary) warnings.push(...bareQ(board.value, boardFile));
  else warnings.push(...unfairBoard(board.value, boardFile), ...unfairWords(words.value, wordsFile));

  const { count, text } = words.value;
  const judged = {
    board: board.value,
    words: words.value,
    verdicts: new Uint8Array(count),
    cells: new Uint16Array(text.length),
  };
  const { counts, score } = judgeAll(judged, referee);
  if (counts[TOO_HARD]) return rejected(board.value, warnings, [tooHard(judged, wordsFile)]);

  const best = dictionary && bestOf(board.value, dictionary.value, referee, score);
  if (dictionary && !best) {
    const message = 'The words were graded, but the board has too many paths to work out its best possible score.';
    warnings.push({ file: boardFile, code: 'best-unknown', message });
  }
  const totals = { score, valid: counts[VALID]!, invalid: count - counts[VALID]! };
  const summary = { totals, ...(best && { best }), warnings, errors: [] };
  const wordless: Result = { formatVersion: 1, status: 'graded', board: board.value, words: [], ...summary };
  const byReason: Outcome['reasons'] = {};
  for (const [code, reason] of reasons.entries()) if (counts[code]) byReason[reason] = counts[code];
  return {
    status: 'graded',
    ...summary,
    reasons: byReason,
    result: () => ({ ...wordless, words: wordResults(judged) }),
    json: (extra) => writeJson({ ...wordless, ...extra }, judged),
    report: () => writeReport(judged, score),
  };
}
