import { Frame, readOutput, type Verdict } from './read-output.ts';

/** All that one output says. */
export interface Reading {
  readonly board: string;
  readonly verdicts: readonly (Verdict & { readonly line: string })[];
  readonly total: number | undefined;
  /** False when a line about a word could not be understood. */
  readonly clear: boolean;
}

export function readingOf(printed: Uint8Array): Reading {
  const frame = new Frame();
  const verdicts: Reading['verdicts'][number][] = [];
  let clear = true;
  for (const statement of readOutput(printed)) {
    frame.add(statement);
    if (statement.kind === 'verdict') verdicts.push(statement);
    if (statement.kind === 'unclear') clear = false;
  }
  return { board: frame.board, verdicts, total: frame.total, clear };
}
