import { type Command, Option } from 'commander';
import { titleOf } from '../../client/disk/open-files.ts';
import { addHandBackOptions, type HandBackOptions, prepareHandBack } from '../../client/marks/hand-back.ts';
import { type MarkOptions, markDownload } from '../../client/marks/mark-download.ts';
import { timeoutOption } from '../../client/pairs/wait-for-rows.ts';
import { warn } from '../print.ts';
import { addStoreOptions, runName, type StoreOptions, withStore } from '../store-options.ts';

interface Options extends StoreOptions, HandBackOptions, MarkOptions {
  readonly run?: string;
}

export function register(program: Command): void {
  const command = program
    .command('mark')
    .summary("compile, run and mark students' C programs")
    .description('Marks every student in a download. A further download into the same run is merged by student.')
    .argument('<students>', 'a folder or zip from Canvas, Moodle, Blackboard or Gradescope, or of <student>/boggle.c')
    .requiredOption('--cases <dir>', 'the cases, with an optional marking.json and overrides.csv')
    .option('--run <name>', "the run's name (default: the folder's or zip's)")
    .option('--overrides <file>', 'the appeals (default: overrides.csv beside the cases)')
    .option('--late', 'flag whatever is new or changed in this download as late')
    .addOption(new Option('--runner <runner>', 'default: native where its sandbox works').choices(['native', 'wasm']))
    .option('--no-sandbox', "run students' programs with all your own rights")
    .addOption(
      new Option('--dry-run', 'show what would change, and store nothing').conflicts(['feedback', 'gradebook']),
    )
    .addOption(timeoutOption());
  addStoreOptions(addHandBackOptions(command)).action(async (students: string, options: Options) => {
    const name = runName(options.run ?? titleOf(students));
    const handBack = prepareHandBack(options);
    const use = { create: !options.dryRun };
    const { marked, notes } = await withStore(options, (store) => markDownload(store, name, students, options), use);
    try {
      await handBack(marked);
    } finally {
      for (const note of notes) warn(note);
    }
  });
}
