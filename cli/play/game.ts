import { Referee } from '../../engine/check/referee.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { type Board, type Dictionary, type FoundWord, solve } from '../../engine/index.ts';
import { formatProblem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { bestFirst } from '../../engine/solve/solver.ts';
import { atTerminal, type Keyboard, openKeyboard } from './keyboard.ts';
import { say, showNewBoard, showResult, showTurn } from './screen.ts';
import { describeVerdict } from './wording.ts';

interface Game {
  readonly dictionary: Dictionary;
  readonly rules: Rules;
}

/** One round on `first`, and at a terminal as many more as the player likes. */
export async function playGame(first: Board, nextBoard: () => Board, game: Game): Promise<void> {
  const keyboard = openKeyboard();
  try {
    await playRound(first, game, keyboard);
    while (atTerminal && (await wantsAnother(keyboard))) await playRound(nextBoard(), game, keyboard);
  } finally {
    keyboard.close();
  }
}

/** The player goes first, and the computer takes every word that is left. */
async function playRound(board: Board, game: Game, keyboard: Keyboard): Promise<void> {
  // Solved first, so that a board too hard for the computer does not waste the player's turn.
  const solved = solve(board, game.dictionary, { file: 'the board', rules: game.rules });
  if (!solved.ok) throw new GraderError('bad-input', solved.errors.map(formatProblem).join('\n'));
  const { words } = solved.value;
  const playersWords = await playersTurn(board, game, keyboard);
  const taken = new Set(playersWords.map(({ word }) => word));
  const computersWords = words.filter(({ word }) => !taken.has(word)).sort(bestFirst);
  showResult(board, playersWords, computersWords);
}

async function playersTurn(board: Board, { dictionary, rules }: Game, keyboard: Keyboard): Promise<FoundWord[]> {
  const referee = new Referee(board, dictionary, rules);
  const words: FoundWord[] = [];
  showNewBoard(board, rules);
  for (;;) {
    const line = await keyboard.ask('> ');
    if (line === undefined || line.trim() === '') return words;
    const messages: string[] = [];
    for (const typed of line.match(/[^\s,;]+/g) ?? []) {
      const verdict = referee.judge(typed);
      if (verdict?.valid) words.push(verdict);
      messages.push(describeVerdict(typed, verdict, rules));
      showTurn({ rules, board, words, messages, trace: verdict?.valid ? verdict.cells : undefined });
    }
  }
}

async function wantsAnother(keyboard: Keyboard): Promise<boolean> {
  say(['']);
  for (;;) {
    const answer = await keyboard.ask('Play again, on a shuffled board? [y/n] ');
    if (answer === undefined || /^\s*(no?|q|quit)\s*$/i.test(answer)) return false;
    if (/^\s*y(es)?\s*$/i.test(answer)) return true;
  }
}
