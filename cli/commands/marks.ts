import type { Command } from 'commander';
import { addHandBackOptions, type HandBackOptions, prepareHandBack } from '../../client/marks/hand-back.ts';
import { readRows } from '../../client/pairs/wait-for-rows.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { markRun } from '../../marking/marks/mark-student.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { prefixes } from '../../pipeline/keys.ts';
import { doubtOf, loadRun } from '../../pipeline/mark/stored-run.ts';
import type { Store } from '../../stores/store.ts';
import { addStoreOptions, type StoreOptions, withStore } from '../store-options.ts';

export function register(program: Command): void {
  const command = program
    .command('marks')
    .summary('print a marked run, fill in a gradebook, or write feedback')
    .description('Prints a run that mark has stored, a row a student. It runs no program.')
    .argument('<run>', "the run's name");
  addStoreOptions(addHandBackOptions(command)).action(async (name: string, options: StoreOptions & HandBackOptions) => {
    const handBack = prepareHandBack(options);
    await handBack(await withStore(options, (store) => readMarks(store, name), { create: false }));
  });
}

async function readMarks(store: Store, name: string): Promise<MarkedRun> {
  const stored = await loadRun(store, name);
  if (!stored) {
    const runs = (await store.bucket.children(prefixes.marking)).map((folder) => `"${folder.slice(0, -1)}"`);
    throw new GraderError(
      'bad-input',
      `${store.name} has no marked run called "${name}". It has: ${runs.join(', ') || 'none'}.`,
    );
  }
  const rows = await readRows(store.table.query(name));
  return markRun(name, stored.run, stored.records, doubtOf(name, stored.run, rows));
}
