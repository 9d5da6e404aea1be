import { plural } from './wording.ts';

/** An error or a warning about a file. Lines count from 1. */
export interface Problem {
  file: string;
  line?: number;
  code: string;
  message: string;
}

/** What came of reading a file. `file` is the name that later warnings about the value will carry. */
export type Read<T> =
  { ok: true; value: T; warnings: Problem[]; file?: string } | { ok: false; errors: Problem[]; warnings: Problem[] };

export const formatProblem = ({ file, line, message }: Problem): string =>
  `${file}${line === undefined ? '' : `:${line}`}: ${message}`;

export const refusal = (error: Problem, warnings: Problem[] = []): Read<never> => ({
  ok: false,
  errors: [error],
  warnings,
});

const LISTED_OF_A_KIND = 5;

/** Collects a file's problems, listing the first few of each kind and summing up the rest. */
export class Problems {
  readonly #file: string;
  readonly #listed: Problem[] = [];
  readonly #kinds = new Map<string, { count: number; firstUnlisted: number }>();

  constructor(file: string) {
    this.#file = file;
  }

  add(code: string, line: number, describe: () => string): void {
    const kind = this.#kinds.get(code) ?? { count: 0, firstUnlisted: 0 };
    if (kind.count === 0) this.#kinds.set(code, kind);
    if (kind.count < LISTED_OF_A_KIND) this.#listed.push({ file: this.#file, line, code, message: describe() });
    if (kind.count === LISTED_OF_A_KIND) kind.firstUnlisted = line;
    kind.count++;
  }

  list(): Problem[] {
    const sums = [...this.#kinds].flatMap(([code, { count, firstUnlisted }]) => {
      if (count <= LISTED_OF_A_KIND) return [];
      const message = `${plural(count - LISTED_OF_A_KIND, 'more problem')} of the kind "${code}", from this line on.`;
      return [{ file: this.#file, line: firstUnlisted, code, message }];
    });
    return [...this.#listed, ...sums];
  }
}
