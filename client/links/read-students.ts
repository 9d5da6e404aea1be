import { folded } from '../../assignment/spelling.ts';
import { GraderError, inputError } from '../../engine/grader-error.ts';
import { quote, visible } from '../../engine/wording.ts';
import { isKept } from '../../pipeline/exam/files/kept-files.ts';
import type { Listener } from '../../pipeline/exam/files/listener.ts';
import { type Notice, warning } from '../../views/notice.ts';
import { type StudentRow, studentRows } from './student-rows.ts';

export interface ListedStudent {
  /** In Unicode NFC. It becomes the name of their folder in the inbox. */
  readonly student: string;
  /** Present where the file has such a column. */
  readonly email?: string;
}

/** S3 puts the uploaded file's name wherever a key has this. */
export const FILE_NAME_VARIABLE = `\${filename}`;

/** It leaves room in a key's 1,024 bytes for the longest run and the longest name of a file. */
const MOST_NAME_BYTES = 200;
const FAULTS_LISTED = 20;

/** Reports every faulty line at once. No name is altered to make it fit, since it is who the student is. */
export function readStudents(text: string, file: string, listener: Listener): ListedStudent[] {
  const { rows, headerLine = 1 } = studentRows(text, file);
  if (rows.length === 0) throw inputError(file, undefined, 'it names no student.');
  const aboveHeader = text.split(/\r\n?|\n/, headerLine - 1);
  if (aboveHeader.some((line) => /[\p{L}\d]/u.test(line))) {
    listener.tell(warning(`${file}:${headerLine}: this is the header, so the lines above it are not read.`));
  }

  const firstLines = new Map<string, number>();
  const faults: string[] = [];
  for (const { line, student, doubt } of rows) {
    const identity = folded(student.replace(/\p{Cf}/gu, ''));
    const fault = doubt ?? faultInName(student, identity) ?? faultOfDouble(student, firstLines.get(identity));
    if (fault === undefined) firstLines.set(identity, line);
    else faults.push(`${file}:${line}: ${fault}`);
  }
  if (faults.length > 0) {
    const listed = faults.slice(0, FAULTS_LISTED);
    if (faults.length > listed.length) listed.push(`${faults.length - listed.length} more lines are faulty.`);
    throw new GraderError('bad-input', listed.join('\nerror: '));
  }
  listener.tell(...withoutEmail(rows, file));
  return rows.map(({ student, email }) => ({ student: student.normalize('NFC'), email }));
}

/** A mail merge would pass them over. It is also how a row of totals shows. */
function withoutEmail(rows: readonly StudentRow[], file: string): Notice[] {
  if (!rows.some(({ email }) => email)) return [];
  return rows
    .filter(({ email }) => !email)
    .map(({ line, student }) => warning(`${file}:${line}: ${quote(student)} has no email address.`));
}

function faultInName(student: string, identity: string): string | undefined {
  if (identity === '') return 'the student is missing.';
  const name = quote(student);
  if (student.includes('/')) return `${name} holds "/", which would make it two folders.`;
  if (student.includes(FILE_NAME_VARIABLE)) return `${name} holds "${FILE_NAME_VARIABLE}", which S3 would replace.`;
  if (student.startsWith('.')) return `${name} starts with a dot, as only a hidden folder does.`;
  if (!/[\p{L}\p{N}]/u.test(student)) return `${name} has no letter or digit, so it names nobody.`;
  if (!isKept(student)) return `${name} is the name of a folder that is never read.`;
  if (visible(student) !== student) return `${name} holds a line break or another control character.`;
  if (Buffer.byteLength(student.normalize('NFC')) > MOST_NAME_BYTES) {
    return `${name} is too long: the limit is ${MOST_NAME_BYTES} bytes.`;
  }
  if (/^\d[.,]\d+e\+\d+$/i.test(student)) return `${name} is a number that a spreadsheet has rounded. Save it as text.`;
  return undefined;
}

function faultOfDouble(student: string, firstLine: number | undefined): string | undefined {
  if (firstLine === undefined) return undefined;
  return `${quote(student)} is also on line ${firstLine}. Remove one, or if they are two people, add an id to each name.`;
}
