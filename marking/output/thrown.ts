/** A line of a source file, counted from 1. */
export interface SourcePlace {
  readonly file: string;
  readonly line: number;
}

/** Where a program crashed, as its launcher tells it. A program can forge all of it but `name`. */
export interface Thrown {
  /** The exception's class, or the nearest that it extends, among the common ones. */
  readonly name?: string;
  /** One short line, which may spell out a case. For a file that was not found, the name that was tried. */
  readonly message?: string;
  /** The innermost calls, innermost first, without those in provided files. */
  readonly frames: readonly SourcePlace[];
}

/** With this among its flags, a C++ program is built so that it gives its frames. The others always give them. */
export const framesFlag = '-DBOGGLE_GRADER_FRAMES';
