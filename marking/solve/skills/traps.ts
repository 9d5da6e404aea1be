// A case shows that a program keeps a rule only if its board spells something that the rule alone forbids.
import type { Moves } from '../board/paths.ts';
import { type Flaw, flawOf, type Puzzle } from '../board/puzzle.ts';

/** The words, and the starts of words, that a board spells if cells may be used again. The shortest come first. */
function* spelt({ tiles, next }: Moves, startsAWord: (letters: string) => boolean): Generator<string> {
  // Each string, with the cells that may follow it.
  const open = new Map([['', new Set(tiles.keys())]]);
  for (const [letters, cells] of open) {
    for (const cell of cells) {
      const longer = letters + tiles[cell];
      if (!startsAWord(longer)) continue;
      if (!open.has(longer)) yield longer;
      open.set(longer, new Set([...(open.get(longer) ?? []), ...(next[cell] ?? [])]));
    }
    open.delete(letters);
  }
}

export type Trap = Extract<Flaw, 'cell-reused' | 'too-short'>;

export function hasTrap(puzzle: Puzzle, trap: Trap): boolean {
  const { dictionary } = puzzle.testCase.exercise;
  const limit = trap === 'too-short' ? puzzle.game.minLength : Number.POSITIVE_INFINITY;
  const startsAWord = (letters: string): boolean => letters.length < limit && (dictionary?.hasPrefix(letters) ?? false);
  for (const word of spelt(puzzle.moves, startsAWord)) {
    if (!puzzle.due.has(word) && flawOf(puzzle, word) === trap) return true;
  }
  return false;
}
