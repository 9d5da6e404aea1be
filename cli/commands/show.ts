import type { Command } from 'commander';
import { printProblems } from '../../client/disk/read-file.ts';
import { readOutput, readResult } from '../../client/pairs/read-result.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../stores/store.ts';
import { outOption } from '../options.ts';
import { print } from '../print.ts';
import { addStoreOptions, type StoreOptions, withStore } from '../store-options.ts';

interface Options extends StoreOptions {
  readonly json?: boolean;
  readonly out?: string;
}

export function register(program: Command): void {
  const command = program
    .command('show')
    .description("print one submission's report")
    .argument('<run>')
    .argument('<path>', 'as "results" lists it; . for a pair directly in the run')
    .option('--json', 'print result.json instead of the report')
    .addOption(outOption());
  addStoreOptions(command).action((run: string, path: string, options: Options) =>
    withStore(options, async (store) => show(store, await findRow(store, run, path), options), { create: false }),
  );
}

/** A shell adds a final slash, and a Mac may spell an accent either way. */
async function findRow(store: Store, run: string, path: string): Promise<Row> {
  const tidy = path.replace(/^\.\/(?=.)|\/+$/g, '') || '.';
  for (const each of new Set([path || '.', tidy, tidy.normalize('NFC'), tidy.normalize('NFD')])) {
    const row = await store.table.get({ run, path: each });
    if (row) return row;
  }
  throw new GraderError(
    'bad-input',
    `There is no "${path}" in run "${run}" of ${store.name}. The command "results" lists what there is.`,
  );
}

async function show({ bucket }: Store, row: Row, { json, out }: Options): Promise<void> {
  if (row.warnings > 0) printProblems('warning', (await readResult(bucket, row))?.warnings ?? []);
  const body = await readOutput(bucket, row, json ? 'result.json' : 'report.txt');
  if (body) await print(body, out);
  if (row.status !== 'graded') throw new GraderError('bad-input', `${row.path} is ${row.status}: ${row.message}`);
}
