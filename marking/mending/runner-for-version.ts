import type { ProgramVersion } from '../program-version.ts';
import type { Runner } from '../runner.ts';

/** The same runner, which adds the version's flags to every build, and its standard input to every case. */
export function runnerForVersion(runner: Runner, { flags: added = [], stdin }: ProgramVersion): Runner {
  return {
    ...runner,
    compile: (files, flags, limits) => runner.compile(files, [...added, ...flags], limits),
    findViolations: (files, flags, rules) => runner.findViolations(files, [...added, ...flags], rules),
    run: (program, pairs, limits) =>
      runner.run(
        program,
        pairs.map((pair) => ({ ...pair, stdin })),
        limits,
      ),
  };
}
