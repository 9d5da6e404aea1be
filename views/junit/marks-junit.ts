import { differenceLines, outcomeLines } from '../../marking/marks/findings.ts';
import type { CaseResult, MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../marking/marks/mending-text.ts';
import { findingsText } from '../marks/findings/findings-text.ts';
import { type Fault, junitXml, type TestCase, type TestSuite } from './junit.ts';

/** The test that the program was found, was built and breaks no rule. The brackets set it apart from the cases. */
const PROGRAM = '(program)';

/** One suite for each student. Everyone has the same tests, so that a server can follow each from night to night. */
export function marksJunit(run: MarkedRun): string {
  const suites = run.students.map((student) => suiteOf(run, student));
  return [...junitXml(run.run, suites)].join('');
}

function suiteOf(run: MarkedRun, student: MarkedStudent): TestSuite {
  const { status, mark, earned, late, results } = student;
  const cases = run.cases.map(({ name }, index): TestCase => ({ name, fault: faultOfCase(results[index]) }));
  return {
    name: student.student,
    properties: { status, mark: mark ?? '', earned: earned ?? '', late },
    tests: [programTest(run, student), ...cases],
  };
}

function programTest(run: MarkedRun, student: MarkedStudent): TestCase {
  // A build's report may be open to students, so it has no review, similar programs or source.
  const findings = findingsText(run, student, 'student');
  const fault = faultOfProgram(student);
  return fault ? { name: PROGRAM, fault: { ...fault, details: findings } } : { name: PROGRAM, output: findings };
}

function faultOfProgram(student: MarkedStudent): Fault | undefined {
  const { status: type, message } = student;
  switch (type) {
    case 'error':
      return { kind: 'error', type, message };
    case 'no-submission':
      return { kind: 'failure', type, message: `No program was found. ${message}` };
    case 'compile-error':
      return { kind: 'failure', type, message: 'The program did not compile.' };
    case 'rule-violation':
      return { kind: 'failure', type, message: 'The program breaks a rule.' };
    case 'marked':
      if (!isMarkedAsMended(student)) return undefined;
      return { kind: 'failure', type: 'mended', message: 'The program had to be mended.' };
  }
}

function faultOfCase(result: CaseResult | undefined): Fault | undefined {
  if (!result) return { kind: 'skipped', type: 'not-run', message: `There is no result: see the test ${PROGRAM}.` };
  if (result.outcome === 'match') return undefined;
  const outcome = outcomeLines(result);
  const details = [...outcome, ...result.differences.flatMap(differenceLines)].join('\n');
  return { kind: 'failure', type: result.outcome, message: outcome.join(' '), details };
}
