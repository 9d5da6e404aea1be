import { GraderError } from '../../engine/grader-error.ts';
import type { OverrideLine } from '../../marking/marks/overrides/read-overrides.ts';
import { readOverridesFile } from '../../pipeline/exam/read-overrides-file.ts';
import { planEnrolment } from '../../pipeline/mark/enrol.ts';
import { readMarking, recordsOf } from '../../pipeline/mark/stored/records.ts';
import { asFolder } from '../disk/folder.ts';
import { noSuchMarkedRun } from '../marks/marks.ts';
import { type Operation, withStore } from '../operation.ts';
import { type OverrideChange, overrideChanges } from './override-changes.ts';

export interface ComparedOverrides {
  /** Whose overrides would change if the run were marked again. */
  readonly changes: readonly OverrideChange[];
  /** Why the file cannot be read, or why some of its lines cannot be applied. */
  readonly faults: readonly string[];
}

export async function compareOverrides(operation: Operation, name: string, folder: string): Promise<ComparedOverrides> {
  let overrides: readonly OverrideLine[] | undefined;
  try {
    const file = asFolder(folder).findFile('overrides.csv', operation.reporter);
    overrides = file && readOverridesFile(file);
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return { changes: [], faults: [error.message] };
  }
  if (!overrides) return { changes: [], faults: [] };

  return withStore(operation, { catchUp: false }, async ({ store }) => {
    const earlier = await readMarking(store, name);
    if (!earlier.run) throw await noSuchMarkedRun(store, name);
    const plan = planEnrolment(recordsOf(earlier), { works: [], overrides });
    return { changes: overrideChanges({ earlier, plan }), faults: plan.refused };
  });
}
