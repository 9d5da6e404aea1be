import { type Course, courseOf } from '../../../assignment/course.ts';
import { type Board, readBoard } from '../../../engine/index.ts';
import { boardAsGiven, inputNamesOf } from '../../../marking/case-as-given.ts';
import { wasStoppedEarly } from '../../../marking/endless/stopped-early.ts';
import { STOPPED_EARLY } from '../../../marking/marks/findings.ts';
import type { CaseResult, MarkedCase, MarkedRun, MarkedStudent, Outcome } from '../../../marking/marks/marked-run.ts';
import { drawBoard } from '../board.ts';
import { clipped } from '../clipped.ts';
import { badge, figure, type Tone } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';
import { type DrawTrace, differenceList } from './differences.ts';

const MOST_WORDS_SHOWN = 300;
const LONGEST_WORD_SHOWN = 200;

const OUTCOMES: Record<Outcome, { name: string; tone: Tone; explanation?: string }> = {
  match: { name: 'Passed', tone: 'good' },
  form: {
    name: 'Wrong form',
    tone: 'warn',
    explanation: 'The verdicts and scores are right, but they are not printed exactly as asked.',
  },
  wrong: { name: 'Wrong', tone: 'bad' },
  crash: { name: 'Crashed', tone: 'bad' },
  timeout: { name: 'Out of time', tone: 'bad', explanation: 'The program did not finish in time.' },
  'output-limit': {
    name: 'Too much output',
    tone: 'bad',
    explanation: 'The program printed too much, and was stopped.',
  },
};

export const outcomeBadge = (outcome: Outcome): Html => badge(OUTCOMES[outcome].name, OUTCOMES[outcome].tone);

function explanationOf({ outcome, ending }: CaseResult): string | undefined {
  if (ending.kind === 'crash') return `The program crashed: ${ending.detail}`;
  return wasStoppedEarly(ending) ? STOPPED_EARLY : OUTCOMES[outcome].explanation;
}

/** Why a case was not passed. It gives the case away. */
export function whatWentWrong(result: CaseResult, draw?: DrawTrace): Html {
  const { differences } = result;
  const why = explanationOf(result);
  return html`${why && html`<p>${why}</p>`}${differences.length > 0 && differenceList(differences, draw)}`;
}

/** The files as the program got them, so that anyone can try the case again. */
export function caseFiles({ board, words }: MarkedCase, course: Course): Html {
  const names = inputNamesOf(course);
  return html`<div class="case-files">${drawBoard(boardIn(board, course))}
    <figure><figcaption>${names.board}</figcaption><pre>${boardAsGiven(board, course)}</pre></figure>
    ${names.words !== undefined && wordList(names.words, words)}</div>`;
}

function wordList(name: string, words: string): Html {
  const all = words.trimEnd().split('\n');
  const shown = all.slice(0, MOST_WORDS_SHOWN).map((word) => clipped(word, LONGEST_WORD_SHOWN));
  const cutNote = all.length > shown.length && `, the first ${shown.length} of ${figure(all.length)}`;
  return html`<figure><figcaption>${name}${cutNote}</figcaption><pre tabindex="0">${shown.join('\n')}</pre></figure>`;
}

function boardIn(text: string, { game }: Course): Board {
  const board = readBoard(text, { qIsQu: game.qIsQu });
  return board.ok ? board.value : [];
}

export const traceDrawer =
  ({ board }: MarkedCase, course: Course): DrawTrace =>
  (cells) =>
    drawBoard(boardIn(board, course), cells, course.game);

interface CaseLineOptions {
  readonly hideCases?: boolean;
  /** The place of a case whose line is open from the start. */
  readonly openAt?: number;
}

/** One for each of the run's cases. The line of a failed case opens to show why, unless the cases are hidden. */
export function caseLines(run: MarkedRun, student: MarkedStudent, { hideCases, openAt }: CaseLineOptions): Content[] {
  const totalWeight = run.cases.reduce((sum, { weight }) => sum + weight, 0);
  return run.cases.map((markedCase, index) => {
    const result = student.results[index];
    if (!result) return false;
    const name = hideCases ? `Case ${index + 1}` : markedCase.name;
    const worth = totalWeight > 0 ? (100 * markedCase.weight) / totalWeight : 0;
    const points = html`<span class="number">${figure(worth * result.credit)} / ${figure(worth)}</span>`;
    const line = html`<bdi>${name}</bdi><span>${outcomeBadge(result.outcome)}</span>
      ${run.settings.scheme === 'cases' && points}`;
    if (hideCases || result.outcome === 'match') return html`<div class="line">${line}</div>`;
    const why = [
      whatWentWrong(result, traceDrawer(markedCase, courseOf(run.settings))),
      caseFiles(markedCase, courseOf(run.settings)),
    ];
    return html`<details${index === openAt && html` open`}><summary class="line">${line}</summary><div class="inside">${why}</div></details>`;
  });
}
