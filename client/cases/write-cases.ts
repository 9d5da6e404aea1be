import { randomInt } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { wholeNumber } from '../../cli/options.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';
import { generateCases } from '../../marking/cases/generate/generate-cases.ts';
import { defaultDictionaryPath } from '../assets.ts';

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same cases (default: a random one)').argParser(wholeNumber(0));

/** With a fixed default, any student could generate the exam. */
export const freshSeed = (): number => randomInt(1e12);

export const generated = (seed: number, repeats: boolean | undefined): Case[] =>
  generateCases({ seed, repeats, dictionary: readFileSync(defaultDictionaryPath(), 'utf8') });

export const filesOf = ({ board, words, report }: Case): [name: string, content: Uint8Array][] => [
  ['board.txt', Buffer.from(board)],
  ['words.txt', Buffer.from(words)],
  ['expected.txt', report],
];

/** Writes every case into a new folder of its own, or none of them. Nothing is overwritten. */
export function writeCases(root: string, cases: readonly Case[]): void {
  const made: string[] = [];
  try {
    mkdirSync(root, { recursive: true });
    for (const testCase of cases) {
      const folder = join(root, testCase.name);
      mkdirSync(folder);
      made.push(folder);
      for (const [name, content] of filesOf(testCase)) writeFileSync(join(folder, name), content);
    }
  } catch (error) {
    for (const folder of made) rmSync(folder, { recursive: true, force: true });
    throw new GraderError(
      'bad-input',
      `No case was written to ${root}: ${error instanceof Error ? error.message : error}`,
    );
  }
}
