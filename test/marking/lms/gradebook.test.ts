import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fill, student } from './filled-gradebook.ts';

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
  it('gets marks scaled to its points, by id, and holds no other column and nobody without a new mark', () => {
    const marks = [
      ['onezoe', '11', 87.5],
      ['twob', '12', 0],
      ['threec', '13', 50],
      ['fourd', '14', null],
      ['stranger', '99', 10],
    ] as const;
    const { lines, notes } = fill(
      canvas,
      marks.map(([name, id, mark]) => student(name, 'canvas', id, mark)),
      'exam',
    );
    expect(lines).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Exam (8)',
      '    Points Possible,,,,,20.00',
      '"One, Zoë",11,0071,one@example.com,A,17.5',
      '"Two, B",12,0072,two@example.com,A,0',
    ]);
    expect(notes.split('\n')).toEqual([
      expect.stringMatching(/NOT MATCHED.*: stranger$/),
      expect.stringMatching(/error.*: fourd$/),
      expect.stringMatching(/^Excused.*: threec$/),
      expect.stringMatching(/replaced.*: twob \(was 7.00\)$/),
    ]);
  });

  it('takes --points only where it does not say otherwise', () => {
    const students = [student('a', 'canvas', '11', 50)];
    expect(fill(canvas.toSpliced(2, 1), students, 'Exam', 30).lines[1]).toMatch(/,A,15$/);
    expect(() => fill(canvas, students, 'Exam', 30)).toThrow('out of 20, but --points says 30');
  });

  it('matches ids that were saved as decimals', () => {
    const sheet = ['Student,ID,Section,Exam (8)', 'Points Possible,,,20.0', 'Ann Ng,11.0,A,'];
    expect(fill(sheet, [student('ngann', 'canvas', '11', 50)], 'Exam').lines[2]).toBe('Ann Ng,11.0,A,10');
  });

  it('keeps its semicolons and decimal commas', () => {
    const sheet = ['LastName;FirstName;ID;Section;Exam (8)', 'Mögliche Punkte;;;;1.000,00', 'One;A;11;A;'];
    expect(fill(sheet, [student('a', 'canvas', '11', 33.33)], 'Exam (8)').lines[2]).toBe('One;A;11;A;333,3');
  });

  it.each(['zoë one', 'one', '0071', '11'])('matches a folder called %j', (name) => {
    const { lines, notes } = fill(canvas, [student(name, 'folders', name, 50)], 'Exam');
    expect(lines[2]).toBe('"One, Zoë",11,0071,one@example.com,A,10');
    expect(notes).toContain('not in this run, so left as they were (3): Two, B; Three, C; Four, D');
  });

  it.each([
    ['autolab', 'One@example.com', true],
    ['autolab', 'one@example.org', false],
    ['submitty', 'one', true],
    ['pattern', '11', true],
    ['pattern', '0071', true],
    ['brightspace', '11', false],
    ['brightspace', '0071', false],
    ['submitty', '11', false],
  ])('knows a student from %s by the id %s: %s', (system, id, isKnown) => {
    const { lines } = fill(canvas, [student('x', system, id, 50), student('B Two', 'brightspace', '14', 100)], 'Exam');
    expect(lines.slice(2).map((line) => line.replace(/".*",(\d+),.*,/, '$1 '))).toEqual(
      isKnown ? ['11 10', '12 20'] : ['12 20'],
    );
  });

  it("leaves out a student whose id is one row's and whose name is another's, and points out a new name", () => {
    const { lines, notes } = fill(
      canvas,
      [student('twob', 'canvas', '11', 50), student('newd', 'canvas', '14', 50)],
      'Exam',
    );
    expect(lines.slice(2)).toEqual(['"Four, D",14,0074,four@example.com,A,10']);
    expect(notes).toMatch(/NOT MATCHED.*: twob \(11 is One, Zoë.*\n.*another name.*: newd \(14 is Four, D\)/);
  });

  it("goes back in Canvas's own order, wherever its columns were moved", () => {
    const rows = [
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Notes', 'Exam (8)'],
      ['Points Possible', '', '', '', '', '', '20'],
      ['Ann Ng', '11', '0071', 'ann', 'A', 'Away', ''],
    ];
    fc.assert(
      fc.property(fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }), (order) => {
        const moved = rows.map((cells) => order.map((column) => cells[column]).join('\t'));
        expect(fill(moved, [student('ann', 'folders', 'ann', 50)], 'Exam').lines).toEqual([
          'Student,ID,SIS User ID,SIS Login ID,Section,Exam (8)',
          '    Points Possible,,,,,20',
          'Ann Ng,11,0071,ann,A,10',
        ]);
      }),
      { seed: 1 },
    );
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
    expect(lines).toEqual([header, ...rows.map((row, index) => row.replace('@', grades[index]!))]);
    expect(notes).toMatch(/^When you upload it, tick "Allow updating records .*$/);
  });

  it.each([
    'Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Last modified (grade),Online text',
    'ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Texteingabe',
    'Tunniste,Koko nimi,Sähköposti,Tila,Ryhmä,Arvosana,Korkein arvosana,Viimeksi muokattu (arvosana),Verkkoteksti',
  ])('is filled in wherever the columns of %s were moved', (header) => {
    const rows = [
      header,
      'Participant 7,Ann Ng,ann@example.com,Submitted,Blue,@,20.00,-,',
      'Participant 8,Bo Lee,bo@example.com,Submitted,Red,@,20.00,-,',
      'Participant 9,Cy Roy,cy@example.com,Submitted,Red,@,20.00,-,',
    ].map((line) => line.split(','));
    const people = [
      student('Ann Ng', 'moodle', '7', 50),
      student('Bo Lee', 'moodle', '8', 100),
      student('cy', 'folders', 'cy', 100),
    ];
    const teams = [student('Red', 'moodle', '7', 100), student('Blue', 'moodle', '8', 50)];
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 });
    fc.assert(
      fc.property(orders, fc.constantFrom(people, teams), (order, marked) => {
        const moved = (grades: string[]) =>
          rows.map((cells, row) =>
            order.map((column) => (cells[column] === '@' ? (grades[row - 1] ?? '') : cells[column])).join(','),
          );
        expect(fill(moved([]), marked).lines).toEqual(moved(['10', '20', '20']));
      }),
      { seed: 1 },
    );
  });

  const graded = [
    'Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments',
    'Participant 21,Twin,3.00,20.00,"Friday, 15 January 2027, 5:00 PM",',
    'Participant 23,Ann Ng,9.00,20.00,"Friday, 15 January 2027, 5:00 PM",',
    'Participant 24,Bo Lee,,20.00,-,',
  ];

  it('carries no old grade and no blank comment, which would undo later work in Moodle', () => {
    expect(fill(graded, students).lines).toEqual([
      'Identifier,Full name,Grade,Maximum Grade,Last modified (grade)',
      'Participant 21,Twin,17.5,20.00,"Friday, 15 January 2027, 5:00 PM"',
      'Participant 24,Bo Lee,,20.00,-',
    ]);
  });

  it("keeps the instructor's comments, and then only the rows with a new grade", () => {
    const { lines, notes } = fill(graded.with(1, `${graded[1]}Well done`), students);
    expect(lines).toEqual([graded[0], 'Participant 21,Twin,17.5,20.00,"Friday, 15 January 2027, 5:00 PM",Well done']);
    expect(notes).toContain('comments go back too');
  });

  it('does not take equal grades for the maximum', () => {
    const sheet = ['ID,Nom,Groupe,Note,Note maximale,Modifiable', 'Participant21,Twin,,10.00,20.00,Oui'];
    expect(fill(sheet, students).lines[1]).toBe('Participant21,Twin,,17.5,20.00,Oui');
  });

  it('is refused without its header, which the first student must not stand in for', () => {
    expect(() => fill(['Participant 21,Twin,,20.00', 'Participant 22,Twin,,20.00'], students)).toThrow('neither');
  });

  it('reads a maximum in any notation, and names the line of one that differs', () => {
    const sheet = [
      'Identifier,Full name,Grade,Maximum Grade',
      'Participant 21,Twin,,2.000E+01',
      'Participant 22,Twin,,',
    ];
    expect(fill(sheet.slice(0, 2), students).lines[1]).toBe('Participant 21,Twin,17.5,2.000E+01');
    expect(() => fill(sheet, students)).toThrow('grades.csv:3: the maximum grade must be the same number');
  });

  it('is refused when it is graded on a scale', () => {
    const sheet = ['Identifier,Full name,Grade,Scale', 'Participant 21,Twin,,"Fail\nPass"'];
    expect(() => fill(sheet, students)).toThrow('graded on a scale');
  });
});
