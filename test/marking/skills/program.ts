// A student's program, written from the exam's rules alone, with slips that can be switched on. It shares no code
// with the engine or the models of mistakes.
import { defaultSettings } from '../../../assignment/settings.ts';
import type { Case } from '../../../marking/cases/case.ts';
import { earnedBySkills } from '../../../marking/marks/sum/earned-by-skills.ts';
import { skillJudge } from '../../../marking/skills/skill-judge.ts';

const right = {
  readBoard: (file: string) => file.replaceAll('\n', '').toUpperCase(),
  readWords: (words: string[]) => words,
  wordCase: (word: string) => word.toUpperCase(),
  minLength: 3,
  touches: (down: number, across: number) => Math.abs(down) <= 1 && Math.abs(across) <= 1,
  checksReuse: true,
  skipsOffBoard: false,
  verdict: (traced: boolean, _word: string, _index: number) => traced,
  score: (length: number) => [0, 0, 0, 1, 1, 2, 3, 5][length] ?? 11,
  total: (scores: number[]) => scores.reduce((sum, score) => sum + score, 0),
  showBoard: (rows: string[]) => `Boggle board:\n\n${rows.map((row) => `${row}\n`).join('')}\n`,
  showWord: (word: string, _typed: string) => word,
  showValid: (word: string, score: number) => `Valid word: ${word}, score: ${score}.\n`,
  showInvalid: (word: string) => `Invalid word: ${word}.\n`,
  showTotal: (total: number) => `\nTotal score: ${total}.\n`,
  edit: (report: string) => report,
  crashesAt: (_word: string, _index: number) => false,
  crashesAtEnd: false,
};

export type Slip = Partial<typeof right>;

function canTrace(program: typeof right, tiles: string, word: string) {
  const cells = [...word].map((letter) => tiles.indexOf(letter));
  const path = program.skipsOffBoard ? cells.filter((cell) => cell >= 0) : cells;
  if (word.length < program.minLength || path.includes(-1)) return false;
  if (program.checksReuse && new Set(path).size < path.length) return false;
  return path
    .slice(1)
    .every((to, index) => program.touches((to >> 2) - (path[index] >> 2), (to & 3) - (path[index] & 3)));
}

export function run(slip: Slip, { board, words }: Case) {
  const program = { ...right, ...slip };
  const crash = (text: string) => ({ printed: Buffer.from(text), ending: { kind: 'crash', detail: 'abort' } as const });
  const tiles = program.readBoard(board);
  let printed = program.showBoard([0, 4, 8, 12].map((start) => [...tiles.slice(start, start + 4)].join(' ')));
  const scores: number[] = [];
  for (const [index, typed] of program.readWords(words.trimEnd().split('\n')).entries()) {
    const word = program.wordCase(typed);
    if (program.crashesAt(word, index)) return crash(printed);
    const valid = program.verdict(canTrace(program, tiles, word), word, index);
    const shown = program.showWord(word, typed);
    if (valid) scores.push(program.score(word.length));
    printed += valid ? program.showValid(shown, scores.at(-1)) : program.showInvalid(shown);
  }
  printed = program.edit(printed + program.showTotal(program.total(scores)));
  if (program.crashesAtEnd) return crash(printed);
  return { printed: Buffer.from(printed), ending: { kind: 'exited', code: 0 } as const };
}

/** Marks by skill on these cases. */
export function markerOn(cases: Case[], given = {}) {
  const settings = { ...defaultSettings, ...given };
  const { judge, gaps } = skillJudge(cases, settings);
  const ofAttempts = (attempts) =>
    earnedBySkills({ shown: judge(attempts), diagnoses: [], results: attempts }, { settings, skillGaps: gaps });
  const ofSlip = (slip: Slip) => ofAttempts(cases.map((testCase) => run(slip, testCase)));
  return { ofAttempts, ofSlip };
}

/** The parts that lost points. */
export const paidIn = ({ parts }) => parts.filter(({ points, outOf }) => points !== outOf).map(({ id }) => id);
