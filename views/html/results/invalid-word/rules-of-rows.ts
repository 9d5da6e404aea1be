import { type JudgedList, judgedListOf, type ListedSubmission } from '../listed-submission.ts';
import { type KnownRules, knownExamRules, rulesShownBy } from './known-rules.ts';

export type RulesOf = (submission: ListedSubmission) => KnownRules;

/** Finds a submission's rules from its own verdicts first, then from those of the others that were graded alike. */
export function rulesFinder(listed: readonly ListedSubmission[]): RulesOf {
  function* listsLike(submission: ListedSubmission): Generator<JudgedList> {
    yield judgedListOf(submission);
    for (const other of listed) if (other !== submission && other.rules === submission.rules) yield judgedListOf(other);
  }

  const found = new WeakMap<ListedSubmission, KnownRules>();
  return (submission) => {
    if (submission.rules === undefined) return knownExamRules;
    const rules = found.get(submission) ?? rulesShownBy(listsLike(submission));
    found.set(submission, rules);
    return rules;
  };
}
