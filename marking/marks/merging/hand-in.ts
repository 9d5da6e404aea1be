// A record's work, taken out of it and put into it whole. Where an inbox says what the work is, nothing is merged.
import { unknownFields } from '../../unknown-fields.ts';
import { appealsOf, type HandIn, handInSchema, type StudentRecord, studentRecordSchema } from '../student-record.ts';
import { findingsOf, hasSameProgram } from './merge.ts';

export function handInOf(record: StudentRecord): HandIn {
  const fields = Object.entries(record).filter(([name]) => Object.hasOwn(handInSchema.shape, name));
  return Object.fromEntries(fields) as HandIn;
}

/** The results stay if the program is the same. */
export function withHandIn(old: StudentRecord, handIn: HandIn): StudentRecord {
  const { formatVersion, folder, lastMark, fromInbox } = old;
  const findings = hasSameProgram(old, handIn) ? findingsOf(old) : { trials: [] };
  const own = {
    formatVersion,
    folder,
    ...appealsOf(old),
    lastMark,
    fromInbox,
    ...unknownFields(studentRecordSchema, old),
  };
  return { ...handIn, ...own, ...findings };
}
