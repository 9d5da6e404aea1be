// The arithmetic: from stored records to marks. It runs nothing, and reads no output.

import { weightOf } from '../../assignment/settings.ts';
import { decodeText } from '../../engine/index.ts';
import { isProvided, type Wanted, wantedBy, wantedByExam } from '../lms/download/wanted.ts';
import { creditMending } from '../mending/credit-mending.ts';
import { byName } from '../names.ts';
import { lastCheck, notChecked } from './decisions/checked.ts';
import { withDisplayNames } from './display-names.ts';
import type { MarkedRun, MarkedStudent, Violation } from './marked-run.ts';
import { isWaived } from './overrides/waivers.ts';
import { reviewOf } from './review.ts';
import type { RunRecord } from './run-record.ts';
import { type StudentRecord, sourceBytes } from './student-record.ts';
import { judgeOutput, ownOutputOf } from './sum/judged-output.ts';
import { latenessOf } from './sum/lateness.ts';
import { partsOfMark } from './sum/parts-of-mark.ts';
import { toHundredths } from './sum/rounding.ts';

/** `whyNoMark` says why a record cannot be trusted for a mark, or gives undefined when it can. */
export function workOutMarks(
  name: string,
  run: RunRecord,
  records: readonly StudentRecord[],
  whyNoMark: (record: StudentRecord) => string | undefined,
): MarkedRun {
  const { scheme = 'cases', formDeduction, rules, course, deadline, latePenalty } = run.settings;
  return {
    run: name,
    runner: run.runner,
    settings: { scheme, formDeduction, rules, course, deadline, latePenalty },
    cases: run.cases.map(({ name, board, words, report }) => {
      return { name, board, words, report, weight: weightOf(run.settings, name) };
    }),
    skillGaps: run.skillGaps,
    provided: run.provided,
    students: withDisplayNames(records)
      .map(({ displayName, record }) => workOutMark(displayName, record, run, whyNoMark(record)))
      .sort((a, b) => byName(a.student, b.student)),
  };
}

export function workOutMark(student: string, record: StudentRecord, run: RunRecord, whyNoMark?: string): MarkedStudent {
  const { overrides } = record;
  const wanted = wantedBy(run);
  const fault = record.unreadable ? record.message : (whyReadAgain(record, wanted) ?? record.fault ?? whyNoMark);
  const violations = violationsOf(record, run, wanted);
  const status = statusOf(record, violations, fault);

  const ran = status === 'marked' || status === 'rule-violation';
  const own = ran ? ownOutputOf(record, run) : judgeOutput(undefined, run);
  const mending = status === 'error' ? undefined : creditMending(record, run, own, violations);
  const { results, diagnoses, earned } = mending?.mended.counts ? mending.output : own;
  const mended = mending?.mended;
  const { late, deadline } = latenessOf(record, run.settings.deadline);
  const latePenalty = late && !isWaived(record, 'late') ? (run.settings.latePenalty ?? 0) : 0;

  const { mark, parts } = partsOfMark(earned, { status, violations, overrides, latePenalty, mended });

  const marked = {
    student,
    status,
    late,
    passed: results.filter(({ outcome }) => outcome === 'match').length,
    cases: run.cases.length,
    mark,
    earned: status === 'error' ? null : toHundredths(earned.points),
    skills: earned.skills && status === 'error' ? [] : earned.skills,
    parts,
    similar: [],
    replacedByHand: record.replacedByHand !== undefined,
    hints: status === 'error' ? [] : (record.hints?.found ?? []),
    mended,
    violations,
    diagnoses,
    lms: record.lms,
    message: fault ?? record.message,
    files: record.files,
    submittedAt: record.submittedAt,
    deadline,
    latePenalty,
    overrides,
    program: programOf(record, wanted),
    results,
  };
  const review = reviewOf(marked, record, wanted, run.runner);
  const checked = lastCheck(record.history);
  return checked ? { ...marked, checked, review: notChecked(review, checked) } : { ...marked, review };
}

/** The course has changed since the work was stored, so the wrong file may have been picked, or none. */
function whyReadAgain(
  { wantedFile = wantedByExam.file, source, files }: StudentRecord,
  { file }: Wanted,
): string | undefined {
  if (wantedFile === file || source?.file === file || files.length === 0) return undefined;
  return `The work was stored when the program was to be ${wantedFile}, and now it is ${file}. Give mark this student's files again.`;
}

function programOf({ source, build }: StudentRecord, wanted: Wanted): MarkedStudent['program'] {
  if (!source) return undefined;
  const program = { ...asText(source), compiler: build?.compiler ?? '', log: build?.log ?? '' };
  const headers = source.headers?.filter(({ file }) => !isProvided(file, wanted)) ?? [];
  return headers.length > 0 ? { ...program, headers: headers.map(asText) } : program;
}

const asText = (stored: { file: string; base64: string }): { file: string; source: string } => ({
  file: stored.file,
  source: decodeText(sourceBytes(stored)),
});

/** Of the rules that apply to the run, those that are waived for this student included. */
function violationsOf({ source, build, mending }: StudentRecord, { settings }: RunRecord, wanted: Wanted): Violation[] {
  // What kept a source from compiling may have kept it from being checked.
  const checked = build?.compiled ? build : (mending?.found ?? build);
  const violations = [...(checked?.violations ?? [])];
  if (source && source.file !== wanted.file) {
    const message = `The file is called "${source.file}", not "${wanted.file}".`;
    violations.unshift({ rule: 'file-name', line: null, message });
  }
  return violations.filter(({ rule }) => settings.rules.includes(rule));
}

function statusOf(
  record: StudentRecord,
  violations: readonly Violation[],
  fault: string | undefined,
): MarkedStudent['status'] {
  if (fault !== undefined) return 'error';
  if (!record.source) return 'no-submission';
  if (!record.build?.compiled) return 'compile-error';
  return violations.some(({ rule }) => !isWaived(record, rule)) ? 'rule-violation' : 'marked';
}
