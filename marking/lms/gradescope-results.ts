import { toHundredths } from '../marks/mark-student.ts';
import type { CaseResult, MarkedCase, MarkedRun, MarkedStudent, Outcome } from '../marks/marked-run.ts';
import { scaled } from './gradebook/fill-gradebook.ts';

interface Test {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
  readonly visibility: 'visible';
}

/** results.json. Gradescope takes the top-level score, and shows all text as plain text. */
export interface GradescopeResults {
  readonly score: number;
  readonly output: string;
  readonly tests: readonly Test[];
}

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  match: 'The report is right.',
  form: 'The verdicts are right, but the report is not in the required form.',
  wrong: 'The report is wrong.',
  crash: 'The program crashed.',
  timeout: 'The program ran out of time.',
  'output-limit': 'The program printed too much, and was stopped.',
};

export function gradescopeResults(
  run: MarkedRun,
  student: MarkedStudent,
  { points, hideCases }: { points: number; hideCases: boolean },
): GradescopeResults {
  if (student.mark === null) throw new Error(student.message);
  const total = run.cases.reduce((sum, { weight }) => sum + weight, 0);
  const tests = run.cases.flatMap((each, index): Test[] => {
    const result = student.results[index];
    if (!result) return [];
    const worth = (points * each.weight) / total;
    const status = result.outcome === 'match' ? 'passed' : 'failed';
    const output = [
      OUTCOMES[result.outcome],
      ...(hideCases || status === 'passed' ? [] : detailsOf(each, result)),
    ].join('\n');
    const name = hideCases ? `Case ${index + 1}` : each.name;
    return [
      {
        name,
        score: toHundredths(worth * result.credit),
        max_score: toHundredths(worth),
        status,
        output,
        visibility: 'visible',
      },
    ];
  });
  return { score: scaled(student.mark, points), output: overviewOf(student, hideCases).join('\n'), tests };
}

function overviewOf(student: MarkedStudent, hideCases: boolean): string[] {
  const { status, mark, earned, passed, cases, late, latePenalty, program } = student;
  return [
    `Mark: ${mark} out of 100. Cases passed: ${passed} of ${cases}.`,
    student.message || [],
    status === 'compile-error' ? ['Your program did not compile:', program?.log ?? ''] : [],
    status === 'rule-violation' ? 'Your program breaks an exam rule, which earns no credit:' : [],
    student.violations.map(({ line, message }) => `  ${line === null ? '' : `Line ${line}: `}${message}`),
    late ? `It was handed in late${latePenalty > 0 ? `, which costs ${latePenalty}% of the mark` : ''}.` : [],
    earned === mark ? [] : `Its output alone would have earned ${earned}.`,
    student.diagnoses.map(({ message, summary }) => (hideCases ? summary : message)),
  ].flat();
}

const MOST_WORDS = 40;

function detailsOf({ board, words }: MarkedCase, { differences, ending }: CaseResult): string[] {
  const list = words.trimEnd().split('\n');
  const rest = list.length > MOST_WORDS ? ` and ${list.length - MOST_WORDS} more` : '';
  return [
    ...(ending.kind === 'crash' ? [`Cause: ${ending.detail}`] : []),
    ...differences.flatMap(({ line, expected, printed }) => [
      `\nLine ${line}`,
      `  expected: ${expected ?? '(no such line)'}`,
      `  printed:  ${printed ?? '(no such line)'}`,
    ]),
    `\nboard.txt:\n${board}`,
    `words.txt: ${list.slice(0, MOST_WORDS).join(' ')}${rest}`,
  ];
}
