import type { Random } from '../../../../engine/index.ts';
import { allowsStep } from '../../../mistakes/model/steps.ts';
import type { Scope } from '../../../mistakes/scope.ts';
import { cellsIn, LONGEST_WORD } from '../../board-sizes.ts';
import type { Exercise } from '../../case.ts';
import { stepBetween } from '../../exam-board.ts';
import { isOffensive } from '../offensive.ts';
import { pick } from '../pick.ts';
import { type Placement, straight } from '../shape.ts';
import type { DraftBoard } from './draft-board.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Style, WordPlan } from './word-plan.ts';

/** What every case of one set is made from. */
export interface Materials {
  readonly exercise: Exercise;
  readonly scope: Scope;
  /** The course's dictionary, or English where it has none. */
  readonly vocabulary: Vocabulary;
  readonly english: Vocabulary;
  readonly random: Random;
}

/** For one plan in one style. It is about a millisecond. */
const EFFORT = 30_000;
const STRICT_LENGTHS = 3;

function anyLegalStep({ game, right }: Scope): Placement {
  return (before, place, size) => {
    if (place >= cellsIn(size) || (!game.reuseCells && before.includes(place))) return false;
    const latest = before.findLast((earlier) => earlier < cellsIn(size));
    if (latest === undefined) return true;
    return place !== latest && allowsStep(right, ...stepBetween(latest, place, size.columns), size.rows, size.columns);
  };
}

/** Writes a word that is not among `earlier` on the board, and gives it. Undefined if none was found. */
export function writeWord(
  plan: WordPlan,
  board: DraftBoard,
  { earlier, mayRepeatLetters }: { readonly earlier: readonly string[]; readonly mayRepeatLetters: boolean },
  { exercise: { dictionary }, scope, vocabulary, random }: Materials,
): string | undefined {
  const { game, validLengths } = scope;
  const spelt = (tiles: string): string =>
    game.qIsQu && plan.spelling !== 'q-without-u' ? tiles.replaceAll('Q', 'QU') : tiles;
  const mustBeNoWord = plan.spelling === 'not-a-word' || plan.spelling === 'start-of-a-word';

  function isWanted(tiles: string): boolean {
    const word = spelt(tiles);
    const looksLikeATile = tiles.includes('QU') && word === tiles;
    if (word.length > LONGEST_WORD || looksLikeATile || earlier.includes(word) || isOffensive(word)) return false;
    return !(mustBeNoWord && dictionary?.has(word));
  }

  function attempt(style: Style, isStrict: boolean, isMadeUp: boolean): string | undefined {
    const shapes = plan.shapes(style);
    const likely = board.likelyLetters();
    // A Q is rarely needed, and may be a tile that has a case of its own.
    const letters = isStrict ? likely.filter((letter) => letter !== 'Q') : likely;
    const mayRepeat = !isStrict && mayRepeatLetters;
    const limit = board.effort + EFFORT;
    while (board.effort < limit) {
      board.effort += 20;
      const shape = pick(shapes, random) ?? [];
      const longer = validLengths.filter((length) => length > shape.length);
      const wholeLength = plan.spelling === 'start-of-a-word' ? pick(longer, random) : shape.length;
      const trie = isMadeUp ? undefined : vocabulary.trieOf(wholeLength ?? 0);
      const path = isMadeUp || trie ? board.randomPath(shape) : undefined;
      if (!path) continue;
      const heldAt = pick(plan.holds?.at(path.length) ?? [], random);
      const lettersAt = (index: number): string[] => (plan.holds && index === heldAt ? [plan.holds.letter] : letters);
      const tiles = board.write(path, { trie, lettersAt, mayRepeat, echo: plan.echo, isWanted }, board.effort + EFFORT);
      if (tiles !== undefined) return spelt(tiles);
    }
    return undefined;
  }

  const strict: Style = { onward: straight, lengths: validLengths.slice(0, STRICT_LENGTHS), margin: [straight] };
  const loose: Style = { onward: anyLegalStep(scope), lengths: validLengths, margin: [] };
  const mayBeReal = plan.spelling === undefined || plan.spelling === 'start-of-a-word';
  const mayBeMadeUp = !mayBeReal || !dictionary;
  for (const style of [strict, loose]) {
    const real = mayBeReal ? attempt(style, style === strict, false) : undefined;
    const word = real ?? (mayBeMadeUp ? attempt(style, style === strict, true) : undefined);
    if (word !== undefined) return word;
  }
  return undefined;
}
