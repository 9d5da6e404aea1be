import { expect, it } from 'vitest';
import { cases, madeUpClass, runOf, skilledClass, skilledStudentOf, studentOf, wrong } from './made-up-class.ts';
import { classPage } from './pages.ts';
import { textOf } from './text-of.ts';

it('sums up the marks without the student who could not be marked', () => {
  // The marks are 0, 0, 40, 75, 100 and 100.
  const page = classPage(madeUpClass);
  expect(textOf(page)).toContain('Students 7 Mean 52.5 Median 57.5 Full marks 2 Late 2 1 student could not be marked');
  const bins = [...page.matchAll(/aria-label="\d+[^":]*: (\d+)"/g)].map(([, count]) => Number(count));
  expect(bins).toEqual([2, 0, 0, 0, 1, 0, 0, 1, 0, 0, 2]);
});

it('ranks the mistakes, and the cases among the programs that ran', () => {
  const text = textOf(classPage(madeUpClass));
  expect(text).toMatch(
    /Commonest mistakes Wraps around the edges 2 student-042 .* Never moves diagonally 1 student-042 Flagged/,
  );
  expect(text).toMatch(
    /Pass rate by case diagonal-steps 50% Passed by 2 of 4\..* cell-reuse 75% .* straight-steps 100% /,
  );
});

it('does not round one failure in 300 up to 100%', () => {
  const students = Array.from({ length: 299 }, (_, i) => studentOf(`student-${i}`));
  expect(textOf(classPage(runOf([...students, madeUpClass.students[5]!])))).toContain('edges 99%');
});

it('warns of late work only while no penalty is set', () => {
  expect(textOf(classPage(madeUpClass))).toContain('2 students handed in late, and no late penalty is set');
  expect(classPage(runOf([...madeUpClass.students], { latePenalty: 0 }))).not.toContain('no late penalty');
});

it('copes with a class in which nothing ran', () => {
  for (const students of [[], [madeUpClass.students[4]!]]) {
    const text = textOf(classPage(runOf(students)));
    expect(text).toContain('Mean – Median –');
    expect(text).not.toMatch(/NaN|undefined|Infinity/);
  }
});

it('shows a diff for every failed case, but fewer lines of each when there are many', () => {
  const long = { ...wrong, differences: Array(5).fill(wrong.differences[0]) };
  const linesShown = (failed: number) => {
    const student = studentOf('a', { results: Array(failed).fill(long), cases: failed });
    return classPage({ ...runOf([student]), cases: Array(failed).fill(cases[0]) }).split('Line 9').length - 1;
  };
  expect([linesShown(2), linesShown(30)]).toEqual([10, 30]);
});

it('shows beside each mark the parts that lost points, under either scheme', () => {
  const bySkill = textOf(classPage(skilledClass));
  expect(bySkill).toContain('student-011 tracing 25 of 40: never moves diagonally 85 board 10 of 10');
  expect(bySkill).toContain('student-012 form -10: prints a space at the end of a line 90');
  expect(bySkill).toContain('crash -5: crashes; total 0 of 10: not assessed: no total was printed 65');
  expect(textOf(classPage(madeUpClass))).toContain(
    'student-042 cases 75 of 100: passes 6 of 8 cases; Never moves diagonally; Wraps around the edges 75',
  );
});

it('puts the skills that were not assessed together beside the mark, and gives each reason in the whole sum', () => {
  const scoring = { earned: 0, reason: 'not assessed: no verdicts' };
  const total = { earned: 0, reason: 'not assessed: no scores' };
  const text = textOf(classPage(runOf([skilledStudentOf('a', { scoring, total })], { scheme: 'skills' })));
  expect(text).toContain('a 2 skills 0 of 20: not assessed: no verdicts 80');
  expect(text).toContain('scoring 0 of 10 not assessed: no verdicts total 0 of 10 not assessed: no scores');
});

it('lists who needs review, and why, before the charts', () => {
  expect(textOf(classPage(skilledClass))).toContain(
    'For review: 1 student student-013 unexplained No known mistake explains the output. ' +
      'similar The program is much like that of student-011. tracing 20 of 40: rejects some words that can be traced; ' +
      'crash -5: crashes; total 0 of 10: not assessed: no total was printed 65 Marks',
  );
  expect(classPage(runOf([studentOf('a')]))).toContain('No student is listed for review.');
});

it('folds the end of a long review list away, and leaves nobody out', () => {
  const review = [{ reason: 'low', message: 'It gets 0.' }] as const;
  const page = classPage(runOf(Array.from({ length: 40 }, (_, i) => studentOf(`s${i}`, { review }))));
  const list = page.slice(page.indexOf('id="review"'), page.indexOf('<h2>Marks'));
  expect(textOf(list)).toContain('s14 low It gets 0. 100 And 25 more s15');
  expect(new Set(list.match(/#student-\d+/g)).size).toBe(40);
});

it('shows how the programs that ran did on each skill, and only when marks are by skill', () => {
  const notRun = skilledStudentOf('z', { tracing: { earned: 0, reason: 'not assessed: not run' } }, [], {
    results: [],
  });
  const text = textOf(classPage({ ...skilledClass, students: [...skilledClass.students, notRun] }));
  // 40 + 25 + 40 + 20 of 160, and 30 of 40.
  expect(text).toMatch(/tracing 78% [^%]* Lost points: 2 student-011 student-013 no-reuse 100%/);
  expect(text).toMatch(/total 75% [^%]* Not assessed: 1 student-013 The share/);
  expect(classPage(madeUpClass)).not.toContain('Credit by skill');
});

it('warns of a skill that the cases cannot assess, and lists nobody as having lost it', () => {
  const reason = 'no case has a short word';
  const skills = [{ id: 'length', earned: 0, outOf: 0, assessed: false, reason }] as const;
  const run = runOf([studentOf('a', { skills })], { scheme: 'skills' });
  const text = textOf(classPage({ ...run, skillGaps: [{ id: 'length', reason, leftOut: true }] }));
  expect(text).toContain(`The other skills share their weight. audit --fix adds cases. length: ${reason}`);
  expect(text).not.toContain('Not assessed');
});

it.each([madeUpClass, skilledClass])('never calls its reader "you" ($settings.scheme)', (run) => {
  const text = textOf(classPage(run));
  expect(text).toContain('The program never moves diagonally: it rejected MASHED');
  expect(text).not.toMatch(/\byou(r|rs)?\b/i);
});

it("shows each student's source and headers, and says when the file was replaced by hand", () => {
  const headers = [{ file: 'grid.h', source: 'extern grid_t grid' }];
  const program = { file: 'boggle.c', source: 'static grid_t copy', compiler: 'cc', log: '', headers };
  const text = textOf(classPage(runOf([studentOf('a', { program, replacedByHand: true })])));
  expect(text).toContain('Source: boggle.c static grid_t copy Source: grid.h extern grid_t grid');
  expect(text).toContain('The file was replaced by hand.');
});
