import { type Command, Option } from 'commander';
import type { GateOptions } from '../../client/gates/conditions.ts';
import { isOneFile } from '../../client/one-file/is-one-file.ts';
import type { MarkWithCases, MarkWithCasesFrom } from '../../client/options.ts';
import { addHandBackOptions, type HandBackOptions, marksPrinter } from '../hand-back-options.ts';
import { failOnOption } from '../options.ts';
import { prepareToRunPrograms } from '../process-settings.ts';
import { addStoreOptions, timeoutOption, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

type Options = HandBackOptions & (MarkWithCases | MarkWithCasesFrom) & GateOptions;

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('mark')
    .summary("compile, run and mark students' programs")
    .description(
      'Marks every student in a download. A further download into the same run is merged by student.\n' +
        'Given one source file, it prints the findings for that program, and stores nothing without --run.',
    )
    .argument(
      '<students>',
      'a folder, zip or tar from your learning system, or a folder for each student; or one program',
    )
    .option('--cases <dir>', 'the cases, with an optional assignment.yaml and overrides.csv')
    .option('--cases-from <run>', 'use the cases that were uploaded to this run; --cases may then hold the settings')
    .option('--run <name>', "the run's name (default: the folder's or zip's; none for one file)")
    .option('--student <name>', 'whose the one file is: with --run, it replaces their program')
    .option('--overrides <file>', 'the appeals (default: overrides.csv beside the cases)')
    .option('--pattern <pattern>', "how the names in an unknown layout are made: '{student}_{attempt}_{file}'")
    .option('--late', 'flag whatever is new or changed in this download as late')
    .option('--remote', "have the stack run the programs: upload to the run's inbox, and wait")
    .addOption(new Option('--runner <runner>', 'default: native where its sandbox works').choices(['native', 'wasm']))
    .option('--no-sandbox', "run students' programs with all your own rights")
    .option('--no-hints', 'only work out the marks, which is quicker')
    .addOption(
      new Option('--dry-run', 'show what would change, and store nothing').conflicts(['feedback', 'gradebook']),
    )
    .addOption(failOnOption('mark'))
    .addOption(timeoutOption());
  addStoreOptions(addHandBackOptions(command)).action((students: string, options: Options) => {
    prepareToRunPrograms();
    const isDownload = !isOneFile(students);
    const isSelfCheck = !isDownload && options.run === undefined;
    const reader = isSelfCheck || options.student === undefined ? 'student' : 'instructor';
    const print = marksPrinter({ ...options, findingsFor: isDownload ? undefined : reader }, terminal);
    // Even opening a stack would ask AWS for its outputs.
    const needsStore = !isSelfCheck || options.casesFrom !== undefined;
    return withClient(needsStore ? options : {}, async (client) => {
      await print(await client.markInDetail(students, { ...options, ...terminal.reporting }));
    });
  });
}
