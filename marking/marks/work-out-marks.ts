// The arithmetic: from stored records to marks. It runs nothing, and reads no output.
import { languages } from '../../assignment/languages.ts';
import type { Rule } from '../../assignment/rules.ts';
import { weightOf } from '../../assignment/settings.ts';
import { decodeText } from '../../engine/index.ts';
import { byName } from '../names.ts';
import { withDisplayNames } from './display-names.ts';
import { isLate } from './lateness.ts';
import type { CaseResult, MarkedRun, MarkedStudent, Outcome, Violation } from './marked-run.ts';
import type { RunRecord } from './run-record.ts';
import { type StudentRecord, sourceBytes } from './student-record.ts';

export const REQUIRED_FILE = languages.c.mainFile;

/** The tiny extra makes a half round up where binary fractions leave it just short. */
export const toHundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100;

/** `whyNoMark` says why a record cannot be trusted for a mark, or gives undefined when it can. */
export function workOutMarks(
  name: string,
  run: RunRecord,
  records: readonly StudentRecord[],
  whyNoMark: (record: StudentRecord) => string | undefined,
): MarkedRun {
  const { formDeduction, rules, deadline, latePenalty } = run.settings;
  return {
    run: name,
    runner: run.runner,
    settings: { formDeduction, rules, deadline, latePenalty },
    cases: run.cases.map(({ name, board, words, report }) => {
      return { name, board, words, report, weight: weightOf(run.settings, name) };
    }),
    students: withDisplayNames(records)
      .map(({ displayName, record }) => workOutMark(displayName, record, run, whyNoMark(record)))
      .sort((a, b) => byName(a.student, b.student)),
  };
}

export function workOutMark(student: string, record: StudentRecord, run: RunRecord, whyNoMark?: string): MarkedStudent {
  const { overrides } = record;
  const fault = record.unreadable ? record.message : (record.fault ?? whyNoMark);
  const violations = violationsOf(record, run);
  const status = statusOf(record, violations, fault);

  const ran = status === 'marked' || status === 'rule-violation';
  const results = ran ? resultsOf(record, run) : [];
  const earned = earnedBy(results, run);
  const late = isLate(record, run.settings.deadline);
  const latePenalty = late && !isWaived(record, 'late') ? (run.settings.latePenalty ?? 0) : 0;

  return {
    student,
    status,
    late,
    passed: results.filter(({ outcome }) => outcome === 'match').length,
    cases: run.cases.length,
    mark: markThatCounts(record, status, earned * (1 - latePenalty / 100)),
    earned: status === 'error' ? null : toHundredths(earned),
    violations,
    diagnoses: ran ? (record.diagnoses ?? []) : [],
    lms: record.lms,
    message: fault ?? record.message,
    files: record.files,
    submittedAt: record.submittedAt,
    latePenalty,
    overrides,
    program: programOf(record),
    results,
  };
}

function programOf({ source, build }: StudentRecord): MarkedStudent['program'] {
  if (!source) return undefined;
  const program = { ...asText(source), compiler: build?.compiler ?? '', log: build?.log ?? '' };
  return source.headers?.length ? { ...program, headers: source.headers.map(asText) } : program;
}

const asText = (stored: { file: string; base64: string }): { file: string; source: string } => ({
  file: stored.file,
  source: decodeText(sourceBytes(stored)),
});

export const isWaived = ({ overrides }: Pick<MarkedStudent, 'overrides'>, what: Rule | 'late'): boolean =>
  overrides.some((override) => 'waive' in override && override.waive === what);

/** Of the rules that apply to the run, those that are waived for this student included. */
function violationsOf({ source, build }: StudentRecord, { settings }: RunRecord): Violation[] {
  const violations = [...(build?.violations ?? [])];
  if (source && source.file !== REQUIRED_FILE) {
    const message = `The file is called "${source.file}", not "${REQUIRED_FILE}".`;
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

function resultsOf(record: StudentRecord, { cases, settings }: RunRecord): CaseResult[] {
  return cases.map(({ name }) => {
    const trial = record.trials.find((each) => each.case === name);
    if (!trial) throw new Error(`${record.name} was never run on the case ${name}.`);
    const { outcome, ending, differences } = trial;
    return { outcome, credit: creditFor(outcome, settings.formDeduction), ending, differences };
  });
}

function creditFor(outcome: Outcome, formDeduction: number): number {
  if (outcome === 'match') return 1;
  if (outcome === 'form') return 1 - formDeduction / 100;
  return 0;
}

/** Out of 100, and not yet rounded. */
function earnedBy(results: readonly CaseResult[], { cases, settings }: RunRecord): number {
  let earnedWeight = 0;
  let totalWeight = 0;
  for (const [index, { name }] of cases.entries()) {
    const weight = weightOf(settings, name);
    earnedWeight += weight * (results[index]?.credit ?? 0);
    totalWeight += weight;
  }
  return (100 * earnedWeight) / totalWeight;
}

function markThatCounts(record: StudentRecord, status: MarkedStudent['status'], afterLateness: number): number | null {
  const override = record.overrides.find((each) => 'mark' in each);
  if (override) return override.mark;
  if (status === 'error') return null;
  return status === 'marked' ? toHundredths(afterLateness) : 0;
}
