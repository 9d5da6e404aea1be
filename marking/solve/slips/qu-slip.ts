import {
  aboutWords,
  type Evidence,
  endedNormally,
  foundIn,
  hasWrongBoard,
  missedIn,
  type Slip,
  sumOver,
} from './evidence.ts';

export const hasQuTile = ({ puzzle }: Evidence): boolean => puzzle.moves.tiles.includes('QU');

export const hasQ = (word: string): boolean => word.includes('Q');

function faultsIn(each: Evidence): string[] {
  const faults: string[] = each.wrong.map(({ flaw }) => (flaw === 'off-board' ? 'gap' : flaw));
  if (missedIn(each).length > 0) faults.push('missed');
  if (each.misscored.length > 0) faults.push('misscored');
  if (hasWrongBoard(each)) faults.push('board');
  if (!endedNormally(each)) faults.push('ending');
  return faults;
}

function shareFound(cases: readonly Evidence[]): number {
  const found = foundIn(cases);
  return found / (found + sumOver(cases, (each) => missedIn(each).length));
}

const LEAST_BOARDS = 3;
const A_GOOD_SHARE = 0.25;
const NEXT_TO_NONE = 0.05;

/** Faults that come only with the Qu tile: in the words with a Q, or anywhere on many of the boards that have one. */
export function quSlip(cases: readonly Evidence[]): Slip | undefined {
  const withQu = cases.filter(hasQuTile);
  const plain = cases.filter((each) => !hasQuTile(each));
  const qWords = withQu.map((each) => aboutWords(each, hasQ));
  const otherWords = withQu.map((each) => aboutWords(each, (word) => !hasQ(word)));
  const showing = (some: readonly Evidence[], others: readonly Evidence[]): Evidence[] => {
    const usual = new Set(others.flatMap(faultsIn));
    return some.filter((each) => faultsIn(each).some((fault) => !usual.has(fault)));
  };
  const slip = (failed: readonly Evidence[], rest: readonly Evidence[]): Slip => ({
    failed,
    rest,
    where: 'boards with a Qu tile',
    rate: 1 - failed.length / withQu.length,
  });

  const spoilt = foundIn(plain) > 0 ? showing(otherWords, plain) : [];
  const onlyWithQ = showing(qWords, [...plain, ...otherWords]);
  const failed = showing(withQu, plain);
  // Beside another slip that misses words, it takes a stark difference to blame the tile.
  const missing = qWords.filter((each) => missedIn(each).length > 0);
  const missesMore =
    missing.length >= LEAST_BOARDS &&
    shareFound([...plain, ...otherWords]) > A_GOOD_SHARE &&
    shareFound(qWords) < NEXT_TO_NONE;
  const isAlwaysWithQ = showing(qWords, plain).length >= spoilt.length;
  if (spoilt.length > 1 && (2 * spoilt.length >= withQu.length || isAlwaysWithQ)) return slip(failed, plain);
  if (onlyWithQ.length > 0) return slip(onlyWithQ, [...plain, ...otherWords]);
  return missesMore ? slip(missing, [...plain, ...otherWords]) : undefined;
}
