import { describe, expect, it } from 'vitest';
import { applyOverrides } from '../../../marking/marks/overrides/apply-overrides.ts';
import { readOverrides } from '../../../marking/marks/overrides/read-overrides.ts';
import { recordOf } from './records.ts';

const HEADER = 'student,mark,waive,reason\n';
const read = (lines: string) => readOverrides(HEADER + lines, 'overrides.csv');

describe('overrides.csv', () => {
  it.each([
    `${HEADER}a,72.5,late,Ill\n`,
    'Reason;Waive;Mark;Student\r\nIll;Lateness;72,5;a\r\n;;;\r\n',
    'Appeals\n\nstudent\tmark\twaive\treason\n a \t72.5%\tlate\t"Ill"',
    'sep=;\rstudent;mark;waive;reason\ra;72.50;late;Ill',
  ])('reads %j', (text) => {
    const overrides = [
      { mark: 72.5, reason: 'Ill' },
      { waive: 'late', reason: 'Ill' },
    ];
    expect(readOverrides(text, 'overrides.csv')).toMatchObject([{ student: 'a', overrides }]);
  });

  it.each([
    ['a,101,,Why', 'the mark must be a number from 0 to 100'],
    ['a,1E+03,,Why', 'the mark must be a number from 0 to 100'],
    ['a,-5,,Why', 'the mark must be a number'],
    ['a,,goto,Why', 'cannot waive "goto"'],
    ['a,,,Why', 'give a mark, or something to waive'],
    ['a,50,,', 'give a reason'],
    [',50,,Why', 'the student is missing'],
    ['a,50,,Ill, with a note', 'there are more cells than columns'],
    ['a,50,,"Ill\nb,60,,Why', 'a quotation mark is opened and never closed'],
  ])('refuses %j, naming the line', (line, cause) => {
    expect(() => read(`b,1,,Fine\n${line}`)).toThrow(`overrides.csv:3: ${cause}`);
  });

  it.each([
    ['66.667', 66.667],
    ['"66,667"', 66.667],
    ['6.0E+01', 60],
    ['1e2', 100],
    ['.5', 0.5],
    ['80.000 %', 80],
  ])('reads the mark %s as %d', (cell, mark) => {
    expect(read(`a,${cell},,Why`)[0]?.overrides).toEqual([{ mark, reason: 'Why' }]);
  });

  it.each([
    ['student,mark,waiver,reason', 'overrides.csv:1: the column "waiver" would not be read. Did you mean "waive"?'],
    ['Appeals\nstudent,mark,Mark,reason', 'overrides.csv:2: two columns are called "mark"'],
  ])('refuses the titles %j, since a column would be ignored', (titles, message) => {
    expect(() => readOverrides(`${titles}\na,50,late,Why`, 'overrides.csv')).toThrow(message);
  });

  it('refuses a file without its header', () => {
    expect(() => readOverrides('a,50,,Why\n', 'overrides.csv')).toThrow('student,mark,waive,reason');
  });
});

describe('the columns adjust and deadline', () => {
  const readAll = (lines: string) => readOverrides(`student,mark,waive,adjust,deadline,reason\n${lines}`, 'o.csv');

  it.each([
    ['-20', -20],
    ['+5', 5],
    ['5', 5],
    ['\u221220', -20],
    ['\u201320', -20],
    ['"-2,5"', -2.5],
    ["'+5", 5],
    ["'-20", -20],
    ['- 20.00', -20],
    ['-2.0E+01', -20],
  ])('read %s as %d points', (cell, adjust) => {
    expect(readAll(`a,,,${cell},,Why`)[0]?.overrides).toEqual([{ adjust, reason: 'Why' }]);
  });

  it.each([
    ['2027-01-22T17:00:00-05:00', '2027-01-22T17:00:00-05:00'],
    ["'2027-01-22 17:00 -0500", '2027-01-22T17:00:00-05:00'],
    ['2027-01-22T22:00Z', '2027-01-22T22:00:00Z'],
  ])('read the deadline %s', (cell, deadline) => {
    expect(readAll(`a,,,,${cell},Why`)[0]?.overrides).toEqual([{ deadline, reason: 'Why' }]);
  });

  it.each([
    ['a,,,-20%,,Why', /not "-20%". A percentage could be/],
    ['a,,struct,-20%,,Why', /A percentage could be/],
    ['a,,,(20),,Why', /such as -20 or \+5/],
    ['a,,,+-5,,Why', /such as -20 or \+5/],
    ['a,,,-101,,Why', /from -100 to \+100/],
    ['a,,,lots,,Why', /such as -20 or \+5/],
    ['a,80,,+5,,Why', /a mark or an adjustment, not both/],
    ['a,none,,+5,,Why', /the mark must be a number/],
    ['a,,,+5,,', /give a reason/],
    ['a,,,,2027-01-22 17:00,Why', /offset from UTC, such as 2027-01-22T17:00:00-05:00/],
    ['a,,struct,,1/2/2027,Why', /offset from UTC/],
    ['a,,,,2027-02-30T17:00Z,Why', /offset from UTC/],
    ['a,,late,,Friday,Why\nb,,,,2027-01-22T17:00Z,Why', /offset from UTC/],
  ])('refuse %j', (line, cause) => {
    expect(() => readAll(line)).toThrow(new RegExp(`^o.csv:2: .*${cause.source}`));
  });

  it.each([
    ['deadline', 'moved to 22 Jan'],
    ['adjust', 'asked by the dean'],
    ['Adjustment', '-20'],
    ['new deadline', '2027-01-22T17:00Z'],
  ])('leave a column of notes called "%s" unread, and say so', (title, note) => {
    const lines = readOverrides(`student,mark,waive,reason,${title}\na,,late,Ill,${note}\nb,70,,Why,${note}`, 'o.csv');
    expect(lines.map(({ overrides }) => overrides)).toEqual([
      [{ waive: 'late', reason: 'Ill' }],
      [{ mark: 70, reason: 'Why' }],
    ]);
    expect(applyOverrides([recordOf('a'), recordOf('b')], lines).notes).toEqual([
      expect.stringContaining(`o.csv:2: the column "${title.toLowerCase()}" was taken for your own notes`),
    ]);
  });

  it.each([
    ['a,80,,,,Why\na,,,+5,,Why', 'both a mark and an adjustment for a'],
    ['a,,,+5,,Why\na,80,,,,Why', 'both a mark and an adjustment for a'],
    ['a,,,,2027-01-22T17:00Z,Why\na,,,,2027-01-23T17:00Z,Why', 'a second deadline for a'],
    ['a,,,-20,,Why\na,,,-20,,Why', 'the same adjustment twice for a'],
  ])('apply neither line of %j', (lines, cause) => {
    expect(applyOverrides([recordOf('a')], readAll(lines))).toMatchObject({
      records: [{ overrides: [] }],
      refused: [expect.stringContaining(`o.csv:3: ${cause}`)],
    });
  });
});

describe('applying overrides', () => {
  const earlier = [{ mark: 40, reason: 'Earlier' }];
  const records = [
    recordOf('Zoë', [], { overrides: earlier }),
    ...['7', '8'].map((id) => recordOf('Twin', [], { lms: { system: 'moodle', id } })),
  ];
  const apply = (lines: string) => applyOverrides(records, read(lines));
  const marksAfter = (lines: string) => apply(lines).records.map(({ overrides }) => overrides[0]?.mark);

  it('finds a student by name in any form, by id, or as the table shows them', () => {
    expect(marksAfter('ZOE\u0308,1,,Why\n7,2,,Why\nTwin (8),3,,Why')).toEqual([1, 2, 3]);
  });

  it('keeps the overrides of a student whom the file leaves out, until they are withdrawn', () => {
    expect(marksAfter('7,2,,Why')).toEqual([40, 2, undefined]);
    expect(apply('7,2,,Why').notes).toEqual([expect.stringContaining('Zoë keeps an override')]);
    expect(marksAfter('Zoë,none,,')).toEqual([undefined, undefined, undefined]);
  });

  it.each([
    ['Zoe,1,,Why', 'overrides.csv:2: nobody in this run is called "Zoe". Did you mean "Zoë"?'],
    ['Twin,1,,Why', '"Twin" could be "Twin (7)" or "Twin (8)"'],
    ['7,1,,Why\nTwin (7),2,,Why', 'overrides.csv:3: a second mark for Twin (7)'],
  ])('never guesses at %j', (lines, message) => {
    expect(apply(lines).refused).toEqual([expect.stringContaining(message)]);
    expect(marksAfter(lines)).toEqual([40, undefined, undefined]);
  });
});
