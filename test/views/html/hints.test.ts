import { describe, expect, it } from 'vitest';
import { fix, hinted, hintedClass, mended, mendedForNothing } from './hinted-class.ts';
import { nasty, program, studentOf } from './made-up-class.ts';
import { classPage, feedbackPage } from './pages.ts';
import { textOf } from './text-of.ts';

const feedback = (student, options?) => feedbackPage(hintedClass, student, options);
const countOf = (text: string, piece: string) => text.split(piece).length - 1;
const matches = (page: string, pattern: RegExp) => [...page.matchAll(pattern)].map(([, found]) => found);

describe('hints on a feedback page', () => {
  it('are listed above the cases, in their order, with code set as code', () => {
    const page = feedback(hinted);
    expect(textOf(page)).toMatch(/In your source Fix On line 7.* Crash .* Warning .* Waits for input .* Cases /);
    expect(page).toContain('change <code>i &lt;= 4</code> to <code>i &lt; 4</code>.');
  });

  it('are shown again below their lines, each in its own file', () => {
    const [, own, header] = feedback(hinted).split('<summary>Source: ');
    expect(own).toMatch(/<mark id="line-7">.*i &lt;= .*<\/mark>\n<small[^\n]*Fix:/);
    expect(own).not.toContain('Warning:');
    expect(header).toMatch(/scanf.*<\/mark>\n<small[^\n]*Warning:/);
  });

  it('keep the text of a message and the name of a file as text', () => {
    const headers = [{ file: nasty, source: 'int x;' }];
    const hints = [{ kind: 'warning' as const, line: 1, file: nasty, message: `\`${nasty}\` ${nasty} \`` }];
    expect(feedback(studentOf('a', { program: { ...program, headers }, hints }))).not.toContain('<img');
  });

  it.each([
    ['past the end of the file', { line: 5000 }],
    ['in the part of a long file that is left out', { line: 1800 }],
    ['in a file that is not there', { file: 'gone.h' }],
  ])('have no link to a line %s', (_, place) => {
    const long = { ...program, source: 'x;\n'.repeat(2000) };
    const page = feedback(studentOf('a', { program: long, hints: [{ ...fix, ...place }] }));
    expect(page).toContain('The program then passes');
    expect(page).not.toContain('href=');
  });

  it('give only their summaries where the cases are hidden', () => {
    const page = feedback(hinted, { hideCases: true });
    expect(page).toContain('Line 8 reads outside');
    expect(page).not.toContain('MASHED');
  });

  it('leave no trace where there are none', () => {
    expect(feedback(studentOf('a')).split('<body>')[1]).not.toMatch(/In your source|annotated| open>/);
  });
});

describe('a mended program on a feedback page', () => {
  it('has its own results, and says what share of them counts', () => {
    const text = textOf(feedback(mended));
    expect(text).toMatch(/did not compile as it was handed in.*earns 85, and a mended program gets 70% of that/);
    expect(text).toContain('These are the results of the mended program.');
    expect(text).not.toContain('could not be run');
  });

  it.each([
    ['with its hint', mended],
    ['without hints', { ...mended, hints: [] }],
  ])('shows each edit once in the list and once at its line, %s', (_, student) => {
    expect(countOf(feedback(student), 'On line 15, change the path')).toBe(2);
  });

  it('is not praised for reports that only the mended program printed', () => {
    const student = studentOf('a', { mended: mended.mended });
    expect(feedback(student)).not.toContain('Your program printed the right report');
  });

  it('shows edits that earn nothing, but not what they would have earned', () => {
    const text = textOf(feedback(mendedForNothing));
    expect(text).toMatch(/earn no marks, since this assignment gives no credit.*On line 14, add/);
    expect(text).not.toContain('87.25');
  });
});

describe('the class page', () => {
  const page = classPage(hintedClass);

  it("leads each hint's link to that student's own line", () => {
    const ids = matches(page, / id="([^"]+)"/g);
    const links = matches(page, /href="#([^"]*line[^"]*)"/g);
    expect(new Set(ids).size).toBe(ids.length);
    expect(links).toEqual(expect.arrayContaining(['student-1-line-14', 'student-2-line-14']));
    expect(ids).toEqual(expect.arrayContaining(links));
  });

  it('counts mended programs among those that ran, and says so', () => {
    expect(countOf(page, '3 programs that ran, 1 of them after mending')).toBe(2);
    expect(textOf(page)).toContain('Did not compile 2 student-021 student-022 Marked after mending 1 student-021');
  });

  it('labels the reasons for review, and says what a mended program would have earned', () => {
    expect(textOf(page)).toMatch(/student-021 mended .* could be mended .* unstable result /);
    expect(page).toContain('The mended program would have earned 87.25.');
  });
});
