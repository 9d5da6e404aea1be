import { courseOf } from '../../assignment/course.ts';
import { baseName } from '../lms/download/file-kinds.ts';
import { declaredIn } from '../lms/download/languages/java.ts';
import { readers } from '../lms/download/languages/read-code.ts';
import type { MarkedRun, MarkedStudent } from '../marks/marked-run.ts';

export interface SourceFile {
  readonly file: string;
  readonly source: string;
}

const MOST_FILES = 10;

/** A project may hold the course's GUI or last week's work. In Java and Python, what a program uses, it names. */
export function comparedFiles({ settings }: MarkedRun, { program }: MarkedStudent): SourceFile[] {
  if (!program) return [];
  const { language } = courseOf(settings).program;
  const others = program.headers ?? [];
  if (language === 'c' || language === 'cpp') return [program, ...others].slice(0, MOST_FILES);

  const reader = readers[language];
  const namesOf = ({ file, source }: SourceFile): string[] =>
    language === 'java' ? [file, ...topClassesIn(reader.codeOf(source)).map((name) => `${name}.java`)] : [file];
  const byName = new Map(others.flatMap((other) => namesOf(other).map((name) => [name, other] as const)));
  // The loop also visits what is added on the way.
  const used = new Set<SourceFile>([program]);
  for (const { source } of byName.size > 0 ? used : []) {
    for (const { path } of reader.namedIn(reader.codeOf(source), [])) {
      const named = byName.get(baseName(path));
      if (named) used.add(named);
    }
  }
  return [...used].slice(0, MOST_FILES);
}

/** Half of all classes have a `Node` inside them. */
const topClassesIn = (code: string): string[] => declaredIn(code.replace(/^[ \t].*/gm, ''));
