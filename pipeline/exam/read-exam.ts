import { courseOf } from '../../assignment/course.ts';
import { type SettingFault, whyNoMarking } from '../../assignment/course-faults.ts';
import { limitsWith } from '../../assignment/limits.ts';
import { weightOf } from '../../assignment/settings.ts';
import { didYouMean } from '../../assignment/spelling.ts';
import type { Exam } from '../../marking/exam.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import { weightsInUse } from '../../marking/marks/sum/earned-by-skills.ts';
import { skillJudgeFor } from '../../marking/tasks/judge-attempts.ts';
import { readCases } from './cases/read-cases.ts';
import type { Folder } from './files/folder.ts';
import type { Listener } from './files/listener.ts';
import type { Assignment } from './read-assignment.ts';
import { readCourseDictionary } from './read-dictionary.ts';
import { type PresetFiles, readProvided } from './read-provided.ts';

export interface ExamSource {
  readonly folder: Folder;
  readonly assignment: Assignment;
  /** Where the dictionary and provided/ lie, if not with the cases. */
  readonly home?: Folder;
  readonly presetFiles: PresetFiles;
}

/** `earlier` is the run that the exam is for, where that has been marked before. */
export async function examFrom(source: ExamSource, listener: Listener, earlier?: RunRecord): Promise<Exam> {
  const { folder, home = folder, presetFiles } = source;
  const { settings, refuse } = source.assignment;
  const course = courseOf(settings);
  refuse(whyNoMarking(course));
  const dictionary = readCourseDictionary(home, course, listener);
  const cases = await readCases(folder, listener, { course, dictionary: dictionary?.words });
  const exam: Exam = {
    cases,
    settings: { ...settings, limits: limitsWith(settings.limits, course) },
    skillGaps: settings.scheme === 'skills' ? skillJudgeFor(cases, settings).gaps : undefined,
    dictionary: dictionary?.text,
    provided: readProvided(home, course, presetFiles, listener),
  };

  const fault = faultInWeights(exam, earlier) ?? faultInSkills(exam) ?? faultInLimits(exam);
  if (fault) refuse([fault]);
  return exam;
}

function faultInWeights({ cases, settings }: Exam, earlier: RunRecord | undefined): SettingFault | undefined {
  const names = cases.map(({ name }) => name);
  // A weight may outlive a case that the run had. Any other weight without a case is a slip.
  const former = earlier ? [...earlier.cases.map(({ name }) => name), ...Object.keys(earlier.settings.weights)] : [];
  const unknown = Object.keys(settings.weights).find((name) => !names.includes(name) && !former.includes(name));
  if (unknown !== undefined) {
    const cause = `"${unknown}" has a weight, but no case has that name.${didYouMean(unknown, names)}`;
    return { path: ['weights', unknown], cause };
  }
  if (names.some((name) => weightOf(settings, name) > 0)) return undefined;
  return { path: ['weights'], cause: 'every case has a weight of 0.' };
}

function faultInSkills(exam: Exam): SettingFault | undefined {
  if (exam.settings.scheme !== 'skills' || weightsInUse(exam).some((weight) => weight > 0)) return undefined;
  return { path: ['skills'], cause: 'every skill that these cases can assess has a weight of 0.' };
}

function faultInLimits({ cases, settings }: Exam): SettingFault | undefined {
  for (const { name, report } of cases) {
    const neededKiB = Math.ceil(report.length / 1024);
    if (neededKiB < settings.limits.outputKiB) continue;
    const cause = `the report of ${name} takes ${neededKiB} KiB. Set limits.outputKiB well above that.`;
    return { path: ['limits', 'outputKiB'], cause };
  }
  return undefined;
}
