// What a game shows. At a terminal the board stays in one place, and elsewhere the game is a transcript.
import type { Board, Cell, FoundWord } from '../../engine/index.ts';
import type { Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/wording.ts';
import { drawBoard } from './draw-board.ts';
import { atTerminal } from './keyboard.ts';
import { paint } from './paint.ts';
import { instructionsFor, listByScore, nameWinner, tally, totalOf, wrapWords } from './wording.ts';

const LINES_OF_RECENT_WORDS = 3;
const CLEAR_SCREEN = '\x1b[H\x1b[J';

const canRedraw = atTerminal && process.env.TERM !== 'dumb';

/** The player's turn so far. */
export interface Turn {
  readonly rules: Rules;
  readonly board: Board;
  readonly words: readonly FoundWord[];
  /** What became of each word on the line that was typed last. */
  readonly messages: readonly string[];
  /** Of the last word, if it was valid. */
  readonly trace?: readonly Cell[];
}

export function say(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function showNewBoard(board: Board, rules: Rules): void {
  if (canRedraw) {
    // Scrolls what was on the screen away, so that redrawing does not wipe it out.
    process.stdout.write('\n'.repeat(process.stdout.rows));
    redraw({ rules, board, words: [], messages: [] });
  } else {
    say([...instructionsFor(rules), '', drawBoard(board), '']);
  }
}

/** For after each word. */
export function showTurn(turn: Turn): void {
  if (canRedraw) redraw(turn);
  else addToTranscript(turn);
}

function redraw({ rules, board, words, messages, trace }: Turn): void {
  const instructions = instructionsFor(rules).map((line) => paint('dim', line));
  const recent = wrapWords(words).slice(-LINES_OF_RECENT_WORDS);
  process.stdout.write(CLEAR_SCREEN);
  say([...instructions, '', drawBoard(board, trace), '', scoreLine(words), ...recent, '', ...messages]);
}

function addToTranscript({ board, words, messages, trace }: Turn): void {
  const lines = messages.slice(-1);
  if (trace) lines.push(drawBoard(board, trace), scoreLine(words));
  say([...lines, '']);
}

const scoreLine = (words: readonly FoundWord[]): string => `Your score: ${tally(words)}.`;

/** `computers` come best first. */
export function showResult(board: Board, players: readonly FoundWord[], computers: readonly FoundWord[]): void {
  if (canRedraw) say(['']);
  const [best] = computers;
  if (best) {
    say([paint('bold', `The computer finds ${plural(computers.length, 'more word')}:`), ...listByScore(computers), '']);
    say([`Its best is ${best.word}, for ${plural(best.score, 'point')}:`, drawBoard(board, best.cells)]);
  } else {
    say(['The computer finds nothing more.']);
  }
  const winner = nameWinner(totalOf(players), totalOf(computers));
  say(['', `You:      ${tally(players)}`, `Computer: ${tally(computers)}`, paint('bold', winner)]);
}
