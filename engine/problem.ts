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

export function formatProblem({ file, line, message }: Problem): string {
  const place = line === undefined ? file : `${file}:${line}`;
  return `${place}: ${message}`;
}

export function refusal(error: Problem, warnings: Problem[] = []): Read<never> {
  return { ok: false, errors: [error], warnings };
}

const MAX_LISTED_OF_A_KIND = 5;

interface Tally {
  count: number;
  firstUnlistedLine: number;
}

/** Collects a file's problems, listing the first few of each kind and summing up the rest. */
export class Problems {
  readonly #file: string;
  readonly #listed: Problem[] = [];
  readonly #tallyByCode = new Map<string, Tally>();

  constructor(file: string) {
    this.#file = file;
  }

  get isEmpty(): boolean {
    return this.#listed.length === 0;
  }

  /** The message is a function, so that half a million unlisted problems cost no strings. */
  add(code: string, line: number, describe: () => string): void {
    let tally = this.#tallyByCode.get(code);
    if (!tally) {
      tally = { count: 0, firstUnlistedLine: 0 };
      this.#tallyByCode.set(code, tally);
    }
    if (tally.count < MAX_LISTED_OF_A_KIND) this.#listed.push({ file: this.#file, line, code, message: describe() });
    if (tally.count === MAX_LISTED_OF_A_KIND) tally.firstUnlistedLine = line;
    tally.count++;
  }

  list(): Problem[] {
    const problems = [...this.#listed];
    for (const [code, { count, firstUnlistedLine }] of this.#tallyByCode) {
      const unlisted = count - MAX_LISTED_OF_A_KIND;
      if (unlisted <= 0) continue;
      const message = `${plural(unlisted, 'more problem')} of the kind "${code}", from this line on.`;
      problems.push({ file: this.#file, line: firstUnlistedLine, code, message });
    }
    return problems;
  }
}
