import { hash } from 'node:crypto';
import type { ListedRun, Notice, StorePlace } from '../../../client/index.ts';
import { DAYS_KEPT, type Upload } from '../../../client/kept/uploads.ts';
import { plural } from '../../../engine/wording.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import { heading, noticeList, pager } from '../../frame/parts.ts';
import { sizeInWords } from '../../frame/sizes.ts';
import { addressOfUpload } from '../addresses.ts';
import { discardButton, downloadDropZone } from '../new-run/upload-parts.ts';
import { standingPart } from './run-standing.ts';

export interface RunList {
  readonly store: StorePlace;
  readonly runs: readonly ListedRun[];
  /** The place of the first run to show. */
  readonly start: number;
  /** Those that no job is at work on. */
  readonly uploads: readonly Upload[];
  readonly notices: readonly Notice[];
}

const RUNS_A_PAGE = 30;

export function listPage(list: RunList): Content {
  const { store, uploads, notices } = list;
  const where = html`<p class="quiet store">${store.isEmbedded ? 'Kept on this machine, in' : 'Kept on AWS, in'} <bdi>${store.name}</bdi></p>`;
  return [
    heading('Runs', html`<a class="button primary" href="${addressOf.newRun()}">New run</a>`),
    where,
    noticeList(notices),
    uploads.length > 0 && waitingUploads(uploads),
    runsPart(list),
    downloadDropZone(),
  ];
}

/** Changes when a run comes or goes. */
export function fingerprintOf(runs: readonly ListedRun[]): string {
  return hash('sha256', JSON.stringify(runs)).slice(0, 16);
}

/** The embedded store costs nothing to ask, so there a run that a terminal begins appears by itself. */
export function runsPart({ store, runs, start }: Pick<RunList, 'store' | 'runs' | 'start'>): Html {
  const again = address('/run-list', { start, seen: fingerprintOf(runs) });
  const poll = store.isEmbedded && html`hx-get="${again}" hx-trigger="every 3s" hx-swap="outerHTML"`;
  return html`<div ${poll}>${runs.length === 0 ? firstSteps() : runLines(runs, start)}</div>`;
}

function runLines(runs: readonly ListedRun[], wanted: number): Html {
  const start = wanted < runs.length ? wanted : 0;
  const shown = runs.slice(start, start + RUNS_A_PAGE);
  const pageAt = (at: number): string => address(addressOf.runs, { start: at });
  const previous = start > 0 ? pageAt(Math.max(0, start - RUNS_A_PAGE)) : undefined;
  const next = start + shown.length < runs.length ? pageAt(start + RUNS_A_PAGE) : undefined;
  const pages = runs.length > RUNS_A_PAGE && pager({ start, shown: shown.length, total: runs.length, previous, next });
  return html`<section aria-label="All runs"><ul class="runs">${shown.map(runLine)}</ul>${pages}</section>`;
}

function runLine({ run, kind }: ListedRun): Html {
  return html`<li><div><a class="name" href="${addressOf.run(run)}"><bdi>${run}</bdi></a>
    <span class="quiet">${kind === 'class' ? 'Class' : 'Pairs'}</span></div>
    ${standingPart(run, undefined, html`<span class="quiet">Looking…</span>`, { seconds: 0 })}
    <a class="remove" href="${addressOf.deleteRun(run)}" aria-label="Delete ${run}">Delete</a></li>`;
}

function firstSteps(): Html {
  return html`<section class="empty"><h2>No runs yet</h2>
    <p>A run is a class that you mark, or a set of boards and word lists that you grade.</p>
    <ol class="first-steps">
    <li><a href="${addressOf.assignments}">Make an assignment</a>: its rules, its wording and its cases.</li>
    <li>Drop the download from your learning system on this page.</li>
    <li>Check how it was read, and mark it.</li></ol>
    <form method="post" action="/sample"><button>Try the sample class</button></form>
    <p class="quiet">It marks eight model-written submissions, and adds their cases as the assignment sample-cases.</p></section>`;
}

function waitingUploads(uploads: readonly Upload[]): Html {
  function line({ id, name, files, bytes, begun }: Upload): Html {
    const state = begun
      ? html`Work on the run <bdi>${begun.run}</bdi> was begun, and did not finish.`
      : 'Not in a run yet.';
    return html`<li><div><b><bdi>${name}</bdi></b> <span class="quiet">${plural(files, 'file')}, ${sizeInWords(bytes)}</span>
      <p class="quiet">${state}</p></div>
      <div class="actions"><a class="button" href="${addressOfUpload(id, begun?.choices)}">${begun ? 'Finish' : 'Go on'}</a>
      ${discardButton(id)}</div></li>`;
  }
  return html`<section><h2>Uploads that wait</h2><ul class="waiting-uploads">${uploads.map(line)}</ul>
    <p class="quiet">An upload that is left here is removed after ${plural(DAYS_KEPT, 'day')}.</p></section>`;
}
