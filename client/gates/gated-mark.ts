// `mark`, and then the conditions of --fail-on, on every student that it returns.
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { withDisplayNames } from '../../marking/marks/display-names.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../marking/marks/mending-text.ts';
import type { Notice } from '../../views/notice.ts';
import { checkTexts } from '../check-options.ts';
import { mark } from '../marks/mark.ts';
import type { OpenRunner } from '../marks/open-runner.ts';
import { isOneFile } from '../one-file/is-one-file.ts';
import { type Operation, withStore } from '../operation.ts';
import type { MarkOptions } from '../options.ts';
import { runFor } from '../runs.ts';
import { changesBetween } from './compare/changes.ts';
import { diffStudents, type FieldsByStudent, fieldsOfRun } from './compare/diff-students.ts';
import { causesOfChange, type Gate, type GateOptions, nothingToCompare, readGates, trippedBy } from './conditions.ts';
import { readStoredMarks } from './sides/read-stored.ts';

const FULL_MARKS = 100;

export async function gatedMark(
  operation: Operation,
  students: string,
  options: MarkOptions & GateOptions,
  open?: OpenRunner,
): Promise<MarkedRun> {
  const gates = readGates(options);
  const impossible = gates.find((gate) => gate.kind === 'below' && gate.least > FULL_MARKS);
  if (impossible) {
    throw new GraderError(
      'usage',
      `A mark is out of ${FULL_MARKS}, so nobody could pass --fail-on ${impossible.condition}.`,
    );
  }
  const needsBefore = gates.some(({ kind }) => kind === 'changed');
  const before = needsBefore ? await marksHeld(operation, runToCompare(students, options)) : new Map();
  const marked = await mark(operation, students, options, open);
  operation.reporter.closeWith(...gates.flatMap((gate) => noticesOf(gate, before, marked)));
  return marked;
}

function runToCompare(students: string, options: MarkOptions): string {
  checkTexts({ 'folder or zip': students });
  if (options.run === undefined && isOneFile(students)) {
    throw new GraderError('usage', 'A self-check has no earlier mark, so --fail-on changed needs --run.');
  }
  return runFor(students, options);
}

/**
 * A marking that was stopped leaves results that nobody has seen. As in mark's own list of changes, what the last
 * whole marking printed then counts, so that trying again does not slip through the gate.
 */
async function marksHeld(operation: Operation, run: string): Promise<FieldsByStudent> {
  const stored = await withStore(operation, {}, ({ store }) => readStoredMarks(store, run));
  if (!stored) return new Map();
  const held = new Map(fieldsOfRun(stored.marked));
  for (const { displayName, record } of withDisplayNames(stored.records)) {
    const fields = held.get(displayName) ?? {};
    if (record.lastMark) {
      const { mark, status, earned, late } = record.lastMark;
      const printed = { mark, status, earned, late };
      if (changesBetween(printed, fields).length > 0) held.set(displayName, printed);
    } else if (fields.status === 'error') {
      held.delete(displayName);
    }
  }
  return held;
}

function noticesOf(gate: Gate, before: FieldsByStudent, marked: MarkedRun): Notice[] {
  function tripped(causeOf: (student: MarkedStudent, mark: number) => string | undefined): Notice[] {
    const causes = new Map<string, string>();
    for (const each of marked.students) {
      const cause = each.mark === null ? 'no mark' : causeOf(each, each.mark);
      if (cause !== undefined) causes.set(each.student, cause);
    }
    return trippedBy(gate, 'students', causes);
  }

  switch (gate.kind) {
    case 'wrong':
      return tripped(whyWrong);
    case 'below':
      return tripped((_student, mark) => (mark < gate.least ? `mark ${mark}` : undefined));
    case 'changed': {
      if (before.size === 0) return [nothingToCompare(marked.run), ...tripped(() => undefined)];
      const changes = causesOfChange(diffStudents(before, fieldsOfRun(marked)));
      return tripped(({ student }) => changes.get(student));
    }
  }
}

/** Only the output of the student's own program counts. Rules, lateness and overrides are for `below`. */
function whyWrong(student: MarkedStudent): string | undefined {
  const { status, passed, cases } = student;
  if (status !== 'marked' && status !== 'rule-violation') return status;
  if (isMarkedAsMended(student)) return 'had to be mended';
  return passed < cases ? `passed ${passed} of ${plural(cases, 'case')}` : undefined;
}
