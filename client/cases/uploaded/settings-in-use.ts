// `grade` and the unpacking of a zip store only what grading needs, so a run may lack the instructor's settings.
import { isDeepStrictEqual } from 'node:util';
import { GraderError } from '../../../engine/grader-error.ts';
import { allOf, plural } from '../../../engine/wording.ts';
import type { Exam } from '../../../marking/exam.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import { updatedRunRecord } from '../../../marking/marks/run-record.ts';
import { runRecordOf } from '../../../pipeline/mark/stored/exams.ts';
import { asStored } from '../../../pipeline/stored-json.ts';
import { info, type Notice, urgentWarning, warning } from '../../../views/notice.ts';

export interface SettingsInUse {
  /** The run of the cases. */
  readonly run: string;
  /** The files that they were read from. None means the defaults. */
  readonly files: readonly string[];
  /** False where an upload may have left some out. */
  readonly areWhole: boolean;
}

const ADVICE = 'To mark by your own, add --cases with a folder that holds the settings and no cases.';

export function settingsNotice({ run, files, areWhole }: SettingsInUse, exam: Exam): Notice {
  const cases = `The marks are by ${plural(exam.cases.length, 'case')} from the run "${run}"`;
  if (files.length === 0) {
    const lines = [
      `${cases}, which holds no settings.`,
      `The defaults are in use: ${summaryOf(exam)}.`,
      'An upload by grade leaves out marking.json, provided/, overrides.csv, and an assignment.yaml that is only about marks.',
      ADVICE,
    ];
    return urgentWarning(lines.join('\n  '));
  }
  const inUse = `${cases}, and by ${allOf(files)}: ${summaryOf(exam)}.`;
  if (areWhole) return info(inUse);
  return warning(
    `${inUse}\n  An upload by grade or in a zip leaves out marking.json, provided/ and overrides.csv.\n  ${ADVICE}`,
  );
}

/** The settings whose loss is hardest to see in a table of marks. */
function summaryOf({ settings, provided = [] }: Exam): string {
  const weights = Object.keys(settings.weights).length;
  return allOf([
    `scheme: ${settings.scheme ?? 'cases'}`,
    weights > 0 ? `weights for ${plural(weights, 'case')}` : 'equal weights',
    settings.deadline === undefined ? 'no deadline' : `the deadline ${settings.deadline}`,
    provided.length > 0 ? plural(provided.length, 'provided file') : 'no provided files',
  ]);
}

/** One emailed file would otherwise mark the whole class again, by whatever settings the upload happened to keep. */
export function refuseLosingSettings(
  { run, areWhole }: SettingsInUse,
  exam: Exam,
  earlier: RunRecord | undefined,
): void {
  if (areWhole || !earlier) return;
  const wanted = updatedRunRecord(earlier, runRecordOf(exam, earlier.runner));
  const setupOf = ({ settings, provided }: RunRecord): unknown => asStored({ settings, provided });
  if (isDeepStrictEqual(setupOf(wanted), setupOf(earlier))) return;
  const cause = `The class was marked by other settings or provided files than the run "${run}" holds, and its upload may have left yours out.`;
  throw new GraderError('conflict', `${cause} Nothing was changed. ${ADVICE}`);
}
