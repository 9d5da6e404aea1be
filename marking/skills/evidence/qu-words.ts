// A program that mishandles the Qu tile pays in `qu-tile`, so words with that tile are no evidence of any other skill.
import { isRight, isValid, type JudgedCase, type JudgedWord, keeping } from './verdicts.ts';

const hasQu = ({ testWord }: JudgedWord): boolean => testWord.hasQu;

export const withoutQuWords = (cases: readonly JudgedCase[]): JudgedCase[] =>
  keeping(cases, (verdict) => !hasQu(verdict));

export const isMisscored = (verdict: JudgedWord): boolean =>
  verdict.accepted && isValid(verdict) && verdict.score !== undefined && verdict.score !== verdict.testWord.points;

/** What went wrong with a word: nothing, its score, its rejection, or each rule that it was let break. */
function faultsIn(verdict: JudgedWord): readonly string[] {
  if (isRight(verdict)) return isMisscored(verdict) ? ['score'] : [];
  return verdict.accepted ? verdict.testWord.breaks : ['rejected'];
}

const MOST_CHANCE = 0.01;

/** Whether something goes wrong with the Qu tile that the program's faults on other words do not account for. */
export function mishandlesQu(cases: readonly JudgedCase[]): boolean {
  if (cases.some(({ printsPlainQ }) => printsPlainQ)) return true;
  const verdicts = cases.flatMap((each) => each.verdicts);
  const withQu = verdicts.filter(hasQu);
  const plain = verdicts.filter((verdict) => !hasQu(verdict));
  const plainFaults = new Set(plain.flatMap(faultsIn));
  const isItsOwn = (faults: readonly string[]): boolean =>
    faults.length > 0 && !faults.some((fault) => plainFaults.has(fault));
  if (withQu.map(faultsIn).some(isItsOwn)) return true;

  const valid = withQu.filter(isValid);
  const plainValid = plain.filter(isValid);
  const shareRejected = plainValid.filter(({ accepted }) => !accepted).length / plainValid.length;
  return !valid.some(({ accepted }) => accepted) && shareRejected ** valid.length <= MOST_CHANCE;
}
