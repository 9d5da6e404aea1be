import type { Cell } from '../../../engine/index.ts';
import type { Status } from '../../../pipeline/row.ts';
import { drawBoard } from '../board.ts';
import { badge, figure, type Tone } from '../figures.ts';
import { type Html, html } from '../html.ts';
import { type ListedSubmission, type ListedWord, reasonNames } from './listed-submission.ts';

const tones: Record<Status, Tone> = { graded: 'good', waiting: 'warn', rejected: 'bad', failed: 'bad' };
export const statusBadge = (status: Status): Html => badge(status, tones[status]);

const reasons = Object.values(reasonNames);

/** The submission's board, with the trace of its word number `picked`. */
export function tracedBoard({ board = '', words }: ListedSubmission, picked: number): Html {
  const tiles = board.split('/').map((row) => row.split(' '));
  const columns = tiles[0]?.length ?? 1;
  const [, , ...cells] = words?.[picked] ?? [];
  return drawBoard(
    tiles,
    cells.map((cell = 0): Cell => [Math.floor(cell / columns), cell % columns]),
  );
}

export function submissionPanel(submission: ListedSubmission): Html {
  const { path, status, score, valid, invalid, bestScore, words, errors, warnings } = submission;
  const first = words?.findIndex((word) => word.length > 2) ?? -1;
  const line = (word: ListedWord, i: number): Html =>
    html`<label><input type="radio" name="word" value="${i}" ${i === first && 'checked'}><bdi>${word[0]}</bdi>
      ${word.length > 2 ? html`<b class="number">+${word[1]}</b>` : html`<span class="quiet">${reasons[word[1]]}</span>`}</label>`;
  const best = bestScore !== undefined && ` of a possible ${figure(bestScore)}`;
  return html`<h2><bdi>${path}</bdi> ${statusBadge(status)}</h2>
    ${status === 'graded' && html`<p class="quiet">Score ${figure(score)}${best} · ${figure(valid)} valid · ${figure(invalid)} invalid</p>`}
    ${errors?.map((error) => html`<p class="note ${tones[status]}">${error}</p>`)}
    ${
      words &&
      html`<div class="play"><div id="board">${tracedBoard(submission, first)}</div>
      <div class="words scroll" role="radiogroup" aria-label="Words: pick one to see its trace">${words.map(line)}</div></div>`
    }
    ${
      words &&
      words.length < valid + invalid &&
      html`<p class="quiet">These are the first ${figure(words.length)} of
      ${figure(valid + invalid)} words. <code>boggle-grader show</code> prints them all.</p>`
    }
    ${warnings?.map((warning) => html`<p class="note warn">${warning}</p>`)}`;
}
