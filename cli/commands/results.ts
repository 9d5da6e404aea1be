import { type Command, Option } from 'commander';
import { requireRun } from '../../client/pairs/read-result.ts';
import { readRows } from '../../client/pairs/wait-for-rows.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { listRuns } from '../../pipeline/list-runs.ts';
import { type Row, statuses } from '../../pipeline/row.ts';
import type { RowFilter } from '../../pipeline/stores.ts';
import type { Store } from '../../stores/store.ts';
import { formatCsv } from '../../views/csv.ts';
import { printRows, type RowOutput, rowFormats } from '../../views/rows/format-rows.ts';
import { formatTable } from '../../views/table.ts';
import { formatOption, outOption, wholeNumber } from '../options.ts';
import { print, warn } from '../print.ts';
import { addStoreOptions, type StoreOptions, withStore } from '../store-options.ts';

interface Options extends StoreOptions, RowOutput, RowFilter {
  readonly top?: number;
}

export function register(program: Command): void {
  const command = program
    .command('results')
    .description("list the runs, or one run's rows")
    .argument('[run]')
    .addOption(formatOption(rowFormats))
    .addOption(new Option('--status <status>', 'only rows with this status').choices(statuses))
    .option('--prefix <text>', 'only rows whose path starts with this')
    .option('--top <n>', 'only the n highest scores, highest first', wholeNumber(1))
    .addOption(outOption());
  addStoreOptions(command).action(async (run: string | undefined, options: Options) => {
    if (!run && (options.format === 'html' || isFiltered(options))) {
      throw new GraderError('usage', 'Name a run to use --status, --prefix, --top or --format html.');
    }
    await withStore(options, (store) => (run ? oneRun(store, run, options) : allRuns(store, options)), {
      create: false,
    });
  });
}

async function oneRun(store: Store, run: string, options: Options): Promise<void> {
  const rows = [...(await readRows(store.table.query(run, options))).values()];
  if (rows.length === 0) await requireRun(store, run);
  await printRows(store, run, options.top === undefined ? rows : ranked(rows).slice(0, options.top), {
    ...options,
    partial: isFiltered(options),
  });
}

const isFiltered = ({ status, prefix, top }: Options): boolean => (status ?? prefix ?? top) !== undefined;

const ranked = (rows: Row[]): Row[] => rows.filter((row) => row.status === 'graded').sort((a, b) => b.score - a.score);

async function allRuns(store: Store, { format, out }: Options): Promise<void> {
  const runs = [];
  for (const run of await listRuns(store.bucket)) {
    const counts = { run, graded: 0, waiting: 0, rejected: 0, failed: 0 };
    for await (const { status } of store.table.query(run)) counts[status]++;
    runs.push(counts);
  }
  const header = ['run', ...statuses] as const;
  const cells = runs.map((counts) => header.map((name) => counts[name]));
  if (format === 'json') await print(`${JSON.stringify(runs, null, 2)}\n`, out);
  else if (format === 'csv') await print(formatCsv(header, cells), out);
  else
    await print(
      formatTable(
        header.map((name) => name.toUpperCase()),
        cells,
      ),
      out,
    );
  if (runs.length === 0) warn(`There are no runs in ${store.name} yet. The command "grade" makes one.`);
}
