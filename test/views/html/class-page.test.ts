import { expect, it } from 'vitest';
import { cases, madeUpClass, runOf, studentOf, wrong } from './made-up-class.ts';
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
