import { readdirSync } from 'node:fs';
import type { Command } from 'commander';
import { weightOf } from '../../assignment/settings.ts';
import { readExam } from '../../client/cases/read-exam.ts';
import { freshSeed, generated, seedOption, writeCases } from '../../client/cases/write-cases.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { audit } from '../../marking/cases/audit/audit.ts';
import { fewestCases } from '../../marking/cases/audit/fewest-cases.ts';
import type { Case } from '../../marking/cases/case.ts';
import { auditText } from '../../views/audit-text.ts';
import { outOption } from '../options.ts';
import { print } from '../print.ts';

interface Options {
  fix?: boolean;
  thorough?: boolean;
  seed?: number;
  repeats?: boolean;
  json?: boolean;
  out?: string;
}

/** A case that marking.json has dropped exposes nothing. */
async function casesThatCount(folder: string): Promise<Case[]> {
  const { cases, settings } = await readExam(folder);
  return cases.filter(({ name }) => weightOf(settings, name) > 0);
}

function fix(folder: string, cases: readonly Case[], options: Options): Case[] {
  const taken = new Set(readdirSync(folder).map((name) => name.toLowerCase()));
  const pool = generated(options.seed ?? freshSeed(), options.repeats);
  const added = fewestCases(cases, pool, options.thorough ?? false).map((testCase) => {
    const wanted = testCase.name.replace(/^\d+/, 'added');
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}-${copy}`;
    return { ...testCase, name };
  });
  writeCases(folder, added);
  return added;
}

export function register(program: Command): void {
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
      if (options.thorough && !options.fix) throw new GraderError('usage', '--thorough goes with --fix.');
      const own = await casesThatCount(folder);
      const added = options.fix ? fix(folder, own, options) : [];
      const cases = [...own, ...added];
      const found = audit(cases, options);
      const names = added.map(({ name }) => name);
      const json = { formatVersion: 1, cases: cases.length, ...found, added: names };
      await print(
        options.json ? `${JSON.stringify(json, null, 2)}\n` : auditText(found, cases.length, names),
        options.out,
      );
    });
}
