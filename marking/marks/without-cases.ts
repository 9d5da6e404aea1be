import type { Example } from '../diagnosis/diagnosis.ts';
import type { Hint, MarkedRun, MarkedStudent } from './marked-run.ts';

const NO_EXAMPLE: Example = { case: '', board: [], expected: null, printed: null };

/** The same marks, with nothing left that could give a case away, whichever way they are then printed. */
export function withoutCases(run: MarkedRun): MarkedRun {
  return {
    ...run,
    cases: run.cases.map(({ weight }, index) => ({
      name: `Case ${index + 1}`,
      weight,
      board: '',
      words: '',
      report: '',
    })),
    students: run.students.map(withoutExamples),
  };
}

export function withoutExamples(student: MarkedStudent): MarkedStudent {
  return {
    ...student,
    diagnoses: student.diagnoses.map(({ id, summary }) => ({ id, message: summary, summary, example: NO_EXAMPLE })),
    results: student.results.map(({ outcome, credit, ending }) => ({ outcome, credit, ending, differences: [] })),
    hints: student.hints.map(summarised),
  };
}

const summarised = (hint: Hint): Hint => ({ ...hint, message: hint.summary ?? hint.message });
