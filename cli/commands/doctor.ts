import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { doctor } from '../../client/doctor/doctor.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { indentedJson } from '../../views/columns.ts';
import { formatExamination } from '../../views/examination-text.ts';
import { stepLines, type TriedStep, trialConclusion } from '../../views/stack-trial-text.ts';
import { type Out, outOption, wholeNumber } from '../options.ts';
import { prepareToRunPrograms, stopBySignal } from '../process-settings.ts';
import { addStackOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

interface Options extends Out, StoreLocation {
  readonly json?: boolean;
  readonly marking: boolean;
  readonly timeout?: number;
}

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('doctor')
    .summary('say which languages this machine can run, or try a deployed stack')
    .description(
      'Says which languages this machine can run, and how to fix what it lacks.\n' +
        'Given a stack, it tries that from end to end instead, in runs of its own that it then deletes.',
    )
    .option('--json', 'print JSON')
    .option('--no-marking', 'on a stack, do not try marking')
    .option(
      '--timeout <seconds>',
      'on a stack, fail a step after this long with no news (default: 180)',
      wholeNumber(1),
    )
    .addOption(outOption());
  addStackOptions(command).action((options: Options) => {
    const isOfAStack = (options.stack ?? options.bucket ?? options.table) !== undefined;
    return isOfAStack ? tryStack(options, terminal) : examineMachine(options, terminal);
  });
}

async function examineMachine({ json, out, marking, timeout }: Options, terminal: Terminal): Promise<void> {
  if (!marking || timeout !== undefined) throw new GraderError('usage', '--no-marking and --timeout need --stack.');
  prepareToRunPrograms();
  const found = await doctor();
  await terminal.print(json ? indentedJson(found) : formatExamination(found), out);
  if (found.defaultRunner === null) process.exitCode = 1;
}

function tryStack(options: Options, terminal: Terminal): Promise<void> {
  const { json, out, marking, timeout } = options;
  // A pipe gets nothing until the runs are deleted, since a reader that leaves early would end the process.
  const isLive = !json && out === undefined && process.stdout.isTTY;
  return withClient(options, async (client) => {
    const signal = stopBySignal(() => process.stderr.write('Stopping, once the runs are deleted.\n'));
    const onStep = (step: TriedStep): void => {
      if (isLive) void terminal.print(stepLines(step));
      // A stopped trial prints no result, and this may be all that says which runs are left.
      else if (signal.aborted) process.stderr.write(stepLines(step));
    };
    const trial = await client.doctor({ ...terminal.reporting, marking, timeout, onStep, signal });
    const unshown = isLive ? [] : trial.steps;
    await terminal.print(json ? indentedJson(trial) : unshown.map(stepLines).join('') + trialConclusion(trial), out);
    if (!trial.ok) process.exitCode = 1;
  });
}
