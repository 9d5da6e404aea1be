import { expect, it } from 'vitest';
import { readStudents } from '../../../client/links/read-students.ts';

function read(text: string) {
  const warnings: string[] = [];
  const tell = (...notices) => warnings.push(...notices.map(({ message }) => message));
  return { students: readStudents(text, 'class.csv', { tell }), warnings };
}

it.each([
  ['ada\n\n  Bob Smith \r\n007', ['ada', 'Bob Smith', '007']],
  ['Lovelace, Ada\n"Hopper, Grace"\n', ['Lovelace, Ada', 'Hopper, Grace']],
  ["Student\nLovelace, Ada\nO'Neil\n", ['Lovelace, Ada', "O'Neil"]],
  ['Zoe\u0308\nIda Login\n', ['Zo\u00eb', 'Ida Login']],
  ['ada,,\nbob,,\n', ['ada', 'bob']],
  ['Name,Student\nAda Lovelace,al1815\n', ['al1815']],
  ['id\tname\n1\tAda\n', ['Ada']],
])('reads the names in %j', (text, names) => {
  expect(read(text)).toEqual({ students: names.map((student) => ({ student })), warnings: [] });
});

it('carries over the email addresses, and warns of a missing one and of a title that is not read', () => {
  expect(read('Exam 2\n\nEmail address;Student\nada@example.edu;Lovelace, Ada\n;bob\n')).toEqual({
    students: [
      { student: 'Lovelace, Ada', email: 'ada@example.edu' },
      { student: 'bob', email: '' },
    ],
    warnings: [
      'class.csv:3: this is the header, so the lines above it are not read.',
      'class.csv:5: "bob" has no email address.',
    ],
  });
});

it.each([
  ['ada\nbob\nADA\n', /^class\.csv:3: "ADA" is also on line 1/],
  ['Zo\u00eb\nZoe\u0308\n', /^class\.csv:2: .* also on line 1/],
  ['ada\na\u200bda\n', /^class\.csv:2: .* also on line 1/],
  ['ada\nada/attempt-1\n', /^class\.csv:2: .*holds "\/"/],
  [`a\${filename}\n`, /^class\.csv:1: .*S3 would replace/],
  ['..\n', /^class\.csv:1: .*starts with a dot/],
  ['ada\n---\n', /^class\.csv:2: .*no letter or digit/],
  ['__MACOSX\n', /^class\.csv:1: .*never read/],
  ['a\u001bb\n', /^class\.csv:1: .*control character/],
  [`${'é'.repeat(101)}\n`, /^class\.csv:1: .*200 bytes/],
  ['1.23457E+11\n', /^class\.csv:1: .*rounded/],
  ['ada,ada@example.edu\n', /^class\.csv:1: .*several columns/],
  ['ada;1815\n', /^class\.csv:1: .*several columns/],
  ['First name,Last name\nAda,Lovelace\n', /^class\.csv:1: "First name" looks like a column's title/],
  ['Username\nada\n', /^class\.csv:1: "Username" looks like a column's title/],
  ['student,email\nLovelace, Ada,ada@example.edu\n', /^class\.csv:2: there are more cells than columns/],
  ['student,email\n,ada@example.edu\n', /^class\.csv:2: the student is missing/],
  ['student,Student\na,b\n', /^class\.csv:1: there are two columns of names/],
  ['student\n', /^class\.csv: it names no student/],
  ['\n', /^class\.csv: it names no student/],
  ['a/b\nfine\n.c\n', /^class\.csv:1: .*\nerror: class\.csv:3: /],
])('refuses %j with its line and cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
