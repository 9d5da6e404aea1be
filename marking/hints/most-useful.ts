import { groupBy } from '../names.ts';
import type { Hint, HintKind } from './hint.ts';

/** The most useful kind first, with how many of it are worth reading. A later one is often an echo of the first. */
const mostOfKind: Readonly<Record<HintKind, number>> = {
  fix: Number.POSITIVE_INFINITY,
  'missing-file': 2,
  'reads-stdin': 1,
  crash: 2,
  hang: 1,
  warning: 3,
  'unset-variable': 3,
};

/** A line is seen going wrong on many cases, in slightly different words. The first is kept. */
export function mostUseful(hints: readonly Hint[]): Hint[] {
  const crashes = new Set(hints.filter(({ kind }) => kind === 'crash').map(sayingOf));
  const worthSaying = hints.filter((hint) => hint.kind !== 'warning' || !crashes.has(sayingOf(hint)));
  return Object.entries(mostOfKind).flatMap(([kind, most]) => {
    const ofKind = worthSaying.filter((hint) => hint.kind === kind);
    const alike = groupBy(ofKind, (hint) => (kind === 'crash' ? hint.line : sayingOf(hint)));
    return [...alike.values()].flatMap(([first]) => first ?? []).slice(0, most);
  });
}

const sayingOf = ({ message, summary }: Hint): string => summary ?? message;
