/** What kind of thing went wrong. docs/client.md says what to do about each. */
export type GraderErrorCode =
  | 'usage'
  | 'bad-input'
  | 'not-found'
  | 'not-graded'
  | 'wrong-kind-of-run'
  | 'conflict'
  | 'damaged'
  | 'newer-version'
  | 'no-runner'
  | 'cannot-write'
  | 'access-denied'
  | 'store-unavailable'
  | 'timeout'
  | 'aborted'
  | 'internal';

/** The one error that an operation throws. Its message is for the instructor, and its code for a program. */
export class GraderError extends Error {
  override readonly name: string = 'GraderError';
  readonly code: GraderErrorCode;

  constructor(code: GraderErrorCode, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** A fault in one of the instructor's files. The message names the file, the line if there is one, and the cause. */
export function inputError(file: string, line: number | undefined, cause: string): GraderError {
  const place = line === undefined ? file : `${file}:${line}`;
  return new GraderError('bad-input', `${place}: ${cause}`);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
