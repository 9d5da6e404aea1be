// The results page's view of one submission.
import type { Board } from '../../../engine/index.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import type { Status } from '../../../pipeline/row.ts';
import { drawBoard, type StepRules } from '../board.ts';
import { badge, figure, type Tone } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { reasonNames, verdictOf } from './listed-word.ts';

const TONES: Record<Status, Tone> = { graded: 'good', waiting: 'warn', rejected: 'bad', failed: 'bad' };

export const statusBadge = (status: Status): Html => badge(status, TONES[status]);

export function submissionPanel(submission: ListedSubmission): Html {
  const { path, status, errors, warnings } = submission;
  return html`<h2><bdi>${path}</bdi> ${statusBadge(status)}</h2>
    ${status === 'graded' && totals(submission)}
    ${errors?.map((error) => html`<p class="note ${TONES[status]}">${error}</p>`)}
    ${submission.words && boardAndWords(submission)}
    ${cutNote(submission)}
    ${warnings?.map((warning) => html`<p class="note warn">${warning}</p>`)}`;
}

/** Only valid words are traced, so each step is one that the run's rules allow. */
const ANY_STEP: StepRules = { diagonals: true, wrap: true, reuseCells: true };

/** The submission's board, with the trace of the word at `index`, if that is a valid one. */
export function tracedBoard(submission: ListedSubmission, index: number): Html {
  const verdict = verdictsOf(submission)[index];
  return drawBoard(boardOf(submission), verdict?.valid ? verdict.cells : [], ANY_STEP);
}

const boardOf = ({ board = '' }: ListedSubmission): Board => board.split('/').map((row) => row.split(' '));

function verdictsOf(submission: ListedSubmission): Verdict[] {
  const columns = boardOf(submission)[0]?.length ?? 1;
  return submission.words?.map((word) => verdictOf(word, columns)) ?? [];
}

function totals({ score, bestScore, valid, invalid, output }: ListedSubmission): Html {
  const label = output === undefined ? 'Score' : `Output: ${output} · The answer key's score`;
  const best = bestScore !== undefined && ` of a possible ${figure(bestScore)}`;
  return html`<p class="quiet">${label} ${figure(score)}${best} · ${figure(valid)} valid · ${figure(invalid)} invalid</p>`;
}

/** The first valid word is picked to begin with. */
function boardAndWords(submission: ListedSubmission): Html {
  const verdicts = verdictsOf(submission);
  const picked = verdicts.findIndex(({ valid }) => valid);
  const lines = verdicts.map((verdict, index) => wordLine(verdict, index, index === picked));
  return html`<div class="play"><div id="board">${tracedBoard(submission, picked)}</div>
    <div class="words scroll" role="radiogroup" aria-label="Words: pick one to see its trace">${lines}</div></div>`;
}

function wordLine(verdict: Verdict, index: number, isPicked: boolean): Html {
  const scoreOrReason = verdict.valid
    ? html`<b class="number">+${verdict.score}</b>`
    : html`<span class="quiet">${reasonNames[verdict.reason]}</span>`;
  return html`<label><input type="radio" name="word" value="${index}" ${isPicked && 'checked'}><bdi>${verdict.word}</bdi>
    ${scoreOrReason}</label>`;
}

function cutNote({ words, valid, invalid }: ListedSubmission): Content {
  const total = valid + invalid;
  if (!words || words.length >= total) return false;
  return html`<p class="quiet">These are the first ${figure(words.length)} of
    ${figure(total)} words. <code>boggle-grader show</code> prints them all.</p>`;
}
