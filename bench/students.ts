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
