import { Referee } from '../../engine/check/referee.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { type Board, type Dictionary, type FoundWord, solve } from '../../engine/index.ts';
import { formatProblem } from '../../engine/problem.ts';
import { bestFirst } from '../../engine/solve/solver.ts';
import { atTerminal, type Keyboard, openKeyboard } from './keyboard.ts';
import { say, showNewBoard, showResult, showTurn } from './screen.ts';
import { describeVerdict } from './wording.ts';

/** One round on `first`, and at a terminal as many more as the player likes. */
export async function playGame(first: Board, nextBoard: () => Board, dictionary: Dictionary): Promise<void> {
  const keyboard = openKeyboard();
  try {
    await playRound(first, dictionary, keyboard);
    while (atTerminal && (await wantsAnother(keyboard))) await playRound(nextBoard(), dictionary, keyboard);
  } finally {
    keyboard.close();
  }
}

/** The player goes first, and the computer takes every word that is left. */
async function playRound(board: Board, dictionary: Dictionary, keyboard: Keyboard): Promise<void> {
  // Solved first, so that a board too hard for the computer does not waste the player's turn.
  const solved = solve(board, dictionary, { file: 'the board' });
  if (!solved.ok) throw new GraderError('bad-input', solved.errors.map(formatProblem).join('\n'));
  const { words } = solved.value;
  const playersWords = await playersTurn(board, dictionary, keyboard);
  const taken = new Set(playersWords.map(({ word }) => word));
  const computersWords = words.filter(({ word }) => !taken.has(word)).sort(bestFirst);
  showResult(board, playersWords, computersWords);
}

async function playersTurn(board: Board, dictionary: Dictionary, keyboard: Keyboard): Promise<FoundWord[]> {
  const referee = new Referee(board, dictionary);
  const words: FoundWord[] = [];
  showNewBoard(board);
  for (;;) {
    const line = await keyboard.ask('> ');
    if (line === undefined || line.trim() === '') return words;
    const messages: string[] = [];
    for (const typed of line.match(/[^\s,;]+/g) ?? []) {
      const verdict = referee.judge(typed);
      if (verdict?.valid) words.push(verdict);
      messages.push(describeVerdict(typed, verdict));
      showTurn({ board, words, messages, trace: verdict?.valid ? verdict.cells : undefined });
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
