import type { CaseResult, MarkedCase, MarkedRun, MarkedStudent, Outcome } from '../marks/marked-run.ts';
import { toHundredths } from '../marks/rounding.ts';
import { scaled } from './gradebook/fill-gradebook.ts';

interface GradescopeTest {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
  readonly visibility: 'visible';
}

/** results.json. Gradescope takes the top-level score. It shows text as HTML unless it is told otherwise. */
export interface GradescopeResults {
  readonly score: number;
  readonly output: string;
  readonly output_format: 'text';
  readonly test_output_format: 'text';
  readonly test_name_format: 'text';
  readonly tests: readonly GradescopeTest[];
}

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  match: 'The report is right.',
  form: 'The verdicts are right, but the report is not in the required form.',
  wrong: 'The report is wrong.',
  crash: 'The program crashed.',
  timeout: 'The program ran out of time.',
  'output-limit': 'The program printed too much, and was stopped.',
};

const MOST_WORDS_SHOWN = 40;

export function gradescopeResults(
  run: MarkedRun,
  student: MarkedStudent,
  { points, hideCases }: { points: number; hideCases: boolean },
): GradescopeResults {
  if (student.mark === null) throw new Error(student.message);
  const totalWeight = run.cases.reduce((sum, { weight }) => sum + weight, 0);
  const tests: GradescopeTest[] = [];
  for (const [index, markedCase] of run.cases.entries()) {
    const result = student.results[index];
    if (!result) continue;
    const worth = (points * markedCase.weight) / totalWeight;
    const passed = result.outcome === 'match';
    const details = passed || hideCases ? [] : detailsOf(markedCase, result);
    tests.push({
      name: hideCases ? `Case ${index + 1}` : markedCase.name,
      score: toHundredths(worth * result.credit),
      max_score: toHundredths(worth),
      status: passed ? 'passed' : 'failed',
      output: [OUTCOMES[result.outcome], ...details].join('\n'),
      visibility: 'visible',
    });
  }
  return {
    score: scaled(student.mark, points),
    output: overviewOf(student, hideCases).join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests,
  };
}

function overviewOf(student: MarkedStudent, hideCases: boolean): string[] {
  const { status, mark, earned, passed, cases, latePenalty } = student;
  const lines = [`Mark: ${mark} out of 100. Cases passed: ${passed} of ${cases}.`];
  if (student.message) lines.push(student.message);
  if (status === 'compile-error') lines.push('Your program did not compile:', student.program?.log ?? '');
  if (status === 'rule-violation') lines.push('Your program breaks an exam rule, which earns no credit:');
  for (const { line, message } of student.violations) {
    lines.push(line === null ? `  ${message}` : `  Line ${line}: ${message}`);
  }
  if (student.late) {
    const cost = latePenalty > 0 ? `, which costs ${latePenalty}% of the mark` : '';
    lines.push(`It was handed in late${cost}.`);
  }
  if (earned !== mark) lines.push(`Its output alone would have earned ${earned}.`);
  for (const { message, summary } of student.diagnoses) lines.push(hideCases ? summary : message);
  return lines;
}

/** What went wrong on a case, and its files. */
function detailsOf({ board, words }: MarkedCase, { differences, ending }: CaseResult): string[] {
  const lines: string[] = [];
  if (ending.kind === 'crash') lines.push(`Cause: ${ending.detail}`);
  for (const { line, expected, printed } of differences) {
    lines.push(`\nLine ${line}`);
    lines.push(`  expected: ${expected ?? '(no such line)'}`);
    lines.push(`  printed:  ${printed ?? '(no such line)'}`);
  }
  lines.push(`\nboard.txt:\n${board}`, `words.txt: ${firstWords(words)}`);
  return lines;
}

function firstWords(words: string): string {
  const all = words.trimEnd().split('\n');
  const shown = all.slice(0, MOST_WORDS_SHOWN).join(' ');
  return all.length > MOST_WORDS_SHOWN ? `${shown} and ${all.length - MOST_WORDS_SHOWN} more` : shown;
}
