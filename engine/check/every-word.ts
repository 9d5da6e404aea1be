import type { Board } from '../board.ts';
import { Problems, type Read } from '../problem.ts';
import { packWords } from '../read/pack-words.ts';
import type { Dictionary } from '../solve/dictionary.ts';
import { solve } from '../solve/solver.ts';
import { type Checked, type CheckOptions, check } from './check.ts';

/** The report of a player who finds every word that is not `taken`, and lists them in alphabetical order. */
export function checkEveryWord(
  board: Read<Board>,
  dictionary: Read<Dictionary>,
  options: CheckOptions,
  taken: ReadonlySet<string> = new Set(),
): Checked {
  const listOf = (words: readonly string[]) => {
    const value = packWords(words.map((word) => `${word}\n`).join(''), new Problems('words.txt'));
    return { ok: true as const, value, warnings: [] };
  };
  if (!board.ok || !dictionary.ok) return check(board, listOf([]), dictionary, options);
  const solved = solve(board.value, dictionary.value, { file: board.file, rules: options.rules });
  if (!solved.ok) return check(board, solved, dictionary, options);
  const words = solved.value.words.map(({ word }) => word).filter((word) => !taken.has(word));
  return check(board, listOf(words.sort()), dictionary, options);
}
