import { courseOf } from '../../assignment/course.ts';
import { languages } from '../../assignment/languages.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import type { Exam } from '../../marking/exam.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import { readRun } from '../../pipeline/mark/stored/records.ts';
import { readExam } from '../cases/read-exam.ts';
import { type Operation, withStore } from '../operation.ts';
import { reporterFor } from '../reporter.ts';
import { examChanges } from './exam-changes.ts';

/** By its files alone, so that a case is still known after a change of rules or wording. */
const contentOf = ({ board, words }: { board: string; words: string }): string => JSON.stringify([board, words]);

export async function foldersWithCasesOf(
  operation: Operation,
  name: string,
  folders: readonly string[],
): Promise<string[]> {
  const run = await withStore(operation, { catchUp: false }, ({ store }) => readRun(store.bucket, name));
  if (!run) return [];
  const found: string[] = [];
  for (const folder of folders) {
    try {
      const exam = await readExam(folder, reporterFor({}), run.record);
      if (casesKept(run.record, exam) > run.record.cases.length / 2) found.push(folder);
    } catch (error) {
      // A folder with a fault could not mark the run.
      if (!(error instanceof GraderError)) throw error;
    }
  }
  return found;
}

function casesKept(run: RunRecord, { cases }: Exam): number {
  const held = new Set(cases.map(contentOf));
  return run.cases.filter((each) => held.has(contentOf(each))).length;
}

/** Why this seems to be another assignment than the run's, and not an edit of it. */
export function doubtsAbout(run: RunRecord | undefined, exam: Exam): string[] {
  if (!run) return [];
  const doubts: string[] = [];
  const [before, after] = [run, exam].map(({ settings }) => languages[courseOf(settings).program.language].name);
  if (before !== after) doubts.push(`It is for ${after}, and the run is in ${before}.`);
  const kept = casesKept(run, exam);
  if (kept <= run.cases.length / 2 || kept < exam.cases.length / 2) {
    doubts.push(
      `It holds ${kept} of the run's ${plural(run.cases.length, 'case')}, and has ${exam.cases.length} in all.`,
    );
  }
  return doubts;
}

export interface ComparedCases {
  /** Why the folder could mark nobody. The lists are then empty, as they are if the run has not been marked. */
  readonly fault?: string;
  /** How the cases and settings differ from the run's. */
  readonly examChanges: readonly string[];
  /** Why it seems to be another assignment than the run's. */
  readonly doubts: readonly string[];
}

export async function compareCases(operation: Operation, name: string, folder: string): Promise<ComparedCases> {
  const run = await withStore(operation, { catchUp: false }, ({ store }) => readRun(store.bucket, name));
  try {
    const exam = await readExam(folder, reporterFor({}), run?.record);
    return { examChanges: examChanges(run?.record, exam), doubts: doubtsAbout(run?.record, exam) };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return { fault: error.message, examChanges: [], doubts: [] };
  }
}
