import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './measure.ts';

interface LabelledProgram {
  readonly file: string;
  readonly kind: string;
  readonly mistakes: readonly string[];
}

const read = (file: string): string => readFileSync(join(root, 'test/programs', file), 'utf8');

const { programs }: { programs: LabelledProgram[] } = JSON.parse(read('labels.json'));

/** The model-written programs of test/programs, but for the one that never ends and the one that prints for ever. */
export const endingPrograms: readonly LabelledProgram[] = programs.filter(
  ({ mistakes }) => !mistakes.includes('timeout') && !mistakes.includes('output-limit'),
);

/** Model-written ways never to end: silently at the end of the list, on a key that never comes, and before any output. */
const endlessSources: readonly string[] = [
  read('p43.c'),
  read('p43.c')
    .replace('while (!isalpha(ch))', 'while (ch != EOF && !isalpha(ch))')
    .replace('return EXIT_SUCCESS;', "while (getchar() != '\\n');"),
  read('p43.c').replace('i < 26; i++) cell[i]', 'i < 26; i) cell[i]'),
];

/** Puts three endless programs in place of the first, the middle and the last student's. */
export function makeThreeEndless(folder: string, count: number): void {
  for (const [place, source] of endlessSources.entries()) {
    const index = Math.floor((place * (count - 1)) / (endlessSources.length - 1));
    writeFileSync(join(folder, 'students', `s${index}`, 'boggle.c'), source);
  }
}

/** Each gets a declaration of its own, so that no two are alike. */
export function writeStudents(
  folder: string,
  count: number,
  programOf: (index: number) => LabelledProgram | undefined,
): void {
  for (let index = 0; index < count; index++) {
    const source = `${read(programOf(index)?.file ?? '')}\nint student_${index} = ${index};\n`;
    mkdirSync(join(folder, 'students', `s${index}`), { recursive: true });
    writeFileSync(join(folder, 'students', `s${index}`, 'boggle.c'), source);
  }
}

/** Two in every five have a faulty program. Returns how many that is. */
export function writeTypicalClass(folder: string, count: number): number {
  const right = endingPrograms.filter(({ kind }) => kind === 'right');
  const faulty = endingPrograms.filter(({ kind }) => kind !== 'right');
  const faultyCount = Math.round(0.4 * count);
  writeStudents(folder, count, (index) =>
    index < faultyCount ? faulty[index % faulty.length] : right[index % right.length],
  );
  return faultyCount;
}
