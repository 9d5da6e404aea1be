// Once a class is settled, its marks are handed back and summed up. Until then it has no summary.

import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { groupBy } from '../../../marking/names.ts';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { digestOf } from '../../digest.ts';
import { marksByFolder, marksOf } from '../../mark/confirmation.ts';
import { keepMarks } from '../../mark/keep-marks.ts';
import { readRun, recordsOf } from '../../mark/stored/records.ts';
import { type RunSummary, runSummaryOf } from '../../summary/run-summary.ts';
import { keepSummary } from '../../summary/sum-up-run.ts';
import { spreadOf } from '../../summary/summarise.ts';
import { type HandBack, keepFiles, keepTotals } from './hand-back.ts';
import { type SettledClass, settledClass } from './settled-class.ts';

/** False for a run that is not marked from its inbox. */
export async function settleClass(handBack: HandBack, name: string): Promise<boolean> {
  const isOurs = async (): Promise<boolean> => (await readRun(handBack.store.bucket, name))?.record.fromInbox === true;
  if (!(await isOurs())) return false;

  // As in grading, whoever writes looks again.
  while (await bringInStep(handBack, name)) {
    if (await isOurs()) continue;
    // The run was deleted, and what was written may have landed after that.
    await keepFiles(handBack.store, name, new Map());
    await keepTotals(handBack, name, new Map());
    return false;
  }
  return true;
}

/** Says whether it changed anything. */
async function bringInStep(handBack: HandBack, name: string): Promise<boolean> {
  const { store } = handBack;
  const settled = await settledClass(store, name);
  if (!settled) return keepSummary(store.bucket, name, undefined);

  const { run, stored, rows } = settled;
  const records = recordsOf(stored);
  await keepMarks(store, name, stored, rows);
  const marked = withSimilarPrograms(marksOf(name, run, records, rows));
  // Cases that come before any student are not a class that has ended.
  const isEmpty = records.length === 0;
  const files = await keepFiles(store, name, isEmpty ? new Map() : handBack.filesOf(marked));
  const hasNewTotals = await keepTotals(handBack, name, marksByFolder(name, run, records, rows));
  // Last, so that whoever hears of it finds the rest.
  const summary = isEmpty ? undefined : summaryOf(settled, marked, files.digest);
  const hasNewSummary = await keepSummary(store.bucket, name, summary);
  return files.hasChanged || hasNewTotals || hasNewSummary;
}

function summaryOf({ reading, progress }: SettledClass, { run, students }: MarkedRun, filesDigest: string): RunSummary {
  const marks = students.flatMap(({ mark }) => mark ?? []);
  const statuses = [...groupBy(students, ({ status }) => status)].map(([status, some]) => [status, some.length]);
  const inbox = { files: reading.files, cases: reading.cases };
  return {
    ...runSummaryOf(run, progress),
    digest: digestOf(JSON.stringify([progress.digest, inbox, filesDigest])),
    class: {
      students: students.length,
      statuses: Object.fromEntries(statuses),
      marks: marks.length > 0 ? spreadOf(marks) : null,
      errors: reading.errors.length,
      inbox,
    },
  };
}
