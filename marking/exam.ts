import type { Limits } from '../assignment/limits.ts';
import type { Settings } from '../assignment/settings.ts';
import type { Case } from './cases/case.ts';

/** Everything that a class is marked against: a folder of cases, with its marking.json. */
export interface Exam {
  readonly cases: readonly Case[];
  readonly settings: Settings & { readonly limits: Limits };
}
