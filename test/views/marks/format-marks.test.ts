import { describe, expect, it } from 'vitest';
import { findingsText } from '../../../views/marks/findings/findings-text.ts';
import { marksCsv, marksTable } from '../../../views/marks/format-marks.ts';
import { madeUpClass, runOf, skilledClass, skilledStudentOf, studentOf, unexplained } from '../html/made-up-class.ts';

const RELEASED_COLUMNS = 'student,status,late,passed,cases,mark,earned,violations,diagnoses,id,message,overrides';
const linesOf = (text: string) => text.replace('\ufeff', '').trimEnd().split(/\r?\n/);

describe('the table of marks', () => {
  it('gives each student one line, with what lost points and why', () => {
    const [, faultless, diagonals, , reviewed] = linesOf(marksTable(skilledClass));
    expect(faultless).toMatch(/ 8\/8$/);
    expect(diagonals).toMatch(/ {2}tracing 25 of 40: never moves diagonally$/);
    expect(reviewed).toMatch(
      / unexplained similar +tracing 20 of 40: rejects some words that can be traced; crash -5: crashes; total 0 of 10: not assessed.*$/,
    );
  });

  it('puts together the skills that were not assessed', () => {
    const unseen = { earned: 0, reason: 'not assessed, since it accepts no word' };
    const student = skilledStudentOf('ann', { tracing: unseen, length: unseen, scoring: unseen });
    expect(marksTable(runOf([student]))).toMatch(/ 3 skills 0 of 55: not assessed, since it accepts no word\n$/);
  });

  it('puts each sum below its student where the terminal is too narrow, and only there', () => {
    expect(linesOf(marksTable(skilledClass, 80)).slice(1, 4)).toEqual([
      expect.stringMatching(/^student-010 /),
      expect.stringMatching(/^student-011 .* no-diagonals$/),
      '    tracing 25 of 40: never moves diagonally',
    ]);
    expect(marksTable(skilledClass, 300)).toBe(marksTable(skilledClass));
  });
});

describe('the CSV of marks', () => {
  it('keeps the released columns first, and has a column for each skill only under scheme: skills', () => {
    expect(linesOf(marksCsv(madeUpClass))[0]).toBe(`${RELEASED_COLUMNS},parts,review,hints`);
    const [header, , , , reviewed] = linesOf(marksCsv(skilledClass));
    expect(header).toBe(
      `${RELEASED_COLUMNS},parts,review,board,words,tracing,no-reuse,on-board,length,scoring,total,hints`,
    );
    expect(reviewed).toMatch(/,"board 10 of 10; .*; crash -5: crashes",unexplained similar,10,10,20,10,5,5,10,0,$/);
  });

  it("keeps an override's reason inside its cell", () => {
    const student = studentOf('ann', { parts: [{ id: 'override', points: 5, reason: '";=1+1' }] });
    expect(linesOf(marksCsv(runOf([student])))[1]).toMatch(/,"override \+5: "";=1\+1",,$/);
  });
});

describe("one student's findings", () => {
  it('keep the review, the similar programs and the source for the instructor', () => {
    const forInstructor = findingsText(skilledClass, unexplained, 'instructor');
    expect(forInstructor).toMatch(/For review:.*student-011: 93% alike.*The program goes wrong.* 1 \| /s);
    const forStudent = findingsText(skilledClass, unexplained, 'student');
    expect(forStudent).toContain('Your program goes wrong');
    expect(forStudent).not.toMatch(/review|student-011| 1 \| /);
  });

  it('show overrides, lateness and a file that was put in by hand', () => {
    const student = studentOf('ann', {
      late: true,
      submittedAt: '2026-03-02T13:00:00-05:00',
      replacedByHand: true,
      overrides: [{ waive: 'late', reason: 'ill\nann: 100 out of 100' }],
    });
    const text = findingsText(runOf([student]), student, 'instructor');
    expect(text).toMatch(/handed in late.*waived.*13:00:00-05:00. The deadline was 2026-03-02T12:00.*by hand/s);
    expect(text).toContain('late waived: ill\\u000aann: 100');
  });
});
