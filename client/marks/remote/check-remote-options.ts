import { GraderError } from '../../../engine/grader-error.ts';
import type { MarkOptions } from '../../options.ts';

/** Refuses what only marking on this machine can do. */
export function checkRemoteOptions(options: MarkOptions, isDownload: boolean): void {
  const reason = whyNotRemote(options);
  if (reason !== undefined) throw new GraderError('usage', `--remote cannot go with ${reason}`);
  if (isDownload || (options.run !== undefined && options.student !== undefined)) return;
  throw new GraderError(
    'usage',
    'With --remote, one file is handed in for a student of a run. Give --run and --student.',
  );
}

function whyNotRemote({ late, pattern, dryRun, runner, sandbox, hints }: MarkOptions): string | undefined {
  if (late) return "--late: the stack goes by the download's own flags and times. Use an adjustment in overrides.csv.";
  if (pattern !== undefined) return '--pattern: the stack reads only known layouts. Give each student a folder.';
  if (dryRun)
    return '--dry-run: the stack marks only what is stored. For a dry run on this machine, leave out --remote.';
  if (runner === 'native') return '--runner native: the stack has only the wasm runner.';
  if (sandbox === false) return '--no-sandbox: no program runs on this machine.';
  if (hints === false) return '--no-hints: the stack always looks for hints.';
  return undefined;
}
