// Random cases for a course, and what the marking makes of a program on them.
import { boardSizesOf, type Course } from '../../../assignment/course.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { skillWeightsWith } from '../../../assignment/skills.ts';
import { readDictionary, seededRandom } from '../../../engine/index.ts';
import { type Case, caseOf } from '../../../marking/cases/case.ts';
import { diagnoser } from '../../../marking/diagnosis/diagnose.ts';
import { compareOutput } from '../../../marking/output/compare-output.ts';
import { accepted } from '../../engine/plain.ts';
import { markerOn, paidIn } from '../skills/program.ts';
import { printedBy, type Slip } from './program.ts';

/** Words are walks of every kind, so that each rule is both kept and broken. Every other board is 4x4 if it may be. */
export function randomCases(course: Course, seed: number) {
  const { game } = course;
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const sizes = boardSizesOf(game).filter(({ rows, columns }) => Math.min(rows, columns) >= 3 && rows * columns <= 25);
  const offBoard = game.qIsQu ? 'Z' : 'Q';
  const inDictionary = new Set<string>();

  const files = Array.from({ length: 16 }, (_, index) => {
    const usual = sizes.find(({ rows, columns }) => rows === 4 && columns === 4);
    const others = sizes.filter((size) => size !== usual);
    const { rows, columns } = (index % 2 === 0 && usual) || others[below(others.length)] || sizes[0];
    const alphabet = [...'ABCDEFGHIJKLMNOPRSTUVWXYZ'];
    const draw = () =>
      game.board.repeatedLetters ? alphabet[below(20)] : alphabet.splice(below(alphabet.length), 1)[0];
    const board = Array.from({ length: rows }, () => Array.from({ length: columns }, draw));
    if (game.qIsQu) board[below(rows)][below(columns)] = 'Q';

    function walk(length: number, kind: number) {
      const path = [[below(rows), below(columns)]];
      const mayGoDiagonally = kind === 1 || (game.diagonals && kind < 6);
      for (let tries = 0; path.length < length && tries < 100; tries++) {
        const reach = kind === 1 && path.length === 1 ? 2 : 1;
        const [down, across] = [below(2 * reach + 1) - reach, below(2 * reach + 1) - reach];
        const [row, column] = [path.at(-1)[0] + down, path.at(-1)[1] + across];
        const cell = kind === 2 ? [(row + rows) % rows, (column + columns) % columns] : [row, column];
        const isUsed = path.some((earlier) => earlier.join() === cell.join());
        const isAllowed = kind === 3 || ((down === 0 || across === 0 || mayGoDiagonally) && !isUsed);
        if (board[cell[0]]?.[cell[1]] && isAllowed) path.push(cell);
      }
      const word = path.map(([row, column]) => board[row][column]).join('');
      return (game.qIsQu ? word.replaceAll('Q', 'QU') : word) + (kind === 4 ? offBoard : '');
    }
    const words = Array.from({ length: 24 }, (_, place) => walk(1 + below(8), place % 8));
    for (const word of words) if (below(6) > 0) inDictionary.add(word);
    const list = [...words, words[0]].map((word) => `${word}\n`).join('');
    return { name: `case-${index}`, board: board.map((row) => `${row.join('')}\n`).join(''), words: list };
  });
  const words = game.dictionary === undefined ? undefined : inDictionary;
  const exercise = { course, dictionary: words && accepted(readDictionary([...words].join('\n'))) };
  return { cases: files.map((each) => caseOf(each, exercise)), words };
}

export function sitting({ cases, words }: { cases: Case[]; words?: Set<string> }) {
  const { course } = cases[0].exercise;
  const { ofAttempts } = markerOn(cases, { ...defaultSettings, skills: skillWeightsWith({}, course) });
  const diagnose = diagnoser(cases);
  return (slip: Slip) => {
    const ending = { kind: 'exited', code: 0 } as const;
    const attempts = cases.map((each) => ({ printed: printedBy(slip, course, words, each), ending }));
    const earned = ofAttempts(attempts);
    return {
      points: earned.points,
      paidIn: paidIn(earned),
      outcomes: () =>
        [...new Set(cases.map((each, index) => compareOutput(each, attempts[index].printed).outcome))].sort(),
      diagnoses: () => diagnose(attempts),
    };
  };
}
