// The sum that gives a mark, drawn from its parts alone.
import { type Part, pointsText } from '../../../marking/marks/sum/part.ts';
import { figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';

type Meanings = Partial<Record<Part['id'], string>>;

const hasFullCredit = ({ points, outOf }: Part): boolean => outOf !== undefined && points >= outOf;

/** `meanings` say what each skill is, for a reader who has not seen the scheme. */
export function markSum(mark: number | null, parts: readonly Part[], meanings: Meanings = {}): Content {
  if (mark === null) return false;
  const rows = parts.map((part) => partRow(part, meanings[part.id]));
  const result = html`<li class="result"><span>mark</span><span class="number">${figure(mark)} of 100</span></li>`;
  return html`<ul class="sum">${rows}${parts.length > 1 && result}</ul>`;
}

function partRow(part: Part, meaning: string | undefined): Html {
  const isFull = hasFullCredit(part);
  const isLoss = part.outOf === undefined ? part.points < 0 : !isFull;
  const explained = meaning && html`<span class="quiet">${!isFull && 'For full credit: '}${meaning}</span>`;
  return html`<li${isLoss && html` class="lost"`}><span>${part.id}</span><span class="number">${pointsText(part)}</span>
    ${(part.reason || explained) && html`<span class="why">${part.reason} ${explained}</span>`}</li>`;
}
