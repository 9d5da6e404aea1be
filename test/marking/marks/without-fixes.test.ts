import { describe, expect, it } from 'vitest';
import { sourceNotes } from '../../../marking/marks/source-notes.ts';
import { withoutCases } from '../../../marking/marks/without-cases.ts';
import { withoutFixes } from '../../../marking/marks/without-fixes.ts';
import { crashHint, fix, hinted, hintedClass, mended } from '../../views/html/hinted-class.ts';
import { runOf, studentOf } from '../../views/html/made-up-class.ts';

const hidden = (student) => withoutFixes(runOf([student])).students[0]!;

describe('a run without its fixes', () => {
  it('holds no edit anywhere', () => {
    const edits = /`i < 4`|add `;`|change the path/;
    expect(JSON.stringify(hintedClass)).toMatch(edits);
    expect(JSON.stringify(withoutFixes(hintedClass))).not.toMatch(edits);
  });

  it("keeps a fix's line, and the other hints whole", () => {
    expect(hidden(hinted).hints).toEqual([
      { kind: 'fix', line: 7, message: 'A small change at line 7 makes the program pass every case.' },
      ...hinted.hints.slice(1),
    ]);
  });

  it('does not claim that one of several fixes is enough', () => {
    const [, second] = hidden(studentOf('a', { hints: [fix, { ...fix, line: 2, file: 'grid.h' }] })).hints;
    expect(second!.message).toMatch(/^A small change at line 2 of grid.h is one of 2 that together/);
  });

  it('does not claim that a mending edit passes the cases, and still shows it once', () => {
    expect(sourceNotes(hidden(mended)).map(({ message }) => message)).toEqual([
      'A small change at line 14 is needed to run the program.',
      'A small change at line 15 is needed to run the program.',
    ]);
  });

  it('keeps every mark and every part of it', () => {
    const pointsOf = ({ mark, parts }) => [mark, parts.map(({ id, points }) => [id, points])];
    expect(withoutFixes(hintedClass).students.map(pointsOf)).toEqual(hintedClass.students.map(pointsOf));
  });

  it('hides both the edit and the case, whichever is hidden first', () => {
    const run = runOf([studentOf('a', { hints: [{ ...fix, summary: 'Change it to `i < 4`.' }, crashHint] })]);
    for (const both of [withoutCases(withoutFixes(run)), withoutFixes(withoutCases(run))]) {
      expect(JSON.stringify(both.students[0]!.hints)).not.toMatch(/i < 4|MASHED/);
    }
  });
});
