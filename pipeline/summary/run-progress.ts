// How far the grading of a run has got. The pipeline and a waiting client ask the same question.
import { createHash } from 'node:crypto';
import { isAboutAFile, manifestKey, zipRowId } from '../keys.ts';
import type { FileVersions } from '../list-files.ts';
import { type Row, sameVersions } from '../row.ts';
import type { Listed } from '../stores.ts';
import { expectedRows } from './expected-rows.ts';
import { type Summary, summarise } from './summarise.ts';

export interface RunProgress {
  /** How many submissions have files in the bucket. */
  readonly submissions: number;
  /** How many of those are graded, rejected or failed on those files. */
  readonly settled: number;
  /** The paths whose row is missing, is of other files, or has yet to be removed. */
  readonly pending: readonly string[];
  /** The rows that lack a file. */
  readonly waiting: readonly Row[];
  readonly zipRow?: Row;
  readonly summary: Summary;
  /** Of the manifest, the zip, and of each row's files and results. Times and revisions make no difference. */
  readonly digest: string;
}

/** `rows` are all the run's, in path order. */
export async function progressOf(
  run: string,
  files: FileVersions,
  zip: Listed | undefined,
  rows: AsyncIterable<Row> | Iterable<Row>,
): Promise<RunProgress> {
  const { submissions, strays, possibleStrays } = expectedRows(run, files);
  const pending = new Set([...submissions.keys(), ...strays.keys()]);
  const hash = createHash('sha256').update(JSON.stringify([files.get(manifestKey(run)), zip?.version]));
  const counted: Pick<Row, 'status' | 'score' | 'reasons' | 'output'>[] = [];
  const waiting: Row[] = [];
  let settled = 0;
  let zipRow: Row | undefined;

  for await (const row of rows) {
    const { path, status, score, reasons, output } = row;
    const inputs = submissions.get(path) ?? strays.get(path) ?? possibleStrays.get(path);
    if (path === zipRowId(run).path) {
      zipRow = row;
    } else if (inputs && sameVersions(inputs, row.inputs)) {
      pending.delete(path);
      if (status === 'waiting') waiting.push(row);
      else if (!isAboutAFile(row)) settled++;
    } else {
      pending.add(path);
    }
    counted.push({ status, score, reasons, output });
    // The table keeps no order among a row's fields.
    hash.update(JSON.stringify([path, status, Object.entries(row.inputs).sort(), row.outputs['result.json']]));
  }

  const digest = hash.digest('hex').slice(0, 32);
  const summary = summarise(counted);
  return { submissions: submissions.size, settled, pending: [...pending], waiting, zipRow, summary, digest };
}
