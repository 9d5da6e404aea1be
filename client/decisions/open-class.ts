// A class as a decision needs it: everyone's record, and the mark of only those whom it is for.

import { withDisplayNames } from '../../marking/marks/display-names.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { markInClass } from '../../pipeline/mark/decisions/mark-in-class.ts';
import type { Subject } from '../../pipeline/mark/decisions/plan-change.ts';
import { readMarking, recordsOf, type StoredMarking } from '../../pipeline/mark/stored/records.ts';
import type { Store } from '../../pipeline/stores.ts';
import { currentIndex } from '../class/class-index/current-index.ts';
import type { RememberedIndexes } from '../class/class-index/remembered-indexes.ts';
import { rowsNeededBy } from '../class/class-index/student-rows.ts';
import { noSuchMarkedRun } from '../marks/marks.ts';

/** What the last call found. Each part is checked against the store before it is used again. */
export interface Memory {
  stored?: StoredMarking;
  readonly indexes: RememberedIndexes;
}

export interface NamedRecord {
  readonly displayName: string;
  readonly record: StudentRecord;
}

export interface OpenClass {
  readonly name: string;
  readonly run: RunRecord;
  readonly students: readonly NamedRecord[];
  subjectOf(student: NamedRecord): Promise<Subject>;
  reopen(): Promise<OpenClass>;
}

export async function openClass(store: Store, name: string, memory: Memory): Promise<OpenClass> {
  const stored = await readMarking(store, name, memory.stored);
  memory.stored = stored;
  if (!stored.run) throw await noSuchMarkedRun(store, name);
  const run = stored.run.record;
  const records = recordsOf(stored);

  async function subjectOf({ record }: NamedRecord): Promise<Subject> {
    const rows = (await rowsNeededBy(store, name, [record])).byPath;
    return {
      record,
      markWith: (overrides) => markInClass({ name, run, records, rows }, { ...record, overrides }),
    };
  }

  return { name, run, students: withDisplayNames(records), subjectOf, reopen: () => openClass(store, name, memory) };
}

/** Whose programs each student's is like, by folder, as the class's list shows it. */
export async function similarByFolder(store: Store, name: string, memory: Memory): Promise<Map<string, string[]>> {
  const index = await currentIndex(store, name, { index: memory.indexes.get(name) });
  memory.indexes.set(name, index);
  return new Map(index.students.map(({ folder, listed }) => [folder, listed.similar.map(({ student }) => student)]));
}
