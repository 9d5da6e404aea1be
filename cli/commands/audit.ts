import type { Command } from 'commander';
import { type AuditFolderOptions, auditFolder } from '../../client/cases/audit.ts';
import { auditText } from '../../views/audit-text.ts';
import { indentedJson } from '../../views/columns.ts';
import { type Out, outOption, seedOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

type Options = AuditFolderOptions & Out & { readonly json?: boolean };

export function register(program: Command, terminal: Terminal): void {
  program
    .command('audit')
    .description('say which known mistakes a set of cases would miss')
    .argument('<cases>', 'the folder of cases')
    .option('--fix', 'add the fewest cases that make every known mistake lose marks')
    .option('--thorough', 'with --fix, also add cases for the rules that are never tried')
    .addOption(seedOption())
    .option('--repeats', 'the exam allows repeated letters on a board')
    .option('--json', 'print JSON')
    .addOption(outOption())
    .action(async (folder: string, options: Options) => {
      const { cases, found, added, canFix } = await auditFolder(folder, options, terminal.reporter);
      const text = options.json
        ? indentedJson({ formatVersion: 1, cases, ...found, added })
        : auditText(found, cases, added, canFix);
      await terminal.print(text, options.out);
    });
}
