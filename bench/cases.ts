import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin } from './measure.ts';

export const CASES = 20;

/** Generated cases, from as many seeds as it takes. */
export function writeCases(folder: string, assignment: string): void {
  for (let seed = 1, count = 0; count < CASES; seed++) {
    execFileSync(process.execPath, [bin, 'generate', 'set', '--seed', String(seed)], { cwd: folder, stdio: 'ignore' });
    const cases = readdirSync(join(folder, 'set'), { withFileTypes: true }).filter((each) => each.isDirectory());
    for (const { name } of cases.slice(0, CASES - count)) {
      cpSync(join(folder, 'set', name), join(folder, 'cases', `${++count}-${name}`), { recursive: true });
    }
    rmSync(join(folder, 'set'), { recursive: true });
  }
  writeFileSync(join(folder, 'cases', 'assignment.yaml'), assignment);
}
