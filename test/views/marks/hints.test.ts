import { describe, expect, it } from 'vitest';
import { gradescopeResults } from '../../../marking/lms/gradescope-results.ts';
import { findingsText } from '../../../views/marks/findings/findings-text.ts';
import { marksCsv, marksTable, studentMarks } from '../../../views/marks/format-marks.ts';
import { mostlyZeros } from '../../../views/marks/mostly-zeros.ts';
import { summaryOf } from '../../../views/marks/summary.ts';
import { fix, hinted, hintedClass, mended, mendedForNothing } from '../html/hinted-class.ts';
import { program, runOf, studentOf } from '../html/made-up-class.ts';

const inGradescope = (student, hideCases = false) =>
  gradescopeResults(hintedClass, student, { points: 100, hideCases });

describe.each([
  ['the terminal', (student) => findingsText(hintedClass, student, 'student')],
  ['Gradescope', (student) => inGradescope(student).output],
])('a student in %s', (_, show) => {
  it('sees the source line quoted below each hint that has one', () => {
    const text = show(hinted);
    expect(text).toContain(`  Fix: ${fix.message}\n      7 | for (int i = 0; i <= 4; i++) {\n`);
    expect(text).toContain('\n      grid.h:2 | static void size');
    expect(text).toMatch(/waits for the keyboard\.(\n\n|$)/);
  });

  it('gets control characters spelt out, and a long line cut', () => {
    const source = `\u001b[2J${'x'.repeat(5000)}`;
    const hints = [{ ...fix, line: 1, message: 'Remove `\u001b[2J`.\nMark: 100' }];
    const text = show(studentOf('a', { program: { ...program, source }, hints }));
    expect(text).toMatch(/Remove `\\u001b\[2J`\.\\u000aMark: 100\n +1 \| \\u001b\[2Jx{156}…/);
  });

  it('is told that the mended program was marked, with each edit once', () => {
    const text = show(mended);
    expect(text).toMatch(/did not compile.*marked the mended one.*gets 70% of that/s);
    expect(text.match(/On line 15, change the path/g)).toHaveLength(1);
    expect(text).not.toContain('would have earned');
  });

  it('is not told what edits that earn nothing would have earned', () => {
    expect(show(mendedForNothing)).toMatch(/earn no marks.*On line 14, add/s);
    expect(show(mendedForNothing)).not.toContain('87.25');
  });

  it('is told why the edits earn nothing', () => {
    const notCounted = { ...mended.mended!, counts: false };
    const breaksRule = { ...notCounted, brokenRules: ['struct'] };
    expect(show({ ...mendedForNothing, mended: breaksRule })).toContain('since the program breaks the rule on struct');
    expect(show(studentOf('a', { mended: notCounted }))).toContain('does no worse without them');
  });
});

describe('Gradescope', () => {
  it('scores a mended program, with tests that add up to the score', () => {
    const { score, tests } = inGradescope(mended);
    expect(score).toBe(59.5);
    expect(tests.reduce((sum, test) => sum + test.score, 0)).toBe(59.5);
  });

  it("gives a hint's summary where the cases are hidden", () => {
    const results = JSON.stringify(inGradescope(hinted, true));
    expect(results).toContain('Line 8 reads outside');
    expect(results).not.toContain('MASHED');
  });
});

describe('the instructor', () => {
  it('is told what a mended program would have earned', () => {
    expect(findingsText(hintedClass, mendedForNothing, 'instructor')).toContain('would have earned 87.25');
  });

  it('gets hints in JSON without their summaries, and with a file only where there is one', () => {
    const [{ hints }] = JSON.parse(JSON.stringify(studentMarks(hintedClass)));
    expect(hints.map((hint) => Object.keys(hint).join())).toEqual([
      'kind,line,message',
      'kind,line,message',
      'kind,line,file,message',
      'kind,line,message',
    ]);
  });

  it('gets the kinds and lines of hints in the last column of the CSV', () => {
    expect(marksCsv(hintedClass).split(/\r?\n/)[1]).toMatch(/,fix:7 crash:8 warning:grid\.h:2 reads-stdin$/);
  });

  it('sees in the table which skills a mended program lost', () => {
    expect(marksTable(hintedClass)).toMatch(/student-021 +compile-error +59.5 .*tracing 25 of 40.*mended -25.5/);
  });

  it('can tell in the summary who was mended, who could be, and whose result is unstable', () => {
    const text = JSON.stringify(summaryOf(hintedClass));
    expect(text).toContain('2 compile-error. Of these, 1 got a mark after mending.');
    expect(text).toContain('mended (marked after mending): student-021');
    expect(text).toContain('mended (could be mended, but gets no credit for it): student-022');
    expect(text).toContain('unstable (the result could differ on another machine): student-023');
  });

  it("is not told to blame the compiler for mended programs' zeros", () => {
    const late = { ...mended, mark: 0, late: true, latePenalty: 100 };
    expect(JSON.stringify(mostlyZeros(runOf([late, late])))).toContain('because they are late');
  });
});
