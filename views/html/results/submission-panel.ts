// The results page's view of one submission.
import type { Verdict } from '../../../engine/verdict.ts';
import type { Status } from '../../../pipeline/row.ts';
import { drawBoard, type StepRules } from '../board.ts';
import { badge, figure, type Tone } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { type FailingStep, failingStep } from './invalid-word/failing-step.ts';
import type { RulesOf } from './invalid-word/rules-of-rows.ts';
import { judgedListOf, type ListedSubmission } from './listed-submission.ts';
import { reasonNames } from './listed-word.ts';

const TONES: Record<Status, Tone> = { graded: 'good', waiting: 'warn', rejected: 'bad', failed: 'bad' };

export const statusBadge = (status: Status): Html => badge(status, TONES[status]);

/** `word` is the place of the picked word in the list. */
export function submissionPanel(submission: ListedSubmission, word: number | undefined, rulesOf: RulesOf): Html {
  const toTheRest = html`<code>boggle-grader show</code> prints them all.`;
  return html`<h2><bdi>${submission.path}</bdi> ${statusBadge(submission.status)}</h2>
    ${submissionDetails(submission, word, rulesOf, toTheRest)}`;
}

/** All of the panel but its heading. `toTheRest` says where to find the words of a list that is cut. */
export function submissionDetails(
  submission: ListedSubmission,
  word: number | undefined,
  rulesOf: RulesOf,
  toTheRest: Content,
): Html {
  const { status, errors, warnings } = submission;
  return html`${status === 'graded' && totals(submission)}
    ${errors?.map((error) => html`<p class="note ${TONES[status]}">${error}</p>`)}
    ${submission.words && boardAndWords(submission, word, rulesOf)}
    ${cutNote(submission, toTheRest)}
    ${warnings?.map((warning) => html`<p class="note warn">${warning}</p>`)}`;
}

/** Each step of a valid word is one that the run's rules allow. */
const ANY_STEP: StepRules = { diagonals: true, wrap: true, reuseCells: true };

/** The board with the trace of the word at `index` or, for an invalid word, with the step that fails. */
export function pickedWord(
  submission: ListedSubmission,
  index: number,
  rulesOf: RulesOf,
): { board: Html; explanation: Html } {
  const { board, verdicts } = judgedListOf(submission);
  const verdict = verdicts[index];
  if (!verdict || verdict.valid) return { board: drawBoard(board, verdict?.cells, ANY_STEP), explanation: html`` };

  const rules = rulesOf(submission);
  const step = failingStep(verdict.word, verdict.reason, board, rules);
  // Only what is surely forbidden is drawn as a fault.
  const stepRules = { ...rules.loosest, reuseCells: rules.reuseCells ?? true };
  return {
    board: drawBoard(board, step.cells, stepRules, { blamed: step.blamed, isNumbered: !step.isStepAlone }),
    explanation: html`<p class="note bad"><bdi>${withFaultMarked(verdict.word, step)}</bdi>: ${step.sentence}</p>`,
  };
}

function withFaultMarked(word: string, { letters }: FailingStep): Content {
  if (!letters) return word;
  const [start, end] = letters;
  return html`${word.slice(0, start)}<mark>${word.slice(start, end)}</mark>${word.slice(end)}`;
}

function totals({ score, bestScore, valid, invalid, output }: ListedSubmission): Html {
  const label = output === undefined ? 'Score' : `Output: ${output} · The answer key's score`;
  const best = bestScore !== undefined && ` of a possible ${figure(bestScore)}`;
  return html`<p class="quiet">${label} ${figure(score)}${best} · ${figure(valid)} valid · ${figure(invalid)} invalid</p>`;
}

/** The first valid word is picked to begin with. */
function boardAndWords(submission: ListedSubmission, word: number | undefined, rulesOf: RulesOf): Html {
  const { verdicts } = judgedListOf(submission);
  const firstValid = verdicts.findIndex(({ valid }) => valid);
  const picked = word !== undefined && word < verdicts.length ? word : Math.max(0, firstValid);
  const { board, explanation } = pickedWord(submission, picked, rulesOf);
  const lines = verdicts.map((verdict, index) => wordLine(verdict, index, index === picked));
  return html`<div class="play"><div id="board"><div id="drawing">${board}</div>
    <div id="why" aria-live="polite">${explanation}</div></div>
    <div class="words scroll" role="radiogroup" aria-label="Words: pick one to see its trace, or where it fails">${lines}</div></div>`;
}

function wordLine(verdict: Verdict, index: number, isPicked: boolean): Html {
  const scoreOrReason = verdict.valid
    ? html`<b class="number">+${verdict.score}</b>`
    : html`<span class="quiet">${reasonNames[verdict.reason]}</span>`;
  return html`<label><input type="radio" name="word" autocomplete="off" value="${index}" ${isPicked && 'checked'}><bdi>${verdict.word}</bdi>
    ${scoreOrReason}</label>`;
}

function cutNote({ words, valid, invalid }: ListedSubmission, toTheRest: Content): Content {
  const total = valid + invalid;
  if (!words || words.length >= total) return false;
  return html`<p class="quiet">These are the first ${figure(words.length)} of
    ${figure(total)} words. ${toTheRest}</p>`;
}
