import { expect, it } from 'vitest';
import { importFile } from '../../../views/marks/import-file.ts';
import { student } from '../../marking/lms/filled-gradebook.ts';

function written(system, marks: Record<string, number | null>) {
  const students = Object.entries(marks).map(([name, mark], index) => student(name, system, String(7 + index), mark));
  const { text, notices } = importFile({ run: 'exam', students }, system, { points: 20 });
  return { rows: text.trimEnd().split('\r\n').slice(1), said: notices.map(({ message }) => message).join('\n') };
}

it.each([
  ['canvas', 'Ann,7,,0'],
  ['moodle', 'Participant 7,Ann,0,'],
])('leaves a student without a mark out of the file for %s, and says so', (system, row) => {
  const { rows, said } = written(system, { Ann: 0, Bo: null });
  expect(rows).toEqual([row]);
  expect(said).toContain('left out: Bo');
});

it('says which box to tick in Moodle, and that teams need the worksheet', () => {
  expect(written('moodle', { Red: 50 }).said).toMatch(/tick "Allow updating records.*as groups.*--gradebook/s);
});

it("refuses to give a team's number to Moodle as a participant's", () => {
  expect(() => written('moodle', { 'Team Red': 50 })).toThrow('"Team Red" looks like a team');
  expect(written('moodle', { 'Team Red-Ann Ng': 50 }).rows).toEqual(['Participant 7,Team Red-Ann Ng,10,']);
});
