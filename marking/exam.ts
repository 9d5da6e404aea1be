import type { Limits } from '../assignment/limits.ts';
import type { Settings } from '../assignment/settings.ts';
import type { Case } from './cases/case.ts';
import type { ProvidedFile } from './marks/marked-run.ts';
import type { SkillGap } from './skills/skills-shown.ts';

/** Everything that a class is marked against: a folder of cases, with its settings. */
export interface Exam {
  readonly cases: readonly Case[];
  readonly settings: Settings & { readonly limits: Limits };
  /** Only under `scheme: skills`. */
  readonly skillGaps?: readonly SkillGap[];
  /** The course's dictionary as programs are given it: one word per line, with letter case kept. */
  readonly dictionary?: string;
  /** With those of the preset. */
  readonly provided?: readonly ProvidedFile[];
}
