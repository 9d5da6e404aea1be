import { withDisplayNames } from '../../marking/marks/display-names.ts';
import { isWaived } from '../../marking/marks/overrides/waivers.ts';
import { withSimilarPrograms } from '../../marking/similar/with-similar-programs.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { historyOf, revisionOf } from '../../pipeline/mark/decisions/revision.ts';
import { readMarking, recordsOf } from '../../pipeline/mark/stored/records.ts';
import { byPath } from '../../pipeline/row.ts';
import { shortSum } from '../../views/marks/short-sum.ts';
import { checkTexts } from '../check-options.ts';
import { checkStudent, displayNameOf } from '../marks/hand-back.ts';
import { noSuchMarkedRun } from '../marks/marks.ts';
import { type Operation, withStore } from '../operation.ts';
import type { ListedStudent, StudentInDetail } from './listed-student.ts';

function readClass(operation: Operation, name: string) {
  checkTexts({ run: name });
  return withStore(operation, { catchUp: false }, async ({ store }) => {
    const stored = await readMarking(store, name);
    if (!stored.run) throw await noSuchMarkedRun(store, name);
    const records = recordsOf(stored);
    const run = withSimilarPrograms(marksOf(name, stored.run.record, records, await byPath(store.table.query(name))));
    const recordOf = new Map(withDisplayNames(records).map(({ displayName, record }) => [displayName, record]));
    return { run, records, recordOf };
  });
}

export async function students(operation: Operation, name: string): Promise<ListedStudent[]> {
  const { run, recordOf } = await readClass(operation, name);
  return run.students.map((marked) => {
    const { student, status, late, mark, earned, review, similar, overrides } = marked;
    const record = recordOf.get(student);
    return {
      ...{ student, id: marked.lms.id, status, late, mark, earned, review, similar, overrides },
      mistakes: marked.diagnoses.map(({ id }) => id),
      brokenRules: [...new Set(marked.violations.map(({ rule }) => rule))].filter((rule) => !isWaived(marked, rule)),
      why: shortSum(marked).join('; '),
      revision: record ? revisionOf(record, marked) : '',
    };
  });
}

export async function studentInDetail(operation: Operation, name: string, who: string): Promise<StudentInDetail> {
  checkStudent(who);
  const { run, records, recordOf } = await readClass(operation, name);
  const displayName = displayNameOf(who, records);
  const record = recordOf.get(displayName);
  const student = run.students.find((each) => each.student === displayName);
  if (!record || !student) throw new Error(`${displayName} has no mark.`);
  const shown = new Set([displayName, ...student.similar.map((other) => other.student)]);
  return {
    run: { ...run, students: run.students.filter((each) => shown.has(each.student)) },
    student,
    revision: revisionOf(record, student),
    history: historyOf(record, displayName),
  };
}
