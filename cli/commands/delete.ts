import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { noSuchRun } from '../../client/pairs/read-result.ts';
import { readRows } from '../../client/pairs/wait-for-rows.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural, visible } from '../../engine/wording.ts';
import { deleteRun } from '../../pipeline/delete-run.ts';
import { NO_RUN } from '../../pipeline/keys.ts';
import { warn } from '../print.ts';
import { addStoreOptions, finishBacklog, runName, type StoreOptions, withStore } from '../store-options.ts';

export function register(program: Command): void {
  const command = program
    .command('delete')
    .description("remove a run's files, results and marks for good, old versions included")
    .argument('<run>')
    .option('--yes', 'do not ask first');
  addStoreOptions(command).action(async (run: string, options: StoreOptions & { yes?: boolean }) => {
    if (run !== NO_RUN && run.includes('/'))
      throw new GraderError('usage', 'Only a whole run can be deleted: a name has no "/".');
    if (run !== NO_RUN) runName(run);
    await withStore(
      options,
      async (store) => {
        if (!options.yes) {
          const { size } = await readRows(store.table.query(run));
          await confirm(`Delete run "${run}" (${plural(size, 'row')}) from ${store.name}, for good?`);
        }
        if (!(await store.batch(() => deleteRun(store, run)))) throw noSuchRun(store, run);
        // The embedded store's notes of these deletions hold students' names.
        await finishBacklog(store);
        warn(`Deleted run ${run}.`);
      },
      { create: false, finish: false },
    );
  });
}

async function confirm(question: string): Promise<void> {
  process.stderr.write(`${visible(question)} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    if (/^\s*y(es)?\s*$/i.test(answer)) return;
    throw new GraderError('bad-input', 'Nothing was deleted.');
  }
  process.stderr.write('\n');
  throw new GraderError('usage', 'Nothing was deleted. Where nobody can answer, pass --yes.');
}
