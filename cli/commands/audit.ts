import { type Command, Option } from 'commander';
import { type AuditFolderOptions, auditFolder } from '../../client/cases/audit.ts';
import { runnerNames } from '../../marking/runner.ts';
import { auditText } from '../../views/audit-text.ts';
import { indentedJson } from '../../views/columns.ts';
import { solutionText } from '../../views/solution-text.ts';
import { addCourseOptions, type Out, outOption, seedOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

type Options = AuditFolderOptions & Out & { readonly json?: boolean };

export function register(program: Command, terminal: Terminal): void {
  addCourseOptions(program.command('audit'))
    .description('say which known mistakes a set of cases would miss')
    .argument('<cases>', 'the folder of cases')
    .option('--fix', 'add the fewest cases that make every known mistake lose marks')
    .option('--thorough', 'with --fix, also add cases for the rules that are never tried')
    .addOption(seedOption())
    .option('--repeats', 'the exam allows repeated letters on a board')
    .option('--solution <file>', 'mark your own answer, and say which settings it follows')
    .addOption(new Option('--runner <runner>', 'with --solution, how to run it').choices(runnerNames))
    .option('--no-sandbox', 'with --solution, run it with your own rights')
    .option('--json', 'print JSON')
    .addOption(outOption())
    .action(async (folder: string, options: Options) => {
      const { cases, found, added, canFix, solution } = await auditFolder(folder, options, terminal.reporter);
      const text = options.json
        ? indentedJson({ formatVersion: 1, cases, ...found, added, solution })
        : auditText(found, cases, added, canFix) + (solution ? `\n${solutionText(solution)}` : '');
      await terminal.print(text, options.out);
    });
}
