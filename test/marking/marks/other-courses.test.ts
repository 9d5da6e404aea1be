import { describe, expect, it } from 'vitest';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { gradescopeResults } from '../../../marking/lms/gradescope-results.ts';
import { mergeDownload } from '../../../marking/marks/merging/merge.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { workOutMarks } from '../../../marking/marks/work-out-marks.ts';
import { findingsText } from '../../../views/marks/findings/findings-text.ts';
import { feedbackPage } from '../../views/html/pages.ts';
import { recordOf, runOf, sourceOf, workOf } from './records.ts';

const course = resolveCourse({ task: 'solve', program: { file: 'Board.java', boardFile: 'grid.txt', sizeLine: true } });
const stored = runOf(1, { course });
const run = {
  ...stored,
  cases: stored.cases.map((each) => ({ ...each, board: 'ABC\nDEF\n' })),
  provided: [{ file: 'Dictionary.java', source: '' }],
};

const inJava = { wantedFile: 'Board.java', files: ['Board.java'], source: sourceOf('class Board {}', 'Board.java') };

function marked(fields: Partial<StudentRecord>) {
  const marks = workOutMarks('run', run, [recordOf('ann', ['wrong'], fields)], () => undefined);
  const student = marks.students[0]!;
  const texts = () => [
    feedbackPage(marks, student).replace(/^.*<main/s, ''),
    findingsText(marks, student, 'instructor'),
    JSON.stringify(gradescopeResults(marks, student, { points: 100, hideCases: false })),
  ];
  return { student, texts };
}

describe("a student of another course than the exam's", () => {
  it("breaks the rule on the file's name by that course's name", () => {
    expect(marked(inJava).student.violations).toEqual([]);
    const { student, texts } = marked({ ...inJava, source: sourceOf('', 'board.java') });
    expect(student.violations).toMatchObject([{ message: 'The file is called "board.java", not "Board.java".' }]);
    for (const text of texts()) expect(text).not.toMatch(/\bexam\b|boggle\.c|board\.txt|words\.txt/i);
  });

  it('is shown the case as the program got it, and each file that was built', () => {
    const headers = [sourceOf('final class Die {}', 'Die.java'), sourceOf('', 'Dictionary.java')];
    const [page, terminal, results] = marked({ ...inJava, source: { ...inJava.source, headers } }).texts();
    expect(page).toContain('<figcaption>grid.txt</figcaption><pre>2 3\nABC\nDEF\n</pre>');
    expect(results).toContain('grid.txt:\\n2 3\\nABC');
    expect(page).toContain('<b>final</b> <b>class</b> Die');
    expect(terminal).toContain('Die.java:\n  1 | final class Die {}');
    expect(`${page}${terminal}`).not.toContain('Dictionary.java');
  });

  it('is told what was wanted', () => {
    const [page] = marked({ ...inJava, source: undefined, files: [] }).texts();
    expect(page).toContain('a Java source file called <code>Board.java</code>');
  });

  it('is reviewed for an unread program, but not for a test or a copy of a provided file', () => {
    const files = ['Board.java', 'BoardTest.java', 'Dictionary.java', 'Board2.java'];
    expect(marked({ ...inJava, files }).student.review).toContainEqual({
      reason: 'unread-file',
      message: 'Board.java was built without Board2.java.',
    });
  });

  it.each([{ source: undefined, files: ['Board.java'] }, {}])(
    'gets no mark, and not 0, while the stored work is what was found for another course: %j',
    (fields) => {
      const message = expect.stringContaining('was to be boggle.c, and now it is Board.java');
      expect(marked(fields).student).toMatchObject({ status: 'error', mark: null, message });
    },
  );
});

describe('the same download, read again for another course', () => {
  const header = sourceOf('', 'trie.h');
  const inC = (...headers: (typeof header)[]) => ({
    files: ['trie.h', 'trie.c', 'boggle.c'],
    source: { ...sourceOf(''), headers },
  });

  it.each([
    [{ source: undefined, files: ['Board.java'] }, inJava],
    [inC(header), inC(sourceOf('', 'trie.c'), header)],
  ])('changes nobody’s lateness: %j', (before, after) => {
    for (const flaggedLate of [true, false]) {
      const stored = recordOf('ann', [], { ...before, flaggedLate });
      const { records } = mergeDownload([stored], [workOf('ann', after)], !flaggedLate);
      expect(records).toMatchObject([{ flaggedLate, source: after.source }]);
    }
  });
});
