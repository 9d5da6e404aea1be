import type { FoundWord, Reason } from '../../engine/index.ts';
import type { Verdict } from '../../engine/verdict.ts';
import { plural, visible } from '../../engine/wording.ts';
import { paint } from './paint.ts';

const FAULTS: Record<Reason, string> = {
  'not-letters': 'is not all letters A to Z',
  'too-short': 'is too short: a word needs three letters',
  'letter-not-on-board': 'needs a letter that is not on the board',
  'not-adjacent': 'cannot be traced: its letters are not adjacent',
  'cell-reused': 'would use a cell twice',
  'not-in-dictionary': 'is not in the dictionary',
  repeated: 'is already yours: a word scores once',
};
const LONGEST_SHOWN = 40;

const shown = (word: string): string =>
  visible(word.length > LONGEST_SHOWN ? `${word.slice(0, LONGEST_SHOWN)}...` : word);

export const totalOf = (words: readonly FoundWord[]): number => words.reduce((sum, { score }) => sum + score, 0);

export const tally = (words: readonly FoundWord[]): string =>
  `${plural(totalOf(words), 'point')} from ${plural(words.length, 'word')}`;

export function describeVerdict(typed: string, verdict: Verdict | undefined): string {
  if (!verdict) return paint('bad', `${shown(typed)} has too many paths to search on this board.`);
  if (verdict.valid) return paint('good', `${shown(verdict.word)} scores ${plural(verdict.score, 'point')}.`);
  return paint('bad', `${shown(verdict.word)} ${FAULTS[verdict.reason]}.`);
}

/** Words in lines that fit the terminal. `label` stands before the first line, and the others line up under it. */
export function wrapWords(label: string, words: readonly FoundWord[]): string[] {
  const room = Math.min(process.stdout.columns || 80, 100) - label.length - 1;
  const lines: string[] = [];
  for (const { word } of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? paint('dim', label) : ' '.repeat(label.length)) + line);
}

/** Words under their scores, in the order given. */
export const listByScore = (words: readonly FoundWord[]): string[] =>
  [...new Set(words.map(({ score }) => score))].flatMap((score) => {
    const scoring = words.filter((word) => word.score === score);
    return wrapWords(`${String(score).padStart(4)} each  `, scoring);
  });

export function nameWinner(player: number, computer: number): string {
  if (player === computer) return `It is a tie, ${player} to ${computer}.`;
  return player > computer ? `You win, ${player} to ${computer}!` : `The computer wins, ${computer} to ${player}.`;
}
