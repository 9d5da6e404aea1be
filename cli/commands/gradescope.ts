import { type Command, Option } from 'commander';
import { autograde } from '../../client/gradescope/autograde.ts';
import { writeAutograder } from '../../client/gradescope/write-autograder.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { type Out, pointsOption } from '../options.ts';
import { prepareToRunPrograms } from '../process-settings.ts';
import type { Terminal } from '../terminal.ts';

interface Options extends Out {
  readonly cases: string;
  readonly points: number;
  readonly hideCases?: boolean;
  readonly hideFixes?: boolean;
  readonly autograde?: string;
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('gradescope')
    .summary('write an autograder zip for Gradescope')
    .description('Writes an autograder zip that gives the marks that mark gives.')
    .requiredOption('--cases <dir>', 'the cases, with an optional assignment.yaml')
    .option('--out <file>', 'the zip to write (required)')
    .addOption(pointsOption("the autograder's points in Gradescope").default(100))
    .option('--hide-cases', "keep the cases out of the students' results")
    .option('--hide-fixes', "give the line of a fix in the students' results, but not the edit")
    // This is how the zip's run_autograder calls the copy of the command inside it.
    .addOption(new Option('--autograde <dir>').hideHelp())
    .action(async ({ cases, out, points, hideCases = false, hideFixes = false, autograde: root }: Options) => {
      if (root !== undefined) {
        prepareToRunPrograms();
        return autograde(root, cases, terminal.reporter);
      }
      if (out === undefined) throw new GraderError('usage', 'Say where to write the zip, with --out.');
      return writeAutograder(cases, out, { points, hideCases, hideFixes }, terminal.reporter);
    });
}
