import type { CaseResult, MarkedCase, Outcome } from '../../../marking/marks/marked-run.ts';
import { drawBoard } from '../board.ts';
import { badge, figure, type Tone } from '../figures.ts';
import { type Html, html } from '../html.ts';
import { differenceList } from './differences.ts';

const outcomes: Record<Outcome, [string, Tone]> = {
  match: ['Passed', 'good'],
  form: ['Wrong form', 'warn'],
  wrong: ['Wrong', 'bad'],
  crash: ['Crashed', 'bad'],
  timeout: ['Out of time', 'bad'],
  'output-limit': ['Too much output', 'bad'],
};

export const outcomeBadge = (outcome: Outcome): Html => badge(...outcomes[outcome]);

/** Why a case was not passed. It gives the case away. */
export function whatWentWrong({ outcome, ending, differences }: CaseResult): Html {
  const why =
    (ending.kind === 'crash' && `The program crashed: ${ending.detail}`) ||
    (outcome === 'timeout' && 'The program did not finish in time.') ||
    (outcome === 'output-limit' && 'The program printed too much, and was stopped.') ||
    (outcome === 'form' && 'The verdicts and scores are right, but they are not printed exactly as asked.');
  return html`${why && html`<p>${why}</p>`}${differences.length > 0 && differenceList(differences)}`;
}

const wordsShown = 300;

/** The files as the program got them, so that anyone can try the case again. */
export function caseFiles({ board, words, report }: MarkedCase): Html {
  // In the report the tiles are already split and in upper case.
  const tiles = (report.split('\n\n', 2)[1] ?? '').split('\n').map((row) => row.split(' '));
  const list = words.trimEnd().split('\n');
  const shown = list.slice(0, wordsShown).map((word) => (word.length > 200 ? `${word.slice(0, 200)}…` : word));
  const cut = list.length > wordsShown && `, the first ${wordsShown} of ${figure(list.length)}`;
  return html`<div class="case-files">${drawBoard(tiles)}
    <figure><figcaption>board.txt</figcaption><pre>${board}</pre></figure>
    <figure><figcaption>words.txt${cut}</figcaption><pre tabindex="0">${shown.join('\n')}</pre></figure></div>`;
}
