import type { Notice } from '../../client/index.ts';
import { plural } from '../../engine/wording.ts';
import { type Content, html } from '../../views/html/html.ts';
import { noticeList } from './parts.ts';

const SHOWN = 8;
const MOST_FOLDED = 2000;
const gravity = { error: 0, warning: 1, info: 2 } as const;

/** A download may bring a warning for each student. Past a few, the gravest show, and the rest are folded away. */
export function someNotices(notices: readonly Notice[]): Content {
  if (notices.length <= SHOWN) return noticeList(notices);
  const rank = ({ level, urgent }: Notice): number => (urgent ? -1 : gravity[level]);
  const sorted = notices.toSorted((a, b) => rank(a) - rank(b));
  const rest = sorted.slice(SHOWN);
  const cut =
    rest.length > MOST_FOLDED && html`<p class="quiet">And ${plural(rest.length - MOST_FOLDED, 'other')}.</p>`;
  return html`${noticeList(sorted.slice(0, SHOWN))}<details class="more-notices">
    <summary>${plural(rest.length, 'more message')}</summary>${noticeList(rest.slice(0, MOST_FOLDED))}${cut}</details>`;
}
