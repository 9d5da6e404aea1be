import { crashLines, exampleLines, latenessLines, ruleWordsOf, violationText } from '../marks/findings.ts';
import type { MarkedRun, MarkedStudent } from '../marks/marked-run.ts';
import { partText } from '../marks/sum/part.ts';
import { scaled } from './gradebook/fill-gradebook.ts';
import { type GradescopeOptions, type GradescopeTest, testsByCases, testsBySkills } from './gradescope-tests.ts';

/** results.json. Gradescope takes the top-level score. It shows text as HTML unless it is told otherwise. */
export interface GradescopeResults {
  readonly score: number;
  readonly output: string;
  readonly output_format: 'text';
  readonly test_output_format: 'text';
  readonly test_name_format: 'text';
  readonly tests: readonly GradescopeTest[];
}

/** The student reads all of it, so it holds nothing of `review` or `similar`. */
export function gradescopeResults(
  run: MarkedRun,
  student: MarkedStudent,
  options: GradescopeOptions,
): GradescopeResults {
  if (student.mark === null) throw new Error(student.message);
  const isBySkills = run.settings.scheme === 'skills';
  const findings = findingsOf(run, student, options.hideCases);
  const overview = isBySkills
    ? [...sumOf(student), '', ...findings, ...crashLines(student)]
    : [`Mark: ${student.mark} out of 100. Cases passed: ${student.passed} of ${student.cases}.`, ...findings];
  return {
    score: scaled(student.mark, options.points),
    output: overview.join('\n').trimEnd(),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: isBySkills ? testsBySkills(run, student, options) : testsByCases(run, student, options),
  };
}

const sumOf = ({ mark, parts }: MarkedStudent): string[] => [
  `Mark: ${mark} out of 100.`,
  ...parts.map((part) => `  ${partText(part)}`),
];

function findingsOf(run: MarkedRun, student: MarkedStudent, hideCases: boolean): string[] {
  const { status, mark, earned } = student;
  const lines: string[] = [];
  if (student.message) lines.push(student.message);
  if (status === 'compile-error') lines.push('Your program did not compile:', student.program?.log ?? '');
  if (status === 'rule-violation') lines.push(`Your program breaks ${ruleWordsOf(run).one}, which earns no credit:`);
  for (const violation of student.violations) lines.push(`  ${violationText(violation)}`);
  lines.push(...latenessLines(student));
  if (earned !== mark) lines.push(`Its output alone would have earned ${earned}.`);
  for (const diagnosis of student.diagnoses) {
    lines.push(...(hideCases ? [diagnosis.summary] : [diagnosis.message, ...exampleLines(run, diagnosis)]));
  }
  return lines;
}
