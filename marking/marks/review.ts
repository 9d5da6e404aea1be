// Who needs a person's eye, and why.
import { folded } from '../../assignment/spelling.ts';
import { allOf, plural } from '../../engine/wording.ts';
import { whyStoppedEarly } from '../endless/stopped-early.ts';
import { whyOverrunIsUnstable, whyUnstable } from '../hints/why-unstable.ts';
import { baseName, isArchive, isSource } from '../lms/download/file-kinds.ts';
import { isBesideThePoint, type Wanted, wantedByExam } from '../lms/download/wanted.ts';
import { whyMended } from '../mending/why-mended.ts';
import type { RunnerName } from '../runner.ts';
import { whyOnlyWasmRefuses } from '../wasm-refusals.ts';
import { holds } from './decisions/change.ts';
import { overridesOfTheFile } from './decisions/file-lines.ts';
import type { MarkedStudent, Override, Review } from './marked-run.ts';
import { isForAnEarlierProgram, overrideText } from './overrides/override.ts';
import { isWaived } from './overrides/waivers.ts';
import type { StudentRecord } from './student-record.ts';

/** One slip can hide all that a program does right: one that accepts every word, or rejects them all, earns less. */
export const LOW_MARK = 50;

const MOST_FILES_NAMED = 5;

type Student = Omit<MarkedStudent, 'review'>;

export function reviewOf(
  student: Student,
  record: StudentRecord,
  wanted: Wanted = wantedByExam,
  runner?: RunnerName,
): Review[] {
  const review: Review[] = [];
  function add(reason: Review['reason'], message: string | undefined): void {
    if (message !== undefined) review.push({ reason, message });
  }

  // Whoever set the mark of this very program has looked at it.
  const isSettled = student.overrides.some((override) => 'mark' in override && !isForAnEarlierProgram(override));
  if (!isSettled && student.status !== 'error') {
    add('unexplained', whyUnexplained(student));
    add('low', record.source && whyLow(student));
    add('mended', whyMended(student));
    add('unstable', whyUnstable(student, record) ?? whyOverrunIsUnstable(student));
    if (runner === 'wasm') add('unstable', whyOnlyWasmRefuses(record));
    add('endless', whyStoppedEarly(student.results));
    add('unread-file', whatWasNotRead(student, record, wanted));
  }
  add('stale-override', whatIsStale(student, record));
  return review;
}

function whyUnexplained({ diagnoses }: Student): string | undefined {
  if (!diagnoses.some(({ id }) => id === 'unexplained')) return undefined;
  return 'No known mistake explains the output, so the mark may be out of step with the source.';
}

function whyLow(student: Student): string | undefined {
  const { status, violations, latePenalty } = student;
  const mark = student.mark ?? 0;
  const earned = student.earned ?? 0;
  if (mark > 0 && Math.max(mark, earned) >= LOW_MARK) return undefined;

  const isMended = student.mended?.counts ?? false;
  const output = isMended ? "The mended program's output" : 'The output';
  if (status === 'compile-error' && !isMended) return `The program does not compile, and gets ${mark}.`;
  if (status === 'rule-violation') {
    const broken = new Set(violations.map(({ rule }) => rule).filter((rule) => !isWaived(student, rule)));
    return `The program breaks the rule on ${allOf([...broken])}, and gets ${mark}. Its output earns ${earned}.`;
  }
  if (earned < LOW_MARK) return `${output} earns ${earned}. The source may deserve more, if one slip hides the rest.`;
  return `${output} earns ${earned}, and ${latePenalty === 100 ? 'lateness' : 'an override'} brings the mark to 0.`;
}

function whatWasNotRead(
  { status, mended, earned }: Student,
  { source, files, message }: StudentRecord,
  wanted: Wanted,
): string | undefined {
  if (!source) return files.length > 0 ? `Something was handed in, and none of it was marked. ${message}` : undefined;
  // No other file could have done better.
  if (status === 'marked' && earned === 100 && !mended) return undefined;

  const headers = new Set(source.headers?.map(({ file }) => folded(file)));
  const code = [...new Set(files)].filter(
    (path) => (isSource(path) || isArchive(path)) && !isBesideThePoint(path, wanted),
  );
  const namesakes = code.filter((path) => baseName(path) === source.file);
  const leftOut = code.filter((path) => !namesakes.includes(path) && !headers.has(folded(baseName(path))));

  const sentences: string[] = [];
  if (namesakes.length > 1) sentences.push(`Only one of ${listOf(namesakes)} was built.`);
  if (leftOut.length > 0) sentences.push(`${source.file} was built without ${listOf(leftOut)}.`);
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}

function listOf(paths: readonly string[]): string {
  if (paths.length <= MOST_FILES_NAMED) return allOf(paths);
  return allOf([...paths.slice(0, MOST_FILES_NAMED), plural(paths.length - MOST_FILES_NAMED, 'other file')]);
}

function whatIsStale({ overrides, violations }: Student, record: StudentRecord): string | undefined {
  const hasEffect = (override: Override): boolean =>
    !('waive' in override) || violations.some(({ rule }) => rule === override.waive);
  const stale = overrides.filter(isForAnEarlierProgram).filter(hasEffect);
  if (stale.length === 0) return undefined;
  const advice = stale.every((override) => holds(overridesOfTheFile(record), override))
    ? 'To confirm it, change its line in overrides.csv: another reason will do. A mark of "none" withdraws it.'
    : "To confirm it, repeat the decision. To end it, withdraw it. The console's page for the student does both.";
  return `An override from before the present program still applies: ${stale.map(overrideText).join(', ')}. ${advice}`;
}
