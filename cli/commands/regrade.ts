import { type Command, Option } from 'commander';
import { requireRun } from '../../client/pairs/read-result.ts';
import { readRows, timeoutOption, waitForRows } from '../../client/pairs/wait-for-rows.ts';
import { plural } from '../../engine/wording.ts';
import { jobsOfRun, requestRegrade } from '../../pipeline/grade/regrade.ts';
import { keyOfRow, zipRowId } from '../../pipeline/keys.ts';
import { type Row, type Status, statuses } from '../../pipeline/row.ts';
import type { Store } from '../../stores/store.ts';
import { printRows, type RowOutput, rowFormats } from '../../views/rows/format-rows.ts';
import { formatOption, outOption } from '../options.ts';
import { warn } from '../print.ts';
import { addStoreOptions, type StoreOptions, withStore } from '../store-options.ts';

interface Options extends StoreOptions, RowOutput {
  readonly status?: Status;
  readonly wait: boolean;
  readonly timeout: number;
}

export function register(program: Command): void {
  const command = program
    .command('regrade')
    .description("grade a run's stored files again")
    .argument('<run>')
    .addOption(new Option('--status <status>', 'only rows with this status').choices(statuses))
    .option('--no-wait', 'return as soon as it has been asked for')
    .addOption(timeoutOption())
    .addOption(formatOption(rowFormats))
    .addOption(outOption());
  addStoreOptions(command).action((run: string, options: Options) =>
    withStore(options, (store) => regrade(store, run, options), { create: false }),
  );
}

async function regrade(store: Store, run: string, options: Options): Promise<void> {
  const before = await readRows(store.table.query(run, { status: options.status }));
  const paths = new Set(before.keys());
  if (!options.status) for await (const { id } of jobsOfRun(store.bucket, run)) if (id.run === run) paths.add(id.path);
  if (paths.size === 0) await requireRun(store, run);

  // The zip has no row if its event was lost, and looking at one that is absent or unpacked does nothing.
  const asked = new Set(options.status ? paths : [...paths, zipRowId(run).path]);
  await requestRegrade(
    store.bucket,
    run,
    [...asked].map((path) => keyOfRow({ run, path })),
  );
  warn(`Regrading ${plural(paths.size, 'submission')} of run ${run}.`);
  if (!options.wait) return;

  const isUnpacking = (row?: Row): boolean => row?.path === zipRowId(run).path && row.status === 'waiting';
  const isFresh = (path: string, row?: Row): boolean =>
    row?.revision !== before.get(path)?.revision && !isUnpacking(row);
  const all = await waitForRows(store, run, { paths, isFresh, timeout: options.timeout });
  const rows = options.status ? all.filter((row) => paths.has(row.path)) : all;
  await printRows(store, run, rows, { ...options, partial: options.status !== undefined });
  if (rows.some((row) => row.status !== 'graded')) process.exitCode = 1;
}
