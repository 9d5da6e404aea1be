// An override is for the program that the student had when it was stored. Once that is replaced, it says which it was.
import { isSameHandIn } from '../../marking/marks/merging/merge.ts';
import { isForAnEarlierProgram, type Override } from '../../marking/marks/overrides/override.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { digestOf } from '../digest.ts';

/** Lateness is about the student, so an extension holds for whatever they hand in. */
const isAboutTheProgram = (override: Override): boolean =>
  !('deadline' in override || ('waive' in override && override.waive === 'late'));

/** `record` has taken the place of `old`. Going back to a program makes its overrides current again. */
export function withOverridesDated(record: StudentRecord, old: StudentRecord): StudentRecord {
  if (record.overrides.length === 0 || isSameHandIn(old, record)) return record;
  const earlier = programDigest(old);
  return { ...record, overrides: record.overrides.map((override) => datedFrom(earlier, override, record)) };
}

/** An override as it stood under the program with the digest `earlier`, now that the student's is that of `record`. */
export function datedFrom(earlier: string, override: Override, record: StudentRecord): Override {
  if (!isAboutTheProgram(override)) return override;
  const { madeFor = earlier, ...current } = override;
  return madeFor === programDigest(record) ? current : { ...current, madeFor };
}

/** Whoever checked another program has not checked this one. */
export function withoutStaleChecks(record: StudentRecord): StudentRecord {
  if (!record.history?.some(({ checked }) => checked)) return record;
  const program = programDigest(record);
  const history = record.history.map((each) => (each.program === program ? each : { ...each, checked: undefined }));
  return { ...record, history };
}

/** Stored runs rely on its exact form. */
export function programDigest({ source }: StudentRecord): string {
  return digestOf(JSON.stringify([source?.base64, source?.headers?.map(({ file, base64 }) => [file, base64])]));
}

/** A mark that comes together with a resubmission may have been decided on the program before it. */
export function noteOnNewOverrides(record: StudentRecord, old: StudentRecord | undefined): string[] {
  if (!old?.source || isSameHandIn(old, record)) return [];
  const current = record.overrides.filter((override) => !isForAnEarlierProgram(override));
  if (!current.some((override) => 'mark' in override || 'adjust' in override)) return [];
  return [`${record.name}: the program has just changed, and the override is taken to be for the new one.`];
}
