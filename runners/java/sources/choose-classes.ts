// Which file each class comes from, and which class starts the program.
import type { ProgramSetup } from '../../../assignment/course.ts';
import {
  chiefClassOf,
  classNameOf,
  hasMain,
  identifiers,
  type JavaClass,
  type JavaFile,
  mentionsIn,
  readJavaFile,
  replaceInCode,
} from './java-file.ts';

export interface ChosenClass extends JavaClass {
  readonly file: JavaFile;
}

export interface Choice {
  /** By name. The compiler reads one only if a root leads to it. */
  readonly classes: ReadonlyMap<string, ChosenClass>;
  readonly roots: readonly string[];
  /** Undefined where there is no main. */
  readonly mainClass: string | undefined;
}

/** The first file to declare a class keeps it. */
export function classesOf(files: Iterable<JavaFile>): Map<string, ChosenClass> {
  const classes = new Map<string, ChosenClass>();
  for (const file of files) {
    for (const each of file.classes) if (!classes.has(each.name)) classes.set(each.name, { ...each, file });
  }
  return classes;
}

export function mainClassOf(file: JavaFile): string | undefined {
  const withMain = file.classes.filter((each) => hasMain(file, each));
  return chiefClassOf(file, withMain)?.name;
}

/** The provided files come first, then the program, then each file that those lead to. The rest are left out. */
export function chooseClasses(own: readonly JavaFile[], provided: readonly JavaFile[], setup: ProgramSetup): Choice {
  const handedIn = own.find(({ name }) => name === setup.file);
  if (handedIn === undefined) throw new Error(`A runner was given no ${setup.file}.`);
  const others = own.filter((file) => file !== handedIn && !provided.some(({ name }) => name === file.name));
  const driver = provided.find(({ name }) => name === setup.main);
  const program = driver ? withExpectedClass(handedIn, provided) : handedIn;
  const starter = driver ?? starterOf(program, others);

  // The program's own class is the student's, even where a provided file of another name has one.
  const ownClass = program.classes.find(({ name }) => name === classNameOf(program.name));
  const reached = new Set([...provided, program, starter]);
  let classes = classesOf(reached);
  for (const file of reached) {
    for (const name of mentionsIn(file)) {
      const source = classes.has(name) ? undefined : fileThatDeclares(name, others);
      if (source !== undefined) classes = classesOf(reached.add(source));
    }
  }
  if (ownClass) classes.set(ownClass.name, { ...ownClass, file: program });

  const mainClass = mainClassOf(starter) ?? inheritsMain(starter, classes);
  const roots = new Set([...program.classes.map(({ name }) => name), ...(mainClass ? [mainClass] : [])]);
  return { classes, roots: [...roots], mainClass };
}

/** A draft may declare the class too, so the file with the class's name is preferred, and then one that is about it. */
function fileThatDeclares(name: string, files: readonly JavaFile[]): JavaFile | undefined {
  const declaring = files.filter(({ classes }) => classes.some((each) => each.name === name));
  const named = declaring.find((file) => classNameOf(file.name) === name);
  return named ?? declaring.find((file) => chiefClassOf(file)?.name === name) ?? declaring[0];
}

/** A driver calls the class by the name that it should have had, so a class of another name gets that one. */
function withExpectedClass(program: JavaFile, provided: readonly JavaFile[]): JavaFile {
  const expected = classNameOf(program.name);
  const actual = chiefClassOf(program)?.name;
  const isExpected = provided.some((file) => mentionsIn(file).has(expected));
  if (actual === expected || !isExpected || mentionsIn(program).has(expected)) return program;
  const text = replaceInCode(program, identifiers, ([word]) => (word === actual ? expected : undefined));
  return readJavaFile(program.name, Buffer.from(text));
}

/** A program without a main may have it in the one other file that uses the program's class. */
function starterOf(program: JavaFile, others: readonly JavaFile[]): JavaFile {
  if (mainClassOf(program) !== undefined) return program;
  const name = chiefClassOf(program)?.name ?? '';
  const isDraft = (file: JavaFile): boolean => file.classes.some((each) => each.name === name);
  const starters = others.filter((file) => mainClassOf(file) && mentionsIn(file).has(name) && !isDraft(file));
  const [only] = starters.length === 1 ? starters : starters.filter((file) => file.name === 'Main.java');
  return only ?? program;
}

function inheritsMain(file: JavaFile, classes: Choice['classes']): string | undefined {
  const chief = chiefClassOf(file);
  const heading = file.code.slice(chief?.start, file.code.indexOf('{', chief?.start));
  return classes.has(/\bextends\s+(\S+)/.exec(heading)?.[1] ?? '') ? chief?.name : undefined;
}
