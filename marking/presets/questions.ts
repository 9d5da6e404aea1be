// What the presets' drivers ask of a student's class, apart from the report. The drivers print these very texts.
import type { PresetName } from '../../assignment/course.ts';
import type { SkillId } from '../../assignment/skills.ts';
import type { DiagnosisId } from '../diagnosis/diagnosis.ts';

/** The answer is this, `NOTHING_TO_JUDGE`, or "no, " and a clause about what happened. */
export const YES = 'yes';
export const NOTHING_TO_JUDGE = 'nothing to judge';

export interface Question {
  readonly text: string;
  readonly skill: SkillId;
  /** The mistake that "no" shows. */
  readonly id: DiagnosisId;
  /** Completes "Your program ...". */
  readonly does: string;
  /** On a case with no valid word, a right program gives nothing to judge. */
  readonly needsAWord?: true;
}

export const scoreQuestion = (word: string): string => `scoreOf(${word})`;

export const sameScores: Question = {
  text: 'solving leaves the scores as they were',
  skill: 'fresh-start',
  id: 'state-leak',
  does: 'changes the scores of words when it solves a board',
};

const princeton: readonly Question[] = [
  {
    text: 'each board is solved afresh',
    skill: 'fresh-start',
    id: 'state-leak',
    does: 'keeps something from one board to the next',
    needsAWord: true,
  },
  sameScores,
  {
    text: 'a small dictionary will do',
    skill: 'dictionary',
    id: 'crash',
    does: 'throws an exception when a letter of the board starts no word',
    needsAWord: true,
  },
];

const computerBoggle: readonly Question[] = [
  {
    text: 'playerMove fills its set with the legal guesses',
    skill: 'words',
    id: 'player-move',
    does: "does not fill playerMove's set with just the legal guesses",
    needsAWord: true,
  },
  {
    text: 'playerMove scores a repeated guess once',
    skill: 'once',
    id: 'repeated-word',
    does: 'scores a guess again when it is repeated',
    needsAWord: true,
  },
  {
    text: 'computerMove gives up paths that start no word',
    skill: 'efficiency',
    id: 'timeout',
    does: 'follows paths that start no word, where checkPrefix would end them',
  },
  { text: 'shuffle keeps each die once', skill: 'shuffle', id: 'shuffle', does: 'loses dice when it shuffles' },
  { text: 'shuffle moves each die', skill: 'shuffle', id: 'shuffle', does: 'does not move every die when it shuffles' },
  {
    text: 'shuffle turns each die',
    skill: 'shuffle',
    id: 'shuffle',
    does: 'does not turn every die to any of its faces when it shuffles',
  },
];

export const questionsOf: Readonly<Record<PresetName, readonly Question[]>> = {
  exam: [],
  'computer-boggle': computerBoggle,
  princeton,
};
