// What a program's verdicts on lists of words show of each skill.
import type { Game } from '../../assignment/course.ts';
import { examSkillIds, type SkillId } from '../../assignment/skills.ts';
import { scoringSkill, totalSkill } from './credit/arithmetic-skills.ts';
import { boardShapeSkill, quTileSkill } from './credit/board-skills.ts';
import { boardSkill, wordsSkill } from './credit/reading-skills.ts';
import { ruleSkills, trustInVerdicts } from './credit/rule-skills.ts';
import type { Showing } from './credit/showing.ts';
import type { CasesByShape } from './evidence/board-sizes.ts';
import { mishandlesQu, withoutQuWords } from './evidence/qu-words.ts';
import type { WordRule } from './evidence/rules-broken.ts';
import { setAside } from './evidence/set-aside.ts';
import type { JudgedCase } from './evidence/verdicts.ts';

const checkSkillIds = [...examSkillIds, 'dictionary', 'qu-tile', 'board-shape'] as const;
export type CheckSkillId = (typeof checkSkillIds)[number];

export const isShownByAList = (id: SkillId): id is CheckSkillId => checkSkillIds.some((each) => each === id);

/** What a set of cases puts to the test. */
export interface Tested {
  readonly game: Game;
  /** The rules that some word breaks alone. */
  readonly tried: ReadonlySet<WordRule>;
  readonly triesQu: boolean;
}

/** `judged` are the cases of the sizes that the program can handle. */
export function showingsOf(
  judged: readonly JudgedCase[],
  shapes: CasesByShape,
  { game, tried, triesQu }: Tested,
): Record<CheckSkillId, Showing> {
  const withQu = setAside(judged, game.minLength);
  const isQuAtFault = triesQu && mishandlesQu(withQu.cases);
  const evidence = isQuAtFault ? { ...withQu, cases: withoutQuWords(withQu.cases) } : withQu;
  const ofRules = ruleSkills(evidence, tried);
  const trust = trustInVerdicts(evidence, ofRules);
  return {
    board: boardSkill(evidence),
    words: wordsSkill(evidence),
    ...ofRules,
    scoring: scoringSkill(isQuAtFault ? withoutQuWords(judged) : judged, game),
    total: totalSkill(judged),
    'qu-tile': quTileSkill(withQu.cases, isQuAtFault, trust),
    'board-shape': boardShapeSkill(judged, shapes, trust),
  };
}
