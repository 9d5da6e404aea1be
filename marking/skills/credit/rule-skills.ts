// The skills `tracing`, `no-reuse`, `on-board`, `length` and `dictionary`. Each rests on how much more often the
// program accepts a valid word than one that breaks only that rule. Accepting all, rejecting all and tossing a coin
// then show nothing.
import { plural } from '../../../engine/wording.ts';
import type { WordRule } from '../evidence/rules-broken.ts';
import type { Evidence } from '../evidence/set-aside.ts';
import { isRight, isValid, type JudgedWord } from '../evidence/verdicts.ts';
import { notSeen, type Showing } from './showing.ts';
import { countOf, type Tally, tally } from './tally.ts';

/** Each follows "a word". */
export const brokenAs: Readonly<Record<WordRule, string>> = {
  tracing: 'with a step between cells that do not touch',
  'no-reuse': 'with a cell used twice',
  'on-board': 'with a letter that is not on the board',
  length: 'with too few letters',
  dictionary: 'missing from the dictionary or scored before',
};

/** A program that accepts a smaller share of the valid words than this rejects the others for no reason that shows. */
const ENOUGH_ACCEPTED = 0.25;

const trustIn = (rate: number): number => Math.min(1, Math.max(0, rate) / ENOUGH_ACCEPTED) ** 2;

export const tallyOf = ({ cases }: Pick<Evidence, 'cases'>, isOfKind: (verdict: JudgedWord) => boolean): Tally =>
  tally(cases, ({ verdicts }) => countOf(verdicts.filter(isOfKind), isRight));

const breakingOnly = (evidence: Evidence, rule: WordRule): Tally =>
  tallyOf(evidence, ({ testWord: { breaks } }) => breaks.length === 1 && breaks[0] === rule);

const acceptsText = ({ wrong, seen }: Tally, rule: WordRule): string =>
  `accepts ${wrong} of ${plural(seen, 'word')} ${brokenAs[rule]}`;

export type RuleShowings = Record<WordRule, Showing>;

/** `tried` are the rules that some word of the cases breaks alone. */
export function ruleSkills(evidence: Evidence, tried: ReadonlySet<WordRule>): RuleShowings {
  const valid = tallyOf(evidence, isValid);
  if (valid.right === 0) {
    const nothing = notSeen('the program accepts no valid word');
    return { tracing: nothing, 'no-reuse': nothing, 'on-board': nothing, length: nothing, dictionary: nothing };
  }
  const showings = {
    tracing: tracingSkill(evidence, valid, tried.has('tracing')),
    'no-reuse': rejectionSkill(evidence, 'no-reuse', valid),
    'on-board': rejectionSkill(evidence, 'on-board', valid),
    length: rejectionSkill(evidence, 'length', valid),
    dictionary: rejectionSkill(evidence, 'dictionary', valid),
  };
  if (evidence.rejectsShortest) {
    const fault = 'rejects the shortest valid words';
    if (tried.has('length')) showings.length = { ...showings.length, rate: 0, fault };
    else showings.tracing = withFault(showings.tracing, fault);
  }
  return withStrayWords(showings, evidence, tried);
}

/** From 0 to 1: how far the program's verdicts show that it judges words at all. */
export function trustInVerdicts(evidence: Evidence, showings: RuleShowings): number {
  const valid = tallyOf(evidence, isValid);
  const invalid = tallyOf(evidence, (verdict) => !isValid(verdict));
  const keepsARule = Object.values(showings).some(({ seen, fault }) => seen > 0 && fault === '');
  return trustIn(keepsARule ? valid.rate : valid.rate - (1 - invalid.rate));
}

const withFault = (showing: Showing, fault: string): Showing => (showing.fault ? showing : { ...showing, fault });

function tracingSkill(evidence: Evidence, valid: Tally, hasGaps: boolean): Showing {
  const gaps = breakingOnly(evidence, 'tracing');
  if (hasGaps && gaps.seen === 0) return notSeen(`the program gives no verdict on a word ${brokenAs.tracing}`);

  const faults: string[] = [];
  if (valid.wrong > 0) faults.push(`rejects valid words ${valid.inHowMany}`);
  if (gaps.wrong > 0) faults.push(acceptsText(gaps, 'tracing'));
  // Where the cases have no such word, any invalid one still tells tracing from accepting everything.
  const invalid = hasGaps ? gaps : tallyOf(evidence, (verdict) => !isValid(verdict));
  const acceptedWrongly = invalid.seen > 0 ? 1 - invalid.rate : 0;
  const seen = hasGaps ? Math.min(valid.seen, gaps.seen) : valid.seen;
  return { seen, rate: acceptedRightly(evidence) - acceptedWrongly, fault: faults.join(', and ') };
}

/** Half of all steps are diagonal, so words with such a step count for half, however few of them the cases have. */
function acceptedRightly(evidence: Evidence): number {
  const straight = tallyOf(evidence, (verdict) => isValid(verdict) && !verdict.testWord.goesDiagonally);
  const diagonal = tallyOf(evidence, ({ testWord }) => testWord.goesDiagonally);
  if (diagonal.seen === 0) return straight.rate;
  return straight.seen === 0 ? diagonal.rate : (straight.rate + diagonal.rate) / 2;
}

function rejectionSkill(evidence: Evidence, rule: WordRule, valid: Tally): Showing {
  const broken = breakingOnly(evidence, rule);
  if (broken.seen === 0) return notSeen(`the program gives no verdict on a word ${brokenAs[rule]}`);
  return {
    seen: broken.seen,
    // As a share of the valid words that it accepts, so that a fault in tracing is not paid for here again.
    rate: 1 - (1 - broken.rate) / valid.rate,
    fault: broken.wrong > 0 ? acceptsText(broken, rule) : '',
    trust: trustIn(valid.rate),
  };
}

/** A word that breaks several rules is paid for only if it was accepted and no fault in those skills explains that. */
function withStrayWords(found: RuleShowings, { cases }: Evidence, tried: ReadonlySet<WordRule>): RuleShowings {
  const showings = { ...found };
  for (const { testWord, accepted } of cases.flatMap(({ verdicts }) => verdicts)) {
    if (!accepted || testWord.breaks.length === 0) continue;
    const rules = testWord.breaks.map((rule) => (tried.has(rule) ? rule : 'tracing'));
    const [first = 'tracing'] = rules;
    if (rules.some((rule) => showings[rule].fault !== '')) continue;
    showings[first] = withFault(showings[first], 'accepts a word that breaks the rules');
  }
  return showings;
}
