import { endingLines, exampleLines, latenessLines, ruleWordsOf, violationText } from '../marks/findings.ts';
import type { MarkedRun, MarkedStudent } from '../marks/marked-run.ts';
import { isMarkedAsMended, mendingLines } from '../marks/mending-text.ts';
import { sourceNoteLines } from '../marks/source-notes.ts';
import { partText } from '../marks/sum/part.ts';
import { withoutExamples } from '../marks/without-cases.ts';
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
  marked: MarkedStudent,
  options: GradescopeOptions,
): GradescopeResults {
  const student = options.hideCases ? withoutExamples(marked) : marked;
  if (student.mark === null) throw new Error(student.message);
  const isBySkills = run.settings.scheme === 'skills';
  const findings = findingsOf(run, student);
  const overview = isBySkills
    ? [...sumOf(student), '', ...findings, ...endingLines(student)]
    : [`Mark: ${student.mark} out of 100. Cases passed: ${student.passed} of ${student.cases}.`, ...findings];
  return {
    score: scaled(student.mark, options.points),
    output: [overview.join('\n').trimEnd(), ...hintsOf(student)].join('\n'),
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

function findingsOf(run: MarkedRun, student: MarkedStudent): string[] {
  const { status, mark, earned } = student;
  const lines: string[] = [];
  if (student.message) lines.push(student.message);
  if (status === 'compile-error') lines.push('Your program did not compile:', student.program?.log ?? '');
  if (status === 'rule-violation') lines.push(`Your program breaks ${ruleWordsOf(run).one}, which earns no credit:`);
  for (const violation of student.violations) lines.push(`  ${violationText(violation)}`);
  lines.push(...mendingLines(student, 'student'), ...latenessLines(student));
  if (earned !== mark && !isMarkedAsMended(student)) lines.push(`Its output alone would have earned ${earned}.`);
  for (const diagnosis of student.diagnoses) lines.push(diagnosis.message, ...exampleLines(run, diagnosis));
  return lines;
}

function hintsOf(student: MarkedStudent): string[] {
  const lines = sourceNoteLines(student);
  return lines.length === 0 ? [] : ['', 'In your source:', ...lines.map((line) => `  ${line}`)];
}
