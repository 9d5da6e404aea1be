import { type Command, Option } from 'commander';
import { type Exam, fileBeside, readExam } from '../../client/cases/read-exam.ts';
import { autograde } from '../../client/gradescope/autograde.ts';
import { autograderZip } from '../../client/gradescope/write-autograder.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { pointsOption } from '../points-option.ts';
import { print, warn } from '../print.ts';

interface Options {
  readonly cases: string;
  readonly out?: string;
  readonly points: number;
  readonly hideCases?: boolean;
  readonly autograde?: string;
}

export function register(program: Command): void {
  program
    .command('gradescope')
    .summary('write an autograder zip for Gradescope')
    .description('Writes an autograder zip that gives the marks that mark gives.')
    .requiredOption('--cases <dir>', 'the cases, with an optional marking.json')
    .option('--out <file>', 'the zip to write (required)')
    .addOption(pointsOption("the autograder's points in Gradescope").default(100))
    .option('--hide-cases', "keep the cases out of the students' results")
    // This is how the zip's run_autograder calls the copy of the command inside it.
    .addOption(new Option('--autograde <dir>').hideHelp())
    .action(async ({ cases, out, points, hideCases = false, autograde: root }: Options) => {
      if (root !== undefined) return autograde(root, await readExam(cases));
      if (out === undefined) throw new GraderError('usage', 'Say where to write the zip, with --out.');
      const exam = await readExam(cases);
      await print(await autograderZip(exam, { points, hideCases }), out);
      warn(
        `Wrote ${out}: ${plural(exam.cases.length, 'case')}. Set the autograder's points in Gradescope to ${points}.`,
      );
      warnOfDifferences(exam, cases);
    });
}

const GRADESCOPE_SECONDS = 600;

function warnOfDifferences({ cases, settings }: Exam, folder: string): void {
  if (fileBeside(folder, 'overrides.csv'))
    warn('warning: overrides.csv is not in the zip. Adjust those marks in Gradescope.');
  if (settings.deadline !== undefined && settings.latePenalty === undefined) {
    warn('WARNING: there is a deadline, but NO LATE PENALTY is set. Late work will be marked as if on time.');
  }
  if (cases.length * settings.limits.cpuSeconds > GRADESCOPE_SECONDS / 2) {
    warn(
      "warning: a program that never ends may outlast Gradescope's ten minutes. Raise its timeout, or lower cpuSeconds.",
    );
  }
}
