// Each answer that a driver printed, as evidence on one skill. Credit and diagnosis both go by this.
import type { Case } from '../cases/case.ts';
import type { Attempt } from '../output/ending.ts';
import type { AnsweredCall, Evidence } from './answered-call.ts';
import { wordsAskedFor } from './expected-calls.ts';
import { NOTHING_TO_JUDGE, questionsOf, sameScores, scoreQuestion, YES } from './questions.ts';
import { readCalls } from './read-calls.ts';
import { type AskedScore, scoreEvidence } from './score-evidence.ts';

/** Takes one attempt per case. A line that is missing, as after a crash, is no evidence. */
export function evidenceIn(cases: readonly Case[], attempts: readonly Attempt[]): Evidence[] {
  const scores: AskedScore[] = [];
  const others: Evidence[] = [];
  for (const [index, testCase] of cases.entries()) {
    const attempt = attempts[index];
    if (!attempt) throw new Error(`There is no attempt at the case ${testCase.name}.`);
    const calls = answeredCalls(testCase, attempt);
    for (const word of wordsAskedFor(testCase.exercise, testCase.words)) {
      const call = calls.get(scoreQuestion(word));
      if (call) scores.push({ word, call });
    }
    for (const { text, skill, id, does } of questionsOf[testCase.exercise.course.preset]) {
      const call = calls.get(text);
      if (call) others.push({ skill, call, fault: call.answer === YES ? undefined : { id, does } });
    }
  }

  const ofScores = scoreEvidence(scores);
  // Scores that stay the same show no fresh start. Scores that were wrong before solving have been paid for.
  const scoresWereRight = ofScores.every(({ fault }) => !fault);
  const counts = ({ call, fault }: Evidence): boolean =>
    call.question !== sameScores.text || (fault !== undefined && scoresWereRight);
  return [...ofScores, ...others.filter(counts)];
}

function answeredCalls(testCase: Case, { printed }: Attempt): Map<string, AnsweredCall> {
  const calls = new Map<string, AnsweredCall>();
  for (const { question, due, answer } of readCalls(testCase, printed)) {
    if (answer === undefined || answer === NOTHING_TO_JUDGE || due === NOTHING_TO_JUDGE) continue;
    calls.set(question, { testCase, question, due, answer });
  }
  return calls;
}
