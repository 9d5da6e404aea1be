import type { Result } from '../../../engine/index.ts';
import { plural } from '../../../engine/wording.ts';
import { type Row, statuses } from '../../../pipeline/row.ts';
import type { Summary } from '../../../pipeline/summary/summarise.ts';
import { SCORES_ARE_THE_KEYS } from '../../rows/answer-key.ts';
import { type Html, html, jsonBlock } from '../html.ts';
import { type PageAssets, shell } from '../shell.ts';
import { charts, figuresOf, type Tally } from './charts.ts';
import { headline, isKey } from './headline.ts';
import { listSubmission } from './list-submission.ts';
import type { ListedSubmission } from './listed-submission.ts';

// The page must stay small enough to send: long word lists are cut, and cut harder once it has grown large.
const MOST_WORDS = { atFirst: 1000, whenLarge: 20 };
const LARGE_PAGE_LENGTH = 15_000_000;
const SUBMISSIONS_PER_BLOCK = 100;

/** A run's page, in pieces. The data comes first, so that no result is held once it is written. */
export async function* resultsPage(
  run: string,
  submissions: AsyncIterable<{ row: Row; result?: Result }>,
  assets: PageAssets,
): AsyncIterable<string> {
  const { start, end } = shell(`Boggle results: ${run}`, assets.style, assets.resultsScript);
  yield start;
  const rows: Tally[] = [];
  let block: ListedSubmission[] = [];
  let written = 0;
  const ruleNumbers = new Map<string, number>();
  for await (const { row, result } of submissions) {
    rows.push({ status: row.status, score: row.score, reasons: row.reasons, output: row.output });
    const mostWords = written < LARGE_PAGE_LENGTH ? MOST_WORDS.atFirst : MOST_WORDS.whenLarge;
    block.push({ ...listSubmission(row, result, mostWords), rules: numberOfRules(row, ruleNumbers) });
    if (block.length < SUBMISSIONS_PER_BLOCK) continue;
    const { markup } = jsonBlock(block);
    block = [];
    written += markup.length;
    yield markup;
  }
  yield jsonBlock(block).markup + body(run, rows).markup + end;
}

/** A digest in every row would take much room. */
function numberOfRules({ rulesDigest }: Row, numbers: Map<string, number>): number | undefined {
  if (rulesDigest === undefined) return undefined;
  if (!numbers.has(rulesDigest)) numbers.set(rulesDigest, numbers.size);
  return numbers.get(rulesDigest);
}

function body(run: string, rows: Tally[]): Html {
  const summary = figuresOf(rows);
  return html`<main>
    <header><p class="quiet">Boggle results · ${plural(rows.length, 'submission')}</p><h1><bdi>${run}</bdi></h1></header>
    ${headline(summary)}
    ${isKey(summary) && html`<p class="note warn">${SCORES_ARE_THE_KEYS}</p>`}
    ${charts(summary)}
    <noscript><p class="note warn">The table of submissions needs JavaScript. Save this file and open it in a browser.</p></noscript>
    <div class="columns browse"><section aria-label="Submissions">
      ${filters(summary)}
      <div class="submissions scroll"><table><thead></thead><tbody></tbody></table></div>
      <div class="controls"><span id="range" class="quiet" role="status"></span>
      <button id="previous" type="button">Previous</button><button id="next" type="button">Next</button></div>
    </section><section id="submission" aria-label="The picked submission"></section></div></main>`;
}

/** Without `autocomplete="off"`, a browser fills these in again after Back, and does not tell the script. */
function filters({ counts, outcomes }: Summary): Html {
  function list(name: string, values: readonly string[]): Html {
    return html`<select id="${name}" name="${name}" aria-label="Filter by ${name}" autocomplete="off">
      <option value="">Any ${name}</option>${values.map((value) => html`<option>${value}</option>`)}</select>`;
  }
  const present = statuses.filter((status) => counts[status] > 0);
  const outputs = outcomes.map(({ outcome }) => outcome);
  return html`<div class="controls filters">
    <input id="search" name="search" type="search" aria-label="Filter by path" placeholder="Filter by path" autocomplete="off">
    ${list('status', present)}${outputs.length > 0 && list('output', outputs)}</div>`;
}
