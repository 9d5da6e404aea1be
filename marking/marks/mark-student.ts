import { weightOf } from '../../assignment/settings.ts';
import { decodeText } from '../../engine/index.ts';
import { fromBase64 } from '../base64.ts';
import { byName } from '../names.ts';
import { isLate } from './lateness.ts';
import type { CaseResult, MarkedRun, MarkedStudent, Violation } from './marked-run.ts';
import { displayNames, type RunRecord, type StudentRecord } from './student-record.ts';

export const REQUIRED_FILE = 'boggle.c';

export const toHundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100;

/** Why a student's record cannot be trusted for a mark, or undefined when it can. */
export type Doubt = (record: StudentRecord) => string | undefined;

export function markRun(name: string, run: RunRecord, records: readonly StudentRecord[], doubt: Doubt): MarkedRun {
  const names = displayNames(records);
  const { formDeduction, rules, deadline, latePenalty } = run.settings;
  return {
    run: name,
    runner: run.runner,
    settings: { formDeduction, rules, deadline, latePenalty },
    cases: run.cases.map(({ digest: _, ...each }) => ({ ...each, weight: weightOf(run.settings, each.name) })),
    students: records
      .map((record, index) => markStudent(names[index] ?? record.name, record, run, doubt(record)))
      .sort((a, b) => byName(a.student, b.student)),
  };
}

export function markStudent(student: string, record: StudentRecord, run: RunRecord, doubt?: string): MarkedStudent {
  const { settings } = run;
  const { source, build, overrides } = record;
  const isWaived = (what: string): boolean => overrides.some((each) => 'waive' in each && each.waive === what);
  const fault = record.unreadable ? record.message : (record.fault ?? doubt);

  const results = fault === undefined && build?.compiled ? resultsOf(record, run) : [];
  const weights = run.cases.map(({ name }) => weightOf(settings, name));
  const earned = (100 * sum(results.map(({ credit }, index) => credit * (weights[index] ?? 0)))) / sum(weights);

  const violations = [...misnaming(source?.file), ...(build?.violations ?? [])].filter(({ rule }) =>
    settings.rules.includes(rule),
  );
  const status = statusOf(
    record,
    fault,
    violations.some(({ rule }) => !isWaived(rule)),
  );
  const late = isLate(record, settings.deadline);
  const latePenalty = late && !isWaived('late') ? (settings.latePenalty ?? 0) : 0;
  const computed = status === 'marked' ? toHundredths(earned * (1 - latePenalty / 100)) : 0;

  return {
    student,
    status,
    late,
    passed: results.filter(({ outcome }) => outcome === 'match').length,
    cases: run.cases.length,
    mark: overrides.find((each) => 'mark' in each)?.mark ?? (status === 'error' ? null : computed),
    earned: status === 'error' ? null : toHundredths(earned),
    violations,
    diagnoses: results.length > 0 ? (record.diagnoses ?? []) : [],
    lms: record.lms,
    message: fault ?? record.message,
    files: record.files,
    submittedAt: record.submittedAt,
    latePenalty,
    overrides,
    program: source && {
      file: source.file,
      source: decodeText(fromBase64(source.base64)),
      compiler: build?.compiler ?? '',
      log: build?.log ?? '',
    },
    results,
  };
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function statusOf(record: StudentRecord, fault: string | undefined, breaksRule: boolean): MarkedStudent['status'] {
  if (fault !== undefined) return 'error';
  if (!record.source) return 'no-submission';
  if (!record.build?.compiled) return 'compile-error';
  return breaksRule ? 'rule-violation' : 'marked';
}

function misnaming(file: string | undefined): Violation[] {
  if (file === undefined || file === REQUIRED_FILE) return [];
  return [{ rule: 'file-name', line: null, message: `The file is called "${file}", not "${REQUIRED_FILE}".` }];
}

function resultsOf({ trials, name: student }: StudentRecord, { cases, settings }: RunRecord): CaseResult[] {
  return cases.map(({ name }) => {
    const trial = trials.find((each) => each.case === name);
    if (!trial) throw new Error(`${student} was never run on the case ${name}.`);
    const { outcome, ending, differences } = trial;
    const credit = outcome === 'match' ? 1 : outcome === 'form' ? 1 - settings.formDeduction / 100 : 0;
    return { outcome, credit, ending, differences };
  });
}
