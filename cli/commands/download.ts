import type { Command } from 'commander';
import { downloadFolder } from '../../client/disk/download-folder.ts';
import { readOutput, requireRun } from '../../client/pairs/read-result.ts';
import { readRows } from '../../client/pairs/wait-for-rows.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { isAboutAFile, resultFiles } from '../../pipeline/keys.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../stores/store.ts';
import { warn } from '../print.ts';
import { showProgress } from '../progress.ts';
import { addStoreOptions, type StoreOptions, withStore } from '../store-options.ts';

export function register(program: Command): void {
  const command = program
    .command('download')
    .description("save a run's results as <dir>/<path>/report.txt and result.json")
    .argument('<run>')
    .argument('<dir>');
  addStoreOptions(command).action((run: string, dir: string, options: StoreOptions) =>
    withStore(options, (store) => download(store, run, dir), { create: false }),
  );
}

async function download(store: Store, run: string, dir: string): Promise<void> {
  const rows = await readRows(store.table.query(run));
  if (rows.size === 0) await requireRun(store, run);
  const folder = downloadFolder(dir);
  const progress = showProgress('Downloading', rows.size);
  let saved = 0;

  function complain(row: Row, message: string): void {
    warn(`${row.path}: ${message}`);
    process.exitCode = 1;
  }

  await eachDone(rows.values(), store.concurrency, async (row) => {
    if (row.status !== 'graded') complain(row, `${row.status}. ${row.message}`);
    try {
      // A row with no files is saved too, which clears what an earlier download left.
      const save = isAboutAFile(row) ? undefined : folder.claim(row.path);
      for (const name of resultFiles) save?.(name, await readOutput(store.bucket, row, name));
      if (Object.keys(row.outputs).length > 0) saved++;
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      complain(row, `not saved. ${error.message}`);
    }
    progress.advance();
  });
  progress.end();
  warn(`Saved ${plural(saved, 'result')} in ${dir}.`);
}
