import { reasons } from '../../../engine/verdict.ts';
import { oneOf } from '../../../engine/wording.ts';
import type { StoredResult } from '../../../pipeline/grade/stored-result.ts';
import { type Row, statuses } from '../../../pipeline/row.ts';
import { flag, integer, real, type Table, text } from './table.ts';

export const OUTCOMES = 'match, form, wrong, crash, timeout or output-limit';

/** A row that is not graded has no totals, and a 0 would be averaged with the real ones. */
function total(name: 'score' | 'valid' | 'invalid'): (row: Row) => number | null {
  return (row) => (row.status === 'graded' ? row[name] : null);
}

export const submissions: Table<Row> = {
  name: 'submissions',
  meaning: "One row per pair. In a marked run, the totals are the answer key's, and only output is the student's.",
  columns: [
    text('run', "the run's name", (row) => row.run),
    text('path', "the pair's folder in the run", (row) => row.path),
    text('status', oneOf(statuses), (row) => row.status),
    integer('score', 'the total score; NULL unless graded', total('score')),
    integer('valid', 'how many words are valid; NULL unless graded', total('valid')),
    integer('invalid', 'how many words are invalid; NULL unless graded', total('invalid')),
    text('output', `with an output.txt: ${OUTCOMES}`, (row) => row.output),
    integer('best_score', 'under dictionary rules: the best possible score', (row) => row.bestScore),
    real('share', 'the share of best_score that was reached, from 0 to 1', (row) => row.share),
    integer('warnings', 'how many warnings its files drew', (row) => row.warnings),
    text('message', 'why it is not graded', (row) => row.message),
    text('updated_at', 'when it was last looked at, as an ISO time in UTC', (row) => row.updatedAt),
  ],
};

export interface WordOfPair {
  readonly row: Row;
  readonly word: StoredResult['words'][number];
}

export const words: Table<WordOfPair> = {
  name: 'words',
  meaning: "One row per word of a graded pair. In a marked run, the verdicts are the answer key's, not the student's.",
  columns: [
    text('run', "the run's name", ({ row }) => row.run),
    text('path', "the pair's folder in the run", ({ row }) => row.path),
    integer('line', 'its line in words.txt', ({ word }) => word.line),
    text('word', 'the word, in upper case', ({ word }) => word.word),
    flag('valid', '1 or 0', ({ word }) => word.valid),
    integer('score', 'its points; 0 if it is invalid', ({ word }) => word.score),
    text('reason', `why it is invalid: ${oneOf(reasons)}`, ({ word }) => (word.valid ? null : word.reason)),
  ],
};
