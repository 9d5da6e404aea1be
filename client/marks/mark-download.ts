import { plural } from '../../engine/wording.ts';
import { markRun } from '../../marking/marks/mark-student.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { mergeDownload } from '../../marking/marks/merge.ts';
import { applyOverrides, readOverrides } from '../../marking/marks/overrides.ts';
import { displayNames } from '../../marking/marks/student-record.ts';
import { doubtOf, loadRun, type StoredRun } from '../../pipeline/mark/stored-run.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../stores/store.ts';
import { changesOf } from '../../views/marks/summary.ts';
import { fileBeside, readExam } from '../cases/read-exam.ts';
import { submit } from '../pairs/submit.ts';
import { readRows } from '../pairs/wait-for-rows.ts';
import { markClass } from './mark-class.ts';
import { openDownload } from './open-download.ts';
import type { RunnerOptions } from './open-runner.ts';
import { readText } from './read-text.ts';

export interface MarkOptions extends RunnerOptions {
  readonly cases: string;
  readonly overrides?: string;
  readonly late?: boolean;
  readonly dryRun?: boolean;
  readonly timeout: number;
}

/** The whole of `mark`. `notes` are for the very end, where they will be read. */
export async function markDownload(
  store: Store,
  name: string,
  students: string,
  options: MarkOptions,
): Promise<{ marked: MarkedRun; notes: string[] }> {
  const earlier = await loadRun(store, name);
  const exam = await readExam(options.cases, earlier?.run);
  const file = options.overrides ?? fileBeside(options.cases, 'overrides.csv');
  const appeals = file === undefined ? undefined : readOverrides(readText(file), file);

  const stored = earlier?.records ?? [];
  const merged = mergeDownload(
    stored,
    await openDownload(
      students,
      stored.map((record) => record.name),
    ),
    options.late,
  );
  const applied = appeals && applyOverrides(merged.records, appeals);
  const marksOf = ({ run, records }: StoredRun, rows?: ReadonlyMap<string, Row>): MarkedRun =>
    markRun(name, run, records, doubtOf(name, run, rows));
  const before = earlier && byFolder(earlier, marksOf(earlier, await readRows(store.table.query(name))));

  const now = await markClass(store, { name, exam, earlier, records: applied?.records ?? merged.records }, options);
  const rows = options.dryRun ? undefined : await (await submit(store, name, [])).rows(options.timeout);
  const marked = marksOf(now, rows && new Map(rows.map((row) => [row.path, row])));

  if (applied?.refused.length) process.exitCode = 1;
  const notes = [
    merged.absent > 0 ? `Kept ${plural(merged.absent, 'student')} from an earlier download, whom this one lacks.` : [],
    before ? changesOf(before, byFolder(now, marked)) : [],
    [...merged.notes, ...(applied?.notes ?? [])].map((note) => `warning: ${note}`),
    applied?.refused.map((line) => `error: ${line}`) ?? [],
    options.dryRun ? 'This was a dry run: nothing was stored.' : [],
  ];
  return { marked, notes: notes.flat() };
}

function byFolder({ records }: StoredRun, { students }: MarkedRun): Map<string, MarkedStudent> {
  const folders = new Map(displayNames(records).map((student, index) => [student, records[index]?.folder]));
  return new Map(students.map((each) => [folders.get(each.student) ?? each.student, each]));
}
