import { allOf } from '../../engine/wording.ts';
import type { MarkedStudent } from '../marks/marked-run.ts';
import { toHundredths } from '../marks/sum/rounding.ts';
import type { Mended, MendingEdit } from './mended.ts';

/** For the review list: the edits, and what came of them. */
export function whyMended({ mended, earned }: Pick<MarkedStudent, 'mended' | 'earned'>): string | undefined {
  if (!mended) return undefined;
  return [...mended.edits.map(editText), whatItGets(mended, earned ?? 0)].join(' ');
}

function editText({ line, file, message }: MendingEdit): string {
  if (line === null) return message;
  return `Line ${line}${file === undefined ? '' : ` of ${file}`}: ${message}`;
}

function whatItGets({ earned, credit, counts, brokenRules }: Mended, earnedUnmended: number): string {
  const earns = `Once mended, it earns ${earned}`;
  if (brokenRules) return `${earns}, but it breaks the rule on ${allOf(brokenRules)}, so that does not count.`;
  if (earned === 0) return `${earns}.`;
  if (credit === 0) return `Once mended, it would have earned ${earned}. To give credit for that, set mendedCredit.`;
  const share = `${earns}, and ${credit}% of that is ${toHundredths((earned * credit) / 100)}.`;
  return counts ? share : `${share} It keeps the ${earnedUnmended} that it earns as it is.`;
}
