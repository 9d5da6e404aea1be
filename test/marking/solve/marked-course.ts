// Random cases for a course, and the mark and diagnoses that a plain solver with slips gets on them.
import { boardSizesOf, type Course } from '../../../assignment/course.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { skillWeightsWith } from '../../../assignment/skills.ts';
import { readDictionary, seededRandom } from '../../../engine/index.ts';
import type { Case, Exercise } from '../../../marking/cases/case.ts';
import { earnedBySkills } from '../../../marking/marks/sum/earned-by-skills.ts';
import type { Attempt } from '../../../marking/output/ending.ts';
import { compareAttempt } from '../../../marking/tasks/compare-attempt.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { diagnoserFor, skillJudgeFor } from '../../../marking/tasks/judge-attempts.ts';
import { type Slips, solvePlainly, wordsOf } from './plain-solver.ts';

type Given = NonNullable<Parameters<typeof resolveCourse>[0]>;

export const solveCourse = ({ game, ...given }: Given = {}): Course =>
  resolveCourse({ task: 'solve', ...given, game: { dictionary: 'dictionary.txt', ...game } });

export function exerciseOf(course: Course, words: readonly string[]): Exercise {
  const dictionary = readDictionary(words.join('\n'));
  if (!dictionary.ok) throw new Error('The dictionary of the test does not read.');
  return { course, dictionary: dictionary.value };
}

const LETTERS = 'AAEEIOSTRNLDQMPBCGHKUVWY';
const SIZES = ['1x6', '7x1', '2x2', '2x3', '3x2', '3x3', '2x5', '5x2', '3x4', '4x3', '4x4', '5x5'];
const BOARDS = 36;

/** Its words are walks on its boards, some of which break a rule. */
function randomExam(course: Course, seed: number): { boards: string[]; words: string[] } {
  const random = seededRandom(seed);
  const below = (count: number): number => Math.floor(random() * count);
  const sizes = boardSizesOf(course.game).filter(({ rows, columns }) => SIZES.includes(`${rows}x${columns}`));
  const words = new Set<string>();
  const boards = Array.from({ length: BOARDS }, (_, index) => {
    const { rows, columns } = sizes[index % sizes.length] ?? { rows: 4, columns: 4 };
    const letters = index % 5 === 0 ? 'AESQT' : LETTERS;
    const tile = (): string => letters.charAt(below(letters.length)).replace('Q', course.game.qIsQu ? 'QU' : 'Z');
    const board = Array.from({ length: rows }, () => Array.from({ length: columns }, tile));
    for (let walk = 0; walk < 30; walk++) {
      let [row, column, word] = [below(rows), below(columns), ''];
      for (let left = 1 + below(8); left > 0; left--) {
        word += board[row]?.[column];
        const [down, right] = walk % 3 === 0 ? [below(2), below(2)] : [below(3) - 1, below(3) - 1];
        [row, column] = [(row + down + rows) % rows, (column + right + columns) % columns];
      }
      words.add(word);
    }
    const text = board.map((tiles) => `${tiles.join(' ').replaceAll('QU', 'Q')}\n`).join('');
    return index % 7 === 3 ? text.toLowerCase() : text;
  });
  return { boards, words: [...words].sort() };
}

export function markerOf(cases: readonly Case[], course: Course) {
  const { judge, gaps } = skillJudgeFor(cases, { weights: {} });
  const diagnose = diagnoserFor(cases);
  const settings = { skills: skillWeightsWith({}, course), formDeduction: 10 };
  return (attempts: readonly Attempt[]) => {
    const shown = judge(attempts);
    const diagnoses = diagnose(attempts);
    const { points, parts } = earnedBySkills({ shown, diagnoses, results: attempts }, { settings, skillGaps: gaps });
    return {
      points,
      lost: parts.filter((part) => part.points < (part.outOf ?? 0)).map(({ id }) => id),
      ids: diagnoses.map(({ id }) => id),
      diagnoses,
      gaps,
      outcomes: attempts.map(({ printed, ending }, at) => compareAttempt(cases[at] as Case, printed, ending).outcome),
    };
  };
}

export function markedCourse(given: Given, seed = 1) {
  const course = solveCourse(given);
  const { boards, words } = randomExam(course, seed);
  const exercise = exerciseOf(course, words);
  const cases = boards.map((board, index) => caseFor({ name: `secret-${index}`, board, words: '' }, exercise));
  const known = wordsOf(words);
  const attemptsOf = (slips: Slips): Attempt[] => boards.map((board) => solvePlainly(board, known, course, slips));
  const markAttempts = markerOf(cases, course);
  return { words, cases, attemptsOf, markAttempts, mark: (slips: Slips) => markAttempts(attemptsOf(slips)) };
}
