// A large class that is quick to mark. Each source is a model-written program of test/programs, followed by functions
// of the student's own that nothing calls. So each of those programs need only be built and run once.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../client/connection.ts';
import { mark } from '../client/marks/mark.ts';
import { type OpenRunner, openRunner } from '../client/marks/open-runner.ts';
import { reporterFor } from '../client/reporter.ts';
import { digestOf } from '../pipeline/digest.ts';
import { scratchFolder } from './measure.ts';
import { writeTypicalClass } from './students.ts';

/** `writeTypicalClass` ends each source with this, and a number. */
const OWN_PART = '\nint student_';
const OWN_FUNCTIONS = 12;
/** One student in so many adds nothing, as if they had copied. */
const COPIERS = 10;

const OPERATORS = ['+', '-', '*', '&', '|', '^', '<', '>=', '==', '!=', '&&', '||', '<<', '>>', '<=', '>'];
const OPERANDS = ['a', 'b[a]', '*b', '(a + 1)', 'b[0]', '!a', '~a', '3'];

function ownFunction(student: number, index: number): string {
  const choices = [...digestOf(`${student}/${index}`)].map((digit) => Number.parseInt(digit, 16));
  const pick = (items: readonly string[]): string | undefined => items[(choices.pop() ?? 0) % items.length];
  const term = (): string =>
    `${pick(OPERANDS)} ${pick(OPERATORS)} ${pick(OPERANDS)} ${pick(OPERATORS)} ${pick(OPERANDS)}`;
  return `int own_${index}(int a, int *b) {\n  ${pick(['if', 'while'])} (${term()})\n    a = ${term()};\n  return ${term()};\n}\n`;
}

const buildingEachOnce: OpenRunner = async (...request) => {
  const runner = await openRunner(...request);
  const answers = new Map<string, Promise<unknown>>();
  function once<T>(question: unknown, ask: () => Promise<T>): Promise<T> {
    const key = digestOf(JSON.stringify(question));
    if (!answers.has(key)) answers.set(key, ask());
    return answers.get(key) as Promise<T>;
  }
  const sharedPart = (files: Record<string, Uint8Array>): unknown =>
    Object.values(files).map((bytes) => Buffer.from(bytes).toString().split(OWN_PART)[0]);
  return {
    ...runner,
    compile: (files, ...rest) => once(['compile', sharedPart(files)], () => runner.compile(files, ...rest)),
    findViolations: (files, ...rest) => once(['rules', sharedPart(files)], () => runner.findViolations(files, ...rest)),
    run: (program, ...rest) => once([digestOf(program), rest], () => runner.run(program, ...rest)),
  };
};

/** Marks it as the run `exam`, and returns the new store's folder. */
export async function markLargeClass(count: number, cases: string): Promise<string> {
  const folder = scratchFolder();
  writeTypicalClass(folder, count);
  for (let student = 0; student < count; student++) {
    if (student % COPIERS === 0) continue;
    const functions = Array.from({ length: OWN_FUNCTIONS }, (_, index) => ownFunction(student, index));
    appendFileSync(join(folder, 'students', `s${student}`, 'boggle.c'), functions.join('\n'));
  }
  const data = join(folder, 'data');
  const operation = { connection: await connect({ data }), reporter: reporterFor({}) };
  await mark(operation, join(folder, 'students'), { run: 'exam', cases, hints: false }, buildingEachOnce);
  return data;
}
