/** A file that a source names, and that may be the student's own. */
export interface NamedFile {
  /** Its name, after as many of its folders as the source gives. */
  readonly path: string;
  /** Where the language would look for it. A library's name means the student's file only beside the program. */
  readonly reach: 'beside' | 'anywhere';
}

/** What can be told from a source without building it. Every text comes from `codeOf`. */
export interface SourceReader {
  /** Without the comments. */
  codeOf(text: string): string;
  /** Whether it can be run by itself. */
  startsProgram(code: string): boolean;
  /** Whether it is what the instructor's driver calls. `stem` is the program's name without its ending. */
  servesDriver(code: string, driver: string, stem: string): boolean;
  /** `nearby` is the code of the program, and of the files beside it. */
  namedIn(code: string, nearby: readonly string[]): NamedFile[];
}

/** Whether `driver` uses one of the functions that `definition` finds in `code`, by its first group. */
export function definesWhatIsCalled(code: string, driver: string, definition: RegExp): boolean {
  const definedIn = (text: string): string[] => [...text.matchAll(definition)].map(([, name = '']) => name);
  const used = new Set(driver.match(/\w+/g));
  for (const own of ['main', ...definedIn(driver)]) used.delete(own);
  return definedIn(code).some((name) => used.has(name));
}
