import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { listCaseFolder } from '../../client/cases/read-cases.ts';
import { filesOf, freshSeed, generated, seedOption, writeCases } from '../../client/cases/write-cases.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural, visible } from '../../engine/wording.ts';
import type { Case } from '../../marking/cases/case.ts';
import { outOption } from '../options.ts';
import { print } from '../print.ts';

/** Whether the folder holds exactly these cases. Any others are refused, since they may have been marked with. */
async function holdsAlready(folder: string, cases: readonly Case[]): Promise<boolean> {
  const present = existsSync(folder) ? listCaseFolder(folder) : [];
  const entries = present.filter(({ path }) => /(^|\/)(board|words|expected)\.txt$/i.test(path));
  if (!entries[0]) return false;
  const due = new Map(
    cases.flatMap((each) => filesOf(each).map(([file, content]) => [`${each.name}/${file}`, content])),
  );
  let same = entries.length === due.size;
  for (const entry of entries) {
    const content = due.get(entry.path);
    same &&= entry.size === content?.length && Buffer.compare(await entry.read(), content) === 0;
  }
  if (same) return true;
  throw new GraderError(
    'bad-input',
    `${folder} already holds other cases, such as ${entries[0].path}, so nothing was written. ` +
      'Choose a new folder, or delete them first. To add to them, use `audit --fix`.',
  );
}

export function register(program: Command): void {
  program
    .command('generate')
    .description('write a set of exam cases that exposes every known mistake')
    .argument('<dir>', 'the folder for the cases')
    .addOption(seedOption())
    .option('--repeats', 'add boards with repeated letters')
    .addOption(outOption())
    .action(async (folder: string, options: { seed?: number; repeats?: boolean; out?: string }) => {
      const seed = options.seed ?? freshSeed();
      const cases = generated(seed, options.repeats);
      const present = await holdsAlready(folder, cases);
      if (!present) writeCases(folder, cases);
      const what = `${plural(cases.length, 'case')} from the seed ${seed}`;
      await print(
        present ? `${visible(folder)} already holds the ${what}.\n` : `Wrote ${what} to ${visible(folder)}.\n`,
        options.out,
      );
    });
}
