import { GraderError } from '../../engine/grader-error.ts';
import { parseResult, readResult, readResultFile, type StoredResult } from '../../pipeline/grade/stored-result.ts';
import { type ResultFile, resultFiles } from '../../pipeline/keys.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { failure } from '../../views/notice.ts';
import { aboutTheKey, hasOutput } from '../../views/rows/answer-key.ts';
import { checkChoice, checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import { tellProblems } from '../reporter.ts';
import type { PairInDetail } from './browsing/pair-types.ts';

export async function show(operation: Operation, run: string, path: string): Promise<StoredResult> {
  const { row, body } = await fileOf(operation, run, path, 'result.json');
  return parseResult(row, body);
}

export async function showFile(operation: Operation, run: string, path: string, name: ResultFile): Promise<Uint8Array> {
  return (await fileOf(operation, run, path, name)).body;
}

export function readPair(operation: Operation, run: string, path: string): Promise<PairInDetail> {
  checkTexts({ run, path });
  return withStore(operation, { catchUp: false }, async ({ store }) => {
    const row = await findRow(store, run, path);
    const result = await readResult(store.bucket, row);
    const report = await readResultFile(store.bucket, row, 'report.txt');
    return { row, result, report: report && Buffer.from(report).toString() };
  });
}

function fileOf(
  operation: Operation,
  run: string,
  path: string,
  name: ResultFile,
): Promise<{ row: Row; body: Uint8Array }> {
  checkTexts({ run, path, file: name });
  checkChoice('file', name, resultFiles);
  return withStore(operation, {}, async ({ store, reporter }) => {
    const row = await findRow(store, run, path);
    const body = await readResultFile(store.bucket, row, name);
    if (row.warnings > 0 || hasOutput(row)) {
      const result = body && name === 'result.json' ? parseResult(row, body) : await readResult(store.bucket, row);
      tellProblems(reporter, result?.warnings ?? []);
      if (result?.output) reporter.closeWith(aboutTheKey(result.output.outcome, result.output.differences));
    }

    const whyNot = `${row.path} is ${row.status}: ${row.message}`;
    if (!body) throw new GraderError('not-graded', whyNot);
    // A rejected submission has its JSON, and no report.
    if (row.status !== 'graded') reporter.closeWith(failure(whyNot));
    return { row, body };
  });
}

/** A shell adds a final slash, and a Mac may spell an accent either way. */
async function findRow(store: Store, run: string, path: string): Promise<Row> {
  const tidy = path.replace(/^\.\/(?=.)|\/+$/g, '') || '.';
  for (const spelling of new Set([path || '.', tidy, tidy.normalize('NFC'), tidy.normalize('NFD')])) {
    const row = await store.table.get({ run, path: spelling });
    if (row) return row;
  }
  const message = `There is no "${path}" in run "${run}" of ${store.name}. The command "results" lists what there is.`;
  throw new GraderError('not-found', message);
}
