import type { MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { isWaived } from '../../../marking/marks/overrides/waivers.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import type { SimilarInClass } from '../../../marking/similar/with-similar-programs.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { revisionOf } from '../../../pipeline/mark/decisions/revision.ts';
import type { Saved } from '../../../pipeline/mark/stored/records.ts';
import { shortSum } from '../../../views/marks/short-sum.ts';
import type { ListedStudent } from '../listed-student.ts';
import type { IndexedStudent } from './class-index.ts';
import type { StudentRows } from './student-rows.ts';

export const workDigest = ({ folder, name, lms, source }: StudentRecord): string =>
  digestOf(JSON.stringify([folder, name, lms, source]));

export function indexStudent(
  marked: MarkedStudent,
  { record, version }: Saved<StudentRecord>,
  rows: StudentRows,
  similar: SimilarInClass,
): IndexedStudent {
  const { folder, name, lms } = record;
  return {
    folder,
    name,
    lms,
    version,
    work: workDigest(record),
    rows: rows.digests.get(folder),
    similarCount: similar.get(marked.student)?.count ?? 0,
    listed: listStudent(marked, record),
  };
}

function listStudent(marked: MarkedStudent, record: StudentRecord): ListedStudent {
  const { student, status, late, mark, earned, review, similar, overrides } = marked;
  const rules = new Set(marked.violations.map(({ rule }) => rule));
  return {
    student,
    id: marked.lms.id,
    status,
    late,
    mark,
    earned,
    review,
    similar,
    overrides,
    mistakes: [...new Set(marked.diagnoses.map(({ id }) => id))],
    brokenRules: [...rules].filter((rule) => !isWaived(marked, rule)),
    why: shortSum(marked).join('; '),
    revision: revisionOf(record, marked),
  };
}
