import type { Change } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { inWords, nouns, shown } from '../../../views/format-diff.ts';
import { badge, factRow, figure, type Tone } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import { emptyState, faultNote, noticeList, pager, table } from '../../frame/parts.ts';
import type { Outcome } from '../../jobs/for-request.ts';
import { addressOfPair } from '../pairs/view-in-address.ts';
import { saveLink } from '../parts.ts';
import { type Difference, PAGE_SIZE, type PageOfDiff, type TwoRuns } from './differences.ts';

export function diffPart(runs: TwoRuns, outcome: Outcome<PageOfDiff>): Content {
  if (outcome.error?.code === 'wrong-kind-of-run') {
    const advice = 'One is a marked class, and the other is a run of pairs. Choose two of the same kind.';
    return emptyState('These runs are of different kinds', advice);
  }
  if (outcome.error) return faultNote(outcome.error.message);

  const { kind, counts, total } = outcome.result;
  const notices = noticeList(outcome.notices);
  if (total === 0) {
    return [
      notices,
      emptyState('No differences', `Both runs have the same results for ${plural(counts.unchanged, nouns[kind])}.`),
    ];
  }
  const facts = factRow([
    { label: 'Added', value: figure(counts.added) },
    { label: 'Removed', value: figure(counts.removed) },
    { label: 'Changed', value: figure(counts.changed) },
    { label: 'Unchanged', value: figure(counts.unchanged) },
  ]);
  return [notices, facts, differenceTable(runs, outcome.result)];
}

function differenceTable(runs: TwoRuns, { kind, differences, start, total }: PageOfDiff): Html {
  const { a, b } = runs;
  const titles = [kind === 'pairs' ? 'Pair' : 'Student', 'Difference', 'Before → after', 'Open'].map(
    (title) => html`<th scope="col">${title}</th>`,
  );
  const rows = differences.map((difference) => row(runs, kind, difference));
  const previous = start > 0 ? address('/compare', { a, b, start: Math.max(0, start - PAGE_SIZE) }) : undefined;
  const next = start + PAGE_SIZE < total ? address('/compare', { a, b, start: start + PAGE_SIZE }) : undefined;
  return html`<section class="compared" aria-label="Differences"><div class="list-top">
    <span class="quiet">From <bdi>${a}</bdi> to <bdi>${b}</bdi></span>${saveLink('Save as CSV', address('/compare.csv', { a, b }))}</div>
    ${table('Table of differences', titles, rows)}
    ${pager({ start, shown: rows.length, total, previous, next })}</section>`;
}

const tones: Record<Difference['what'], Tone> = { added: 'good', removed: 'bad', changed: 'warn' };

function row({ a, b }: TwoRuns, kind: PageOfDiff['kind'], { name, what, changes }: Difference): Html {
  function link(side: string, run: string): Html {
    const target = kind === 'pairs' ? addressOfPair(run, pathIn(run, name)) : addressOf.student(run, name);
    return html`<a href="${target}" aria-label="${side}: ${name} in ${run}">${side}</a>`;
  }
  return html`<tr><th scope="row"><bdi>${name}</bdi></th><td>${badge(what, tones[what])}</td><td>${changeList(changes)}</td>
    <td class="sides">${what !== 'added' && link('Before', a)} ${what !== 'removed' && link('After', b)}</td></tr>`;
}

/** A diff gives the rows about both runs' zips one name. */
const pathIn = (run: string, name: string): string => (name === '../RUN.zip' ? `../${run}.zip` : name);

/** A student's cases are many, and say less than the mark and the skills. */
function changeList(changes: readonly Change[]): Content {
  const isOfACase = ({ field }: Change): boolean => field.startsWith('cases.');
  const ofCases = changes.filter(isOfACase);
  return [
    changes.filter((change) => !isOfACase(change)).map(changeLine),
    ofCases.length > 0 &&
      html`<details><summary>${plural(ofCases.length, 'case')} with another outcome</summary>${ofCases.map(changeLine)}</details>`,
  ];
}

function changeLine(change: Change): Html {
  const { field, from, to } = change;
  const words = inWords(change);
  if (words) return html`<div class="quiet">${words}</div>`;
  return html`<div><span class="quiet">${field}</span> <bdi>${shown(from)}</bdi> → <b><bdi>${shown(to)}</bdi></b></div>`;
}
