// The page of a run of pairs. It comes with one page of the table, and then asks for what takes the whole run to count.
import { pairChoices } from '../../../client/pairs/browsing/arrange.ts';
import { type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { heading } from '../../frame/parts.ts';
import { jobCard } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import { options, working } from '../parts.ts';
import { comparesOutputs, type PairList, pairList } from './pair-list.ts';

export function runPage(list: PairList, job: Job | undefined): Page {
  const { run } = list;
  const figures = html`<div id="run-figures" hx-get="${address('/pairs/figures', { run })}" hx-trigger="load">
    <section class="counting">${working('Counting the pairs')}</section></div>`;
  // Filtering, sorting and paging replace only the list, so that the figures are not counted again.
  const table = html`<section id="pairs" aria-label="Pairs" hx-target="#pair-list" hx-select="#pair-list"
    hx-swap="outerHTML show:none" hx-sync="this:replace" hx-indicator="this" hx-push-url="true">
    ${filters(list)}${pairList(list)}</section>`;
  return { title: run, section: 'Runs', body: [heading(run, actions(run)), job && jobCard(job), figures, table] };
}

function actions(run: string): Html[] {
  const sql = `SELECT path, status, score, valid, invalid\nFROM submissions\nORDER BY score DESC`;
  const links = {
    Compare: addressOf.compare(run),
    SQL: address('/sql', { sql, run }),
    'Grade again': addressOf.markAgain(run),
    'New run': addressOf.newRun(),
    Delete: addressOf.deleteRun(run),
  };
  return Object.entries(links).map(([name, link]) => html`<a class="button" href="${link}">${name}</a>`);
}

/** Without `autocomplete="off"`, a browser would fill these in again after Back, whatever the table shows. */
function filters(list: PairList): Html {
  const { run, view } = list;
  const select = (name: 'status' | 'output', isHidden: boolean): Html =>
    html`<select name="${name}" aria-label="Filter by ${name}" ${isHidden && 'hidden'}>
      <option value="">Any ${name}</option>${options(pairChoices[name], view[name])}</select>`;
  return html`<form id="pair-filters" class="filters" role="search" autocomplete="off" hx-get="${addressOf.pairs(run)}"
    hx-trigger="submit, input delay:300ms">
    <input name="search" type="search" value="${view.search}" aria-label="Filter by path" placeholder="Filter by path">
    ${select('status', false)}${select('output', !comparesOutputs(list))}</form>`;
}
