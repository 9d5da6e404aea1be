import { Command, CommanderError } from 'commander';
import { GraderError } from '../engine/grader-error.ts';
import manifest from '../package.json' with { type: 'json' };
import { failure, formatNotice } from '../views/notice.ts';
import { describeError } from './describe-error.ts';
import { Terminal } from './terminal.ts';

export interface CommandModule {
  register(program: Command, terminal: Terminal): void;
}

/** Parses the arguments, runs one of these commands, and turns whatever it throws into a message and an exit code. */
export async function runProgram(commands: readonly CommandModule[]): Promise<void> {
  const dictionaryHint = process.argv.includes('--dictionary')
    ? '--dictionary takes the next word as its file, so put it last; '
    : '';
  const program = new Command('boggle-grader')
    .description('Grades the classic Boggle exercise, on this machine or on a deployed stack.')
    .version(manifest.version)
    .showHelpAfterError(`(${dictionaryHint}add --help for usage)`)
    .exitOverride();

  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code === 'EPIPE') process.exit();
    process.stderr.write(formatNotice(failure(`the results could not all be written: ${describeError(error)}`)));
    process.exit(1);
  });
  // The work goes on when nobody is reading its notes.
  process.stderr.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

  const terminal = new Terminal();
  try {
    for (const command of commands) command.register(program, terminal);
    await program.parseAsync();
    terminal.end();
  } catch (error) {
    terminal.end();
    // Commander has printed its own message, or the help that was asked for.
    if (!(error instanceof CommanderError)) terminal.reporter.tell(failure(describeError(error)));
    process.exitCode = exitCodeFor(error);
  }
}

/** 2 is for wrong usage. */
function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  return error instanceof GraderError && error.code === 'usage' ? 2 : 1;
}
