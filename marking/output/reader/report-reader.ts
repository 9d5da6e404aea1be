// The reader of what a program prints on one case, built from the course's wording.
import type { Course } from '../../../assignment/course.ts';
import { whyNoMarking } from '../../../assignment/course-faults.ts';
import { examWording, type Wording } from '../../../engine/report-wording.ts';
import type { Expected } from '../expected.ts';
import { readLine, wordAsRead } from '../read-line.ts';
import { examLinesIn } from './printed-lines.ts';
import type { ReportReader } from './reading.ts';
import { wordedReaders } from './worded-reader.ts';

export type { ReportReader };

export const examReader: ReportReader = {
  canRead: true,
  hasBoard: true,
  hasTotal: true,
  isSilent: false,
  *statementsIn(text) {
    for (const { line } of examLinesIn(text)) {
      const statement = readLine(line);
      if (statement) yield statement;
    }
  },
  readLine,
  wordAsRead,
};

const noReader: ReportReader = { ...examReader, canRead: false, statementsIn: () => [], readLine: () => undefined };

const wordingParts: readonly (keyof Wording)[] = ['board', 'valid', 'invalid', 'total'];

type ReaderOfCase = (expected: Expected) => ReportReader;

function readersUnder(course: Course): ReaderOfCase {
  if (wordingParts.every((part) => course.report[part] === examWording[part])) return () => examReader;
  const isRefused = whyNoMarking({ ...course, task: 'check' }).some(({ path }) => path[0] === 'report');
  return isRefused ? () => noReader : wordedReaders(course);
}

const byCourse = new WeakMap<Course, ReaderOfCase>();
/** The copies of a case share its report. */
const byReport = new WeakMap<Uint8Array, ReportReader>();

/** Each is built once. The exam's never asks for the result. */
export function readerOf(expected: Expected): ReportReader {
  const { course } = expected.exercise;
  const readerOfCase = byCourse.get(course) ?? readersUnder(course);
  byCourse.set(course, readerOfCase);
  const reader = byReport.get(expected.report) ?? readerOfCase(expected);
  byReport.set(expected.report, reader);
  return reader;
}
