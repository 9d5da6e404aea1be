import { describe, expect, it } from 'vitest';
import { fillGradebook, readGradebook } from '../../../marking/lms/gradebook/fill-gradebook.ts';

const student = (name: string, system, id: string, mark: number | null) => ({
  student: name,
  lms: { system, id },
  mark,
});
function fill(lines: string[], students, assignment?: string, points?: number) {
  const { csv, notes } = fillGradebook(readGradebook(lines.join('\n'), 'grades.csv', { assignment, points }), students);
  return { lines: csv.slice(1, -2).split('\r\n'), notes: notes.join('\n') };
}

const canvas = [
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Exam (8),Exam retake (9),Final Score',
  ',,,,,,Manual Posting,,',
  '    Points Possible,,,,,5.00,20.00,20.00,(read only)',
  '"One, Zoë",11,0071,one@example.com,A,4.50,,,-3',
  '"Two, B",12,0072,two@example.com,A,3.00,7.00,,',
  '"Three, C",13,0073,three@example.com,A,,EX,,',
  '"Four, D",14,0074,four@example.com,A,,9.00,,',
];

describe('a Canvas export', () => {
  it('gets marks scaled to its points, by id, and every other cell is kept', () => {
    const marks = [
      ['11', 87.5],
      ['12', 0],
      ['13', 50],
      ['14', null],
      ['99', 10],
    ] as const;
    const { lines, notes } = fill(
      canvas,
      marks.map(([id, mark]) => student(`s${id}`, 'canvas', id, mark)),
      'exam',
    );
    expect(lines).toEqual(
      canvas.with(3, canvas[3]!.replace('4.50,', '4.50,17.5')).with(4, canvas[4]!.replace('7.00', '0')),
    );
    expect(notes.split('\n')).toEqual([
      expect.stringMatching(/NOT MATCHED.*: s99$/),
      expect.stringMatching(/error.*: s14$/),
      expect.stringMatching(/^Excused.*: s13$/),
      expect.stringMatching(/replaced.*: s12 \(was 7.00\)$/),
    ]);
  });

  it('takes --points only where it does not say otherwise', () => {
    const students = [student('a', 'canvas', '11', 50)];
    expect(fill(canvas.toSpliced(2, 1), students, 'Exam', 30).lines[2]).toContain('4.50,15,');
    expect(() => fill(canvas, students, 'Exam', 30)).toThrow('out of 20, but --points says 30');
  });

  it('keeps its semicolons and decimal commas', () => {
    const sheet = ['LastName;FirstName;ID;Section;Exam (8)', 'Mögliche Punkte;;;;1.000,00', 'One;A;11;A;'];
    expect(fill(sheet, [student('a', 'canvas', '11', 33.33)], 'Exam (8)').lines[2]).toBe('One;A;11;A;333,3');
  });

  it.each(['zoë one', 'one', '0071', '11'])('matches a folder called %j', (name) => {
    const { lines, notes } = fill(canvas, [student(name, 'folders', name, 50)], 'Exam');
    expect(lines[3]).toContain('4.50,10,');
    expect(notes).toContain('not in this run, so left as they were (3): Two, B; Three, C; Four, D');
  });

  it('gives a row to nobody when two fit it, and never matches on an id from another system', () => {
    const students = [
      student('one', 'folders', 'one', 1),
      student('0071', 'folders', '0071', 2),
      student('x', 'moodle', '12', 3),
    ];
    expect(() => fill(canvas, students, 'Exam')).toThrow('none of the marked students is in it');
  });

  it.each([
    [canvas, 'Exa', 'no assignment is called "Exa". It has: "Quiz (7)", "Exam (8)", "Exam retake (9)"'],
    [canvas, undefined, 'with --assignment'],
    [canvas.with(0, canvas[0]!.replace('Quiz', 'Exam')), 'Exam', 'more than one assignment'],
    [canvas.toSpliced(2, 1), 'Exam', 'no "Points Possible"'],
    [['a,b', '1,2'], 'Exam', 'neither a Canvas gradebook export nor a Moodle'],
    [['PK\x03\x04'], 'Exam', 'Save it as CSV'],
  ])('is refused when the column or its points are in doubt (%#)', (sheet, assignment, message) => {
    expect(() => fill(sheet, [], assignment)).toThrow(message);
  });
});

describe('a Moodle worksheet', () => {
  const students = [student('Twin (21)', 'moodle', '21', 87.5), student('Twin (22)', 'moodle', '22', 10)];

  it.each([
    [
      'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)',
      ['Participant 22,Twin,Submitted,@,20.00,Yes,-', 'Participant 21,Twin,Submitted,@,20.00,Yes,-'],
      ['2', '17.5'],
    ],
    [
      'ID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)',
      ['Teilnehmer/in22,Twin,5,Abgegeben,@,"20,00",-', 'Teilnehmer/in21,Twin,6,Abgegeben,@,"20,00",-'],
      ['2', '"17,5"'],
    ],
    ['标识符;姓名;成绩;最高成绩;最后修改', ['参与者22;Twin;@;20,00;-', '参与者21;Twin;@;20,00;-'], ['2', '17,5']],
  ])('is filled in under the headers %s', (header, rows, grades) => {
    const { lines, notes } = fill([header, ...rows.map((row) => row.replace('@', ''))], students, 'Exam');
    expect([lines, notes]).toEqual([[header, ...rows.map((row, index) => row.replace('@', grades[index]!))], '']);
  });

  it('does not take equal grades for the maximum', () => {
    const sheet = ['ID,Nom,Groupe,Note,Note maximale,Modifiable', 'Participant21,Twin,,10.00,20.00,Oui'];
    expect(fill(sheet, students).lines[1]).toBe('Participant21,Twin,,17.5,20.00,Oui');
  });

  it('is refused without its header, which the first student must not stand in for', () => {
    expect(() => fill(['Participant 21,Twin,,20.00', 'Participant 22,Twin,,20.00'], students)).toThrow('neither');
  });

  it('is refused when it is graded on a scale', () => {
    const sheet = ['Identifier,Full name,Grade,Scale', 'Participant 21,Twin,,"Fail\nPass"'];
    expect(() => fill(sheet, students)).toThrow('graded on a scale');
  });
});
