import type { FoundWord, Reason } from '../../engine/index.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Verdict } from '../../engine/verdict.ts';
import { plural, visible } from '../../engine/wording.ts';
import { paint } from './paint.ts';

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const shortestOf = ({ minLength }: Rules): string => SMALL_NUMBERS[minLength] ?? String(minLength);

export function instructionsFor(rules: Rules): string[] {
  const diagonals = rules.diagonals ? 'diagonals too' : 'but not diagonally';
  const lines = [`Join neighbouring cells, ${diagonals}, into words of ${shortestOf(rules)} or more letters.`];
  if (rules.wrap) lines.push('Opposite edges of the board touch.');
  if (rules.reuseCells) lines.push('A word may come back to a cell.');
  return [...lines, 'Type a word and press Enter. An empty line ends your turn.'];
}

const faultsUnder = (rules: Rules): Record<Reason, string> => ({
  'not-letters': 'is not all letters A to Z',
  'too-short': `is too short: a word needs ${shortestOf(rules)} letters`,
  'letter-not-on-board': 'needs a letter that is not on the board',
  'not-adjacent': 'cannot be traced: its letters are not adjacent',
  'cell-reused': 'would use a cell twice',
  'not-in-dictionary': 'is not in the dictionary',
  repeated: 'is already yours: a word scores once',
});
const LONGEST_SHOWN = 40;
const LINE_WIDTH = { unknown: 80, most: 100 };

const shown = (word: string): string =>
  visible(word.length > LONGEST_SHOWN ? `${word.slice(0, LONGEST_SHOWN)}...` : word);

export const totalOf = (words: readonly FoundWord[]): number => words.reduce((sum, { score }) => sum + score, 0);

export const tally = (words: readonly FoundWord[]): string =>
  `${plural(totalOf(words), 'point')} from ${plural(words.length, 'word')}`;

/** There is no verdict when the search for a trace gave up. */
export function describeVerdict(typed: string, verdict: Verdict | undefined, rules: Rules): string {
  if (!verdict) return paint('bad', `${shown(typed)} has too many paths to search on this board.`);
  if (verdict.valid) return paint('good', `${shown(verdict.word)} scores ${plural(verdict.score, 'point')}.`);
  return paint('bad', `${shown(verdict.word)} ${faultsUnder(rules)[verdict.reason]}.`);
}

/** Words in lines that fit the terminal, after a margin of so many columns. */
export function wrapWords(words: readonly FoundWord[], margin = 0): string[] {
  const width = Math.min(process.stdout.columns || LINE_WIDTH.unknown, LINE_WIDTH.most);
  // A line that reached the last column would wrap on some terminals.
  const room = width - margin - 1;
  const lines: string[] = [];
  for (const { word } of words) {
    const last = lines.at(-1);
    const fits = last !== undefined && `${last} ${word}`.length <= room;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Words under their scores, in the order given. */
export function listByScore(words: readonly FoundWord[]): string[] {
  const scores = new Set(words.map(({ score }) => score));
  return [...scores].flatMap((score) => {
    const scoring = words.filter((word) => word.score === score);
    const label = `${String(score).padStart(4)} each  `;
    const [first, ...rest] = wrapWords(scoring, label.length);
    const indent = ' '.repeat(label.length);
    return [paint('dim', label) + first, ...rest.map((line) => indent + line)];
  });
}

export function nameWinner(player: number, computer: number): string {
  if (player === computer) return `It is a tie, ${player} to ${computer}.`;
  return player > computer ? `You win, ${player} to ${computer}!` : `The computer wins, ${computer} to ${player}.`;
}
