// What the answers of `scoreOf` show. A wrong one is put down to the table of points, the dictionary or the Qu tile.
import type { SkillId } from '../../assignment/skills.ts';
import { pointsFor } from '../../engine/rules.ts';
import type { AnsweredCall, Evidence, Fault } from './answered-call.ts';

export interface AskedScore {
  readonly word: string;
  readonly call: AnsweredCall;
}

const isRight = ({ call }: AskedScore): boolean => call.answer === call.due;
const threw = ({ call }: AskedScore): boolean => call.answer.startsWith('throws');
const isWord = ({ word, call }: AskedScore): boolean => call.testCase.exercise.dictionary?.has(word) === true;
const isPrefix = ({ word, call }: AskedScore): boolean => call.testCase.exercise.dictionary?.hasPrefix(word) === true;
const hasQ = ({ word, call }: AskedScore): boolean => call.testCase.exercise.course.game.qIsQu && word.includes('Q');

/** Only such a word shows whether the dictionary was looked at. */
const wouldScore = ({ word, call }: AskedScore): boolean =>
  pointsFor(word.length, call.testCase.exercise.course.game) > 0;

const evidenceOf = (scores: readonly AskedScore[], skill: SkillId, faultOf: (score: AskedScore) => Fault): Evidence[] =>
  scores.map((score) => ({ ...score, skill, fault: isRight(score) ? undefined : faultOf(score) }));

export function scoreEvidence(scores: readonly AskedScore[]): Evidence[] {
  const words = scores.filter(isWord);
  const scoring = words.filter(wouldScore);
  if (scoring.length > 0 && isOneAnswer(scores) && !scoring.every(isRight)) {
    const fault: Fault = scores.some(threw)
      ? { id: 'crash', does: 'throws an exception from every call of scoreOf' }
      : { id: 'unfinished', does: 'gives the same answer to every call of scoreOf' };
    return scoring.map((score) => ({ ...score, skill: 'scoring', fault }));
  }

  const wrong = words.filter((score) => !isRight(score));
  const ofQu = words.filter((score) => hasQ(score) && isRightAtLengthOf(score, words));
  const isQuAlone = wrong.every((score) => ofQu.includes(score));
  const rest = isQuAlone ? words.filter((score) => !ofQu.includes(score)) : words;
  const lost = rest.filter((score) => !isRight(score) && score.call.answer === '0' && isRightAtLengthOf(score, words));
  const ofTable = rest.filter((score) => !lost.includes(score));
  return [
    ...evidenceOf(ofTable, 'scoring', faultInTable),
    ...evidenceOf(isQuAlone ? ofQu : [], 'qu-tile', () => ({ id: 'qu-tile', does: 'misscores words with a Q' })),
    ...evidenceOf(lost, 'dictionary', () => ({ id: 'lost-word', does: 'loses some words of the dictionary' })),
    ...evidenceOnOtherWords(scores),
  ];
}

const isOneAnswer = (scores: readonly AskedScore[]): boolean =>
  scores.length > 1 && new Set(scores.map(({ call }) => call.answer)).size === 1;

/** Whether the table has the right entry for this word, as another word of its length shows. */
const isRightAtLengthOf = ({ word }: AskedScore, words: readonly AskedScore[]): boolean =>
  words.some((other) => other.word.length === word.length && !hasQ(other) && isRight(other));

function faultInTable(score: AskedScore): Fault {
  if (threw(score)) return { id: 'crash', does: 'throws an exception from scoreOf for a word of the dictionary' };
  if (!wouldScore(score)) return { id: 'scoring', does: 'gives points to a word that is too short' };
  return { id: 'scoring', does: 'has a wrong entry in its score table' };
}

function evidenceOnOtherWords(scores: readonly AskedScore[]): Evidence[] {
  // Points for one that is too short are a fault of the table, if the words of the dictionary get them too.
  const tableIsRight = scores.filter(isWord).every((score) => wouldScore(score) || isRight(score));
  const others = scores.filter((score) => !isWord(score) && (wouldScore(score) || (tableIsRight && !isRight(score))));
  const scored = others.filter((score) => !isRight(score) && !threw(score));
  const does = scored.every(isPrefix)
    ? 'gives points to the start of a word, as if it were a word'
    : 'gives points to words that are not in the dictionary';
  return evidenceOf(others, 'dictionary', (score) =>
    threw(score)
      ? { id: 'crash', does: 'throws an exception from scoreOf for a word that is not in the dictionary' }
      : { id: 'ignores-dictionary', does },
  );
}
