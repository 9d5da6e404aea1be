import { accept } from '../../client/disk/read-file.ts';
import { Referee } from '../../engine/check/referee.ts';
import { type Board, type Cell, type Dictionary, type FoundWord, solve } from '../../engine/index.ts';
import { bestFirst } from '../../engine/solve/solver.ts';
import { plural } from '../../engine/wording.ts';
import { drawBoard } from './draw-board.ts';
import { atTerminal, type Keyboard, openKeyboard } from './keyboard.ts';
import { paint } from './paint.ts';
import { describeVerdict, listByScore, nameWinner, tally, totalOf, wrapWords } from './wording.ts';

const RULES = [
  'Join neighbouring cells, diagonals too, into words of three or more letters.',
  'Type a word and press Enter. An empty line ends your turn.',
];
const RECENT_LINES = 3;

const redraws = atTerminal && process.env.TERM !== 'dumb';

function say(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** At a terminal the board stays in one place. Elsewhere the game is a transcript. */
function showTurn(board: Board, words: readonly FoundWord[], news: readonly string[], trace?: readonly Cell[]): void {
  const score = `Your score: ${tally(words)}.`;
  if (redraws) {
    const recent = wrapWords('', words)
      .slice(-RECENT_LINES)
      .map((line) => paint('dim', line));
    process.stdout.write('\x1b[H\x1b[J');
    say([...RULES.map((rule) => paint('dim', rule)), '', drawBoard(board, trace), '', score, ...recent, '', ...news]);
  } else if (news.length === 0) say([...RULES, '', drawBoard(board), '']);
  else say(trace ? [...news, drawBoard(board, trace), score, ''] : [...news, '']);
}

async function playersTurn(board: Board, dictionary: Dictionary, keyboard: Keyboard): Promise<FoundWord[]> {
  const referee = new Referee(board, dictionary);
  const words: FoundWord[] = [];
  // Scrolls what was on the screen away, so that redrawing does not wipe it out.
  if (redraws) process.stdout.write('\n'.repeat(process.stdout.rows));
  showTurn(board, words, []);
  for (let line = await keyboard.ask('> '); line?.trim(); line = await keyboard.ask('> ')) {
    const news: string[] = [];
    for (const typed of line.match(/[^\s,;]+/g) ?? []) {
      const verdict = referee.judge(typed);
      if (verdict?.valid) words.push(verdict);
      news.push(describeVerdict(typed, verdict));
      showTurn(board, words, redraws ? news : news.slice(-1), verdict?.valid ? verdict.cells : undefined);
    }
  }
  return words;
}

function computersTurn(board: Board, all: readonly FoundWord[], yours: readonly FoundWord[]): void {
  const taken = new Set(yours.map(({ word }) => word));
  const rest = all.filter(({ word }) => !taken.has(word)).sort(bestFirst);
  const [best] = rest;
  const [player, computer] = [totalOf(yours), totalOf(rest)];
  if (redraws) say(['']);
  if (best) {
    say([paint('bold', `The computer finds ${plural(rest.length, 'more word')}:`), ...listByScore(rest), '']);
    say([`Its best is ${best.word}, for ${plural(best.score, 'point')}:`, drawBoard(board, best.cells)]);
  } else say(['The computer finds nothing more.']);
  say(['', `You:      ${tally(yours)}`, `Computer: ${tally(rest)}`, paint('bold', nameWinner(player, computer))]);
}

async function wantsAnother(keyboard: Keyboard): Promise<boolean> {
  say(['']);
  for (;;) {
    const answer = await keyboard.ask('Play again, on a shuffled board? [y/n] ');
    if (answer === undefined || /^\s*(no?|q|quit)\s*$/i.test(answer)) return false;
    if (/^\s*y(es)?\s*$/i.test(answer)) return true;
  }
}

/** One round on `first`, and at a terminal as many more as the player likes. */
export async function playGame(first: Board, nextBoard: () => Board, dictionary: Dictionary): Promise<void> {
  const keyboard = openKeyboard();
  try {
    for (let board = first; ; board = nextBoard()) {
      // Solved first, so that a board too hard for the computer does not waste the player's turn.
      const { words } = accept(solve(board, dictionary, { file: 'the board' }));
      computersTurn(board, words, await playersTurn(board, dictionary, keyboard));
      if (!atTerminal || !(await wantsAnother(keyboard))) return;
    }
  } finally {
    keyboard.close();
  }
}
