import { GraderError } from '../../engine/grader-error.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { withSimilarPrograms } from '../../marking/similar/with-similar-programs.ts';
import { prefixes } from '../../pipeline/keys.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { readMarking, recordsOf } from '../../pipeline/mark/stored/records.ts';
import { byPath } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { mostlyZeros } from '../../views/marks/mostly-zeros.ts';
import { checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { MarksOptions } from '../options.ts';
import { checkFeedbackOptions, checkStudent, displayNameOf, handBack, handBackOne } from './hand-back.ts';

export async function marks(operation: Operation, name: string, options: MarksOptions): Promise<MarkedRun> {
  checkTexts({ run: name });
  checkStudent(options.student);
  if (options.student === undefined) checkFeedbackOptions(options);
  const { marked, records } = await withStore(operation, {}, async ({ store }) => {
    const stored = await readMarking(store, name);
    if (!stored.run) throw await noSuchMarkedRun(store, name);
    const rows = await byPath(store.table.query(name));
    const records = recordsOf(stored);
    return { records, marked: withSimilarPrograms(marksOf(name, stored.run.record, records, rows)) };
  });
  if (options.student !== undefined) {
    return handBackOne(marked, displayNameOf(options.student, records), options, operation.reporter);
  }
  await handBack(marked, options, operation.reporter);
  operation.reporter.closeWith(...mostlyZeros(marked));
  return marked;
}

async function noSuchMarkedRun(store: Store, name: string): Promise<GraderError> {
  const folders = await store.bucket.children(prefixes.marking);
  const others = folders.filter((folder) => folder !== `${name}/`).map((folder) => `"${folder.slice(0, -1)}"`);
  const message = `${store.name} has no marked run called "${name}". It has: ${others.join(', ') || 'none'}.`;
  return new GraderError('not-found', message);
}
