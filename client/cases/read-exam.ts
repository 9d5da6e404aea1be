import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../../assignment/limits.ts';
import { defaultLimits } from '../../assignment/limits.ts';
import { defaultSettings, readSettings, type Settings, weightOf } from '../../assignment/settings.ts';
import { didYouMean } from '../../assignment/spelling.ts';
import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';
import type { RunRecord } from '../../marking/marks/student-record.ts';
import type { RunnerName } from '../../marking/runner.ts';
import { digestOf } from '../../pipeline/digest.ts';
import { readText } from '../marks/read-text.ts';
import { readCases } from './read-cases.ts';

/** A folder of cases, with its marking.json. */
export interface Exam {
  readonly cases: readonly Case[];
  readonly settings: Settings & { readonly limits: Limits };
}

/** A file beside the cases, in any letter case. */
export function fileBeside(folder: string, name: string): string | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const found = names.find((each) => each === name) ?? names.find((each) => each.toLowerCase() === name);
  const stem = name.replace(/\..*/, '.');
  const near = found ? undefined : names.find((each) => each.toLowerCase().startsWith(stem));
  if (near) warn(`warning: ${join(folder, near)} is not read. Only ${name} is.`);
  return found && join(folder, found);
}

/** A weight may outlive a case that the `earlier` marking had. Any other weight without a case is a slip. */
export async function readExam(folder: string, earlier?: RunRecord): Promise<Exam> {
  const cases = await readCases(folder);
  const file = fileBeside(folder, 'marking.json');
  const settings = file === undefined ? defaultSettings : readSettings(readText(file), file);
  const refuse = (cause: string): never => {
    throw new GraderError('bad-input', `${file ?? join(folder, 'marking.json')}: ${cause}`);
  };

  const names = cases.map(({ name }) => name);
  const known = [
    ...names,
    ...(earlier?.cases ?? []).map(({ name }) => name),
    ...Object.keys(earlier?.settings.weights ?? {}),
  ];
  for (const name of Object.keys(settings.weights)) {
    if (!known.includes(name)) refuse(`"${name}" has a weight, but no case has that name.${didYouMean(name, names)}`);
  }
  if (names.every((name) => weightOf(settings, name) === 0)) refuse('every case has a weight of 0.');

  const { cpuSeconds = defaultLimits.cpuSeconds } = settings.limits;
  const wallSeconds = (defaultLimits.wallSeconds * cpuSeconds) / defaultLimits.cpuSeconds;
  const limits = { ...defaultLimits, wallSeconds, ...settings.limits };
  for (const { name, report } of cases) {
    const needed = Math.ceil(report.length / 1024);
    if (needed >= limits.outputKiB)
      refuse(`the report of ${name} takes ${needed} KiB. Set limits.outputKiB well above that.`);
  }
  return { cases, settings: { ...settings, limits } };
}

export const caseDigest = ({ board, words, report }: Case): string =>
  digestOf(JSON.stringify([board, words, digestOf(report)]));

export const runRecordOf = ({ cases, settings }: Exam, runner: RunnerName): RunRecord => ({
  formatVersion: 1,
  runner,
  settings,
  cases: cases.map((each) => ({
    name: each.name,
    board: each.board,
    words: each.words,
    digest: caseDigest(each),
    report: new TextDecoder().decode(each.report),
  })),
});
