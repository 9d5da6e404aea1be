import { Command, CommanderError } from 'commander';
import { GraderError } from '../engine/grader-error.ts';
import manifest from '../package.json' with { type: 'json' };
import { warn } from './print.ts';

export interface CommandModule {
  register(program: Command): void;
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

  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  try {
    for (const command of commands) command.register(program);
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    const trace = process.env.BOGGLE_GRADER_DEBUG && error instanceof Error ? error.stack : undefined;
    warn(`error: ${trace ?? (error instanceof Error ? error.message : String(error))}`);
    process.exitCode = error instanceof GraderError && error.code === 'usage' ? 2 : 1;
  }
}
