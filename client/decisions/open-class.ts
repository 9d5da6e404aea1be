// A class as a decision needs it: everyone's record, and the mark of only those whom it is for.
import { withDisplayNames } from '../../marking/marks/display-names.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { findSimilarPrograms, type SimilarInClass } from '../../marking/similar/with-similar-programs.ts';
import { digestOf } from '../../pipeline/digest.ts';
import { marksOf, resultsDigest } from '../../pipeline/mark/confirmation.ts';
import { markInClass } from '../../pipeline/mark/decisions/mark-in-class.ts';
import type { Subject } from '../../pipeline/mark/decisions/plan-change.ts';
import { readMarking, recordsOf, type StoredMarking } from '../../pipeline/mark/stored/records.ts';
import { byPath } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { noSuchMarkedRun } from '../marks/marks.ts';

/** What the last call found. Each part is checked against the store before it is used again. */
export interface Memory {
  stored?: StoredMarking;
  similar?: { readonly digest: string; readonly inClass: SimilarInClass };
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
  const { record: run, version } = stored.run;
  const records = recordsOf(stored);
  let inClass: SimilarInClass | undefined;

  function similarInClass(): SimilarInClass {
    const digest = digestOf(JSON.stringify([version, records.map(({ name, lms, source }) => [name, lms, source])]));
    if (memory.similar?.digest !== digest) {
      memory.similar = { digest, inClass: findSimilarPrograms(marksOf(name, run, records)) };
    }
    return memory.similar.inClass;
  }

  async function subjectOf({ displayName, record }: NamedRecord): Promise<Subject> {
    const isConfirmed = record.lastMark?.confirmed === resultsDigest(record);
    const rows = isConfirmed ? new Map() : await byPath(store.table.query(name, { prefix: `${record.folder}/` }));
    return {
      record,
      markWith: (overrides) => markInClass({ name, run, records, rows }, { ...record, overrides }),
      similar() {
        inClass ??= similarInClass();
        return inClass.get(displayName)?.similar ?? [];
      },
    };
  }

  return { name, run, students: withDisplayNames(records), subjectOf, reopen: () => openClass(store, name, memory) };
}
