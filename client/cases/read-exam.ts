import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { limitsWith } from '../../assignment/limits.ts';
import { defaultSettings, readSettings, weightOf } from '../../assignment/settings.ts';
import { didYouMean } from '../../assignment/spelling.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { Exam } from '../../marking/exam.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import { warning } from '../../views/notice.ts';
import { readInstructorsFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';
import { readCases } from './read-cases.ts';

/** A file beside the cases, in any letter case. Of two, the one in lower case is read. */
export function fileBeside(folder: string, name: string, reporter: Reporter): string | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const spellings = names.filter((each) => each.toLowerCase() === name);
  const found = spellings.includes(name) ? name : spellings[0];
  for (const twin of spellings.filter((each) => each !== found)) {
    reporter.tell(warning(`${join(folder, twin)} is not read. Only ${found} is.`));
  }
  return found === undefined ? undefined : join(folder, found);
}

/** `earlier` is the run that the exam is for, where that has been marked before. */
export async function readExam(folder: string, reporter: Reporter, earlier?: RunRecord): Promise<Exam> {
  const cases = await readCases(folder, reporter);
  const file = fileBeside(folder, 'marking.json', reporter);
  const settings = file === undefined ? defaultSettings : readSettings(readInstructorsFile(file), file);
  const exam = { cases, settings: { ...settings, limits: limitsWith(settings.limits) } };

  const fault = faultInWeights(exam, earlier) ?? faultInLimits(exam);
  if (fault) throw inputError(file ?? join(folder, 'marking.json'), undefined, fault);
  return exam;
}

function faultInWeights({ cases, settings }: Exam, earlier: RunRecord | undefined): string | undefined {
  const names = cases.map(({ name }) => name);
  // A weight may outlive a case that the run had. Any other weight without a case is a slip.
  const former = earlier ? [...earlier.cases.map(({ name }) => name), ...Object.keys(earlier.settings.weights)] : [];
  const unknown = Object.keys(settings.weights).find((name) => !names.includes(name) && !former.includes(name));
  if (unknown !== undefined)
    return `"${unknown}" has a weight, but no case has that name.${didYouMean(unknown, names)}`;
  if (names.every((name) => weightOf(settings, name) === 0)) return 'every case has a weight of 0.';
  return undefined;
}

function faultInLimits({ cases, settings }: Exam): string | undefined {
  for (const { name, report } of cases) {
    const neededKiB = Math.ceil(report.length / 1024);
    if (neededKiB < settings.limits.outputKiB) continue;
    return `the report of ${name} takes ${neededKiB} KiB. Set limits.outputKiB well above that.`;
  }
  return undefined;
}
