// What javac's errors say of whose fault they are.
import { GraderError } from '../../engine/grader-error.ts';
import type { Choice } from './sources/choose-classes.ts';
import { classNameOf, type JavaFile } from './sources/java-file.ts';

/** The compiler was given a file for each class. A student knows the file that the class was in. */
export function withTrueFileNames(log: string, classes: Choice['classes']): string {
  return log.replace(
    /^(Note: )?(?:\.\/)?(?:program\/)?([^\s/:]+)\.java(?=:\d+: | uses )/gm,
    (whole, note = '', name: string) => {
      const file = classes.get(name)?.file.name;
      return file === undefined ? whole : note + file;
    },
  );
}

interface JavacError {
  readonly file: string;
  /** With the lines that follow it. */
  readonly text: string;
}

function errorsIn(log: string): JavacError[] {
  return log.split(/^(?=\S.*:\d+: (?:error|warning): |\d+ errors?$)/m).flatMap((text) => {
    const file = /^(.+?):\d+: error: /.exec(text)?.[1];
    return file === undefined ? [] : { file, text };
  });
}

/** The class that the compiler could not find. Before a dot, it takes one for a variable or a package. */
const missingClassIn = ({ text }: JavacError): string | undefined =>
  /(?:^ +symbol: +(?:class|variable)|error: package) (\p{Lu}[\p{L}\p{N}_$]*)/mu.exec(text)?.[1];

/** Classes whose absence from a provided file means a forgotten import. */
const libraryClass =
  /^((Array|Linked)?List|(Hash|Tree)?(Map|Set)|Arrays|Collections|Scanner|Random|Files?|Paths?|IOException|\w+(Reader|Writer|Stream))$/;

/** What follows from a missing superclass. */
const followsFromMissingClass = /does not override or implement|is not abstract and does not override/;

/** The errors of the provided files, compiled alone, that no student's class could put right. */
export function instructorsErrors(log: string, studentsClass: string): string {
  const errors = errorsIn(log);
  if (errors.length === 0) return log;
  const inherits = errors.filter((error) => missingClassIn(error) && /\b(extends|implements)\b/.test(error.text));
  const own = errors.filter((error) => {
    const name = missingClassIn(error);
    if (name !== undefined) return name !== studentsClass && libraryClass.test(name);
    const mayBeInherited = followsFromMissingClass.test(error.text) || error.text.includes('cannot find symbol');
    return !(mayBeInherited && inherits.some(({ file }) => file === error.file));
  });
  return own.map(({ text }) => text).join('');
}

/** `edu.usf.model` beside `edu.usf.game` is a package of the student's own that they did not hand in. */
const isNeighbour = (ownPackage: string, other: string): boolean =>
  ownPackage !== other && `${other}.`.startsWith(`${ownPackage.split('.').slice(0, 2).join('.')}.`);

const otherwise = 'Otherwise, give this student a mark in overrides.csv.';

/** Throws where a build may have failed for want of something that the instructor was to provide. */
export function requireNothingUnprovided(
  log: string,
  own: readonly JavaFile[],
  provided: readonly JavaFile[],
  programFile: string,
): void {
  for (const error of errorsIn(log)) {
    // A name with no dot, or one under java, is a slip and not a library.
    const library = /error: package ((?!javax?\.)[a-z]\w*(?:\.[a-z]\w*)+)\S* does not exist\n\s*import /.exec(
      error.text,
    )?.[1];
    if (library !== undefined && !own.some(({ packageName }) => isNeighbour(packageName, library))) {
      const cause = `${error.file} imports the package ${library}, which is not provided.`;
      throw new GraderError(
        'bad-input',
        `${cause} If students may use it, put its jar in provided/ and mark again. ${otherwise}`,
      );
    }
    const needed = provided.some(({ name }) => name === error.file) ? missingClassIn(error) : undefined;
    const isMember =
      /^ +location: +(?:variable \S+ of type|class) (\w+)/m.exec(error.text)?.[1] === classNameOf(programFile);
    if (needed !== undefined && needed !== classNameOf(programFile) && !isMember) {
      const cause = `provided/${error.file} uses the class ${needed}, which is neither provided nor handed in.`;
      throw new GraderError('bad-input', `${cause} If the slip is in provided/, mend it and mark again. ${otherwise}`);
    }
  }
}
