import { dirname } from 'node:path';
import type { Limits } from '../../assignment/limits.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { CommandLine } from './isolation.ts';
import type { WatchedAttempt } from './supervisor-protocol.ts';
import type { Workspace } from './workspace.ts';

interface CompilerCall {
  readonly command: CommandLine;
  readonly files: SourceFiles;
  readonly limits: Limits;
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs a compiler with limits, in a folder that holds only these files. What it makes stays there. */
export async function runCompiler(
  { scratch, isolation, supervisors }: Workspace,
  cwd: string,
  { command, files, limits, env: ownEnv }: CompilerCall,
): Promise<WatchedAttempt> {
  const { supervisor, folder } = isolation.forCompiler(cwd);
  const env = { PATH: `${dirname(command[0])}:/usr/bin:/bin`, TMPDIR: folder, ...ownEnv };
  const supervised = { supervisor, command, limits, isCompiler: true, cwd, env, user: scratch.user };
  const [attempt] = await supervisors.run(supervised, [{ files }]);
  if (!attempt) throw new Error('The compiler gave no result.');
  return attempt;
}

export const succeeded = ({ ending }: WatchedAttempt): boolean => ending.kind === 'exited' && ending.code === 0;
