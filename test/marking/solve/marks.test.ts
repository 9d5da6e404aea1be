import { describe, expect, it } from 'vitest';
import type { Attempt } from '../../../marking/output/ending.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { exerciseOf, markedCourse, markerOf, solveCourse } from './marked-course.ts';
import type { Slips } from './plain-solver.ts';
import { anyRectangle, oneSlip } from './slips.ts';

const rectangles = markedCourse({ game: anyRectangle });
const slipNamed = (name: string): Slips => oneSlip.find(([each]) => each === name)?.[1] ?? {};

describe('a solver with one slip', () => {
  it('gets 100 without it', () => {
    expect(rectangles.mark({ backwards: true })).toMatchObject({ points: 100, ids: [], gaps: [] });
  });

  it.each(oneSlip)('that %s pays once, and is told', (_, slips, lost, id) => {
    const mark = rectangles.mark(slips);
    expect(mark).toMatchObject({ lost: [lost], ids: [id] });
    expect(mark.points).toBeGreaterThanOrEqual(70);
    expect(mark.points).toBeLessThan(97);
    for (const { summary, example } of mark.diagnoses) {
      expect(summary).not.toMatch(/secret|\b(?!QU\b)[A-Z]{2,}\b/);
      expect(example.case).toMatch(/^secret/);
    }
  });

  it('is shown a missed word on its cells', () => {
    const [diagnosis] = rectangles.mark({ diagonals: false }).diagnoses;
    const { board = [], cells = [], word } = diagnosis?.example ?? {};
    expect(cells.map(([row, column]) => board[row]?.[column]).join('')).toBe(word);
    expect(diagnosis?.message).toContain(`it missed ${word}`);
  });

  it.each([0, -1])('that loses word %i of the dictionary is told', (at) => {
    const course = solveCourse({ game: anyRectangle, report: { board: '', valid: '{word}\n', total: '' } });
    const words = ['ACT', 'CAT', 'CATS', 'SAT', 'TAS'];
    const exercise = exerciseOf(course, words);
    const cases = ['CA\nTS\n', 'AT\nSC\n', 'SCT\nXAX\n'].map((board) =>
      caseFor({ name: board, board, words: '' }, exercise),
    );
    const printed = cases.map(({ report }) =>
      Buffer.from(report)
        .toString()
        .replace(`${words.at(at)}\n`, ''),
    );
    const mark = markerOf(
      cases,
      course,
    )(printed.map((text) => ({ printed: Buffer.from(text), ending: { kind: 'exited', code: 0 } })));
    expect(mark).toMatchObject({ lost: ['dictionary'], ids: ['lost-word'] });
  });
});

describe('a mistake is relative to the rules', () => {
  const odd = markedCourse({
    game: { diagonals: false, wrap: true, reuseCells: true, minLength: 4, points: 'length - 3' },
  });
  it.each<[Slips, string[], string[]]>([
    [{}, [], []],
    [{ diagonals: true }, ['tracing'], ['takes-diagonals']],
    [{ wrap: false }, ['tracing'], ['no-wrapping']],
    [{ reuseCells: false }, ['tracing'], ['refuses-reuse']],
    [{ minLength: 3 }, ['length'], ['min-length']],
  ])('%j', (slips, lost, ids) => {
    expect(odd.mark(slips)).toMatchObject({ lost, ids });
  });
});

describe('two slips', () => {
  it.each([
    ['takes Qu for Q', 'swaps rows and columns'],
    ['takes Qu for Q', 'has no shortest length'],
    ['takes Qu for Q', 'never moves diagonally'],
    ['assumes a square', 'never marks a cell'],
    ['swaps rows and columns', 'never moves diagonally'],
    ['never prunes', 'never marks a cell'],
    ['never prunes', 'takes Qu for Q'],
    ['wants four letters', 'misses dead ends'],
    ['lists a word for each path', 'never moves up and left'],
    ['wraps around', 'has no shortest length'],
    ['has a wrong table', 'ends lines with a space'],
  ])('"%s" and "%s" are each paid for, and each named', (...names) => {
    const rows = oneSlip.filter(([name]) => names.includes(name));
    const { lost, ids } = rectangles.mark(Object.assign({}, ...names.map(slipNamed)));
    expect(lost.toSorted()).toEqual(rows.map(([, , skill]) => skill).sort());
    expect(ids.toSorted()).toEqual(rows.map(([, , , id]) => id).sort());
  });
});

describe('credit needs evidence', () => {
  const [aList = []] = rectangles.cases.slice(10).map(({ result }) => result.words.map(({ word }) => word));
  it.each<[string, Slips, number, string]>([
    ['prints nothing', { print: () => '' }, 0, 'unfinished'],
    ['prints the board and no word', { words: () => [] }, 8, 'unfinished'],
    ['prints the dictionary', { words: () => [...rectangles.words] }, 8, 'accepts-all'],
    ['prints a fixed list', { words: () => aList }, 8, 'same-report'],
    ['prints one common word in its own wording', { print: () => 'found SEA\n' }, 0, 'unexplained'],
    ['always crashes', { ending: () => ({ kind: 'crash', detail: 'aborted' }) }, 8, 'crash'],
    ['never finishes', { ending: () => ({ kind: 'timeout' }) }, 8, 'timeout'],
  ])('a program that %s', (_, slips, most, id) => {
    const { points, ids } = rectangles.mark(slips);
    expect(points).toBeLessThanOrEqual(most);
    expect(ids).toContain(id);
  });

  it.each<[string, (word: string) => boolean]>([
    ['with an R', (word) => word.includes('R')],
    ['of five letters', (word) => word.length === 5],
    ['that come early in the alphabet', (word) => word < 'C'],
  ])('a program that loses the words %s gets no wrong name', (_, isLost) => {
    const mark = rectangles.mark({ words: (found) => found.filter((word) => !isLost(word)) });
    expect(mark).toMatchObject({ lost: ['tracing'], ids: ['unexplained'] });
  });
});

describe('endings', () => {
  const right = rectangles.attemptsOf({});
  const crash: Attempt['ending'] = { kind: 'crash', detail: 'aborted' };

  it('counts what was printed before a crash', () => {
    const mark = rectangles.markAttempts(right.map(({ printed }) => ({ printed, ending: crash })));
    expect(mark).toMatchObject({ points: 85, lost: ['crash'], ids: ['crash'] });
  });

  it('does not take words that come after a crash for missed', () => {
    const cut = right.map((each, index) =>
      index === 10 ? { printed: each.printed.subarray(0, 200), ending: crash } : each,
    );
    expect(rectangles.markAttempts(cut)).toMatchObject({ lost: ['crash'], ids: ['crash'] });
  });

  it('gives the same mark wherever the time limit falls', () => {
    const pointsAt = (most: number): number =>
      rectangles.mark({ ending: (rows, columns) => (rows * columns > most ? { kind: 'timeout' } : undefined) }).points;
    expect(new Set([9, 12, 16].map(pointsAt)).size).toBe(1);
  });

  it('takes a hang on a small board for no lack of efficiency', () => {
    const hung = right.with(4, { printed: new Uint8Array(), ending: { kind: 'timeout' } });
    expect(rectangles.markAttempts(hung)).toMatchObject({ lost: ['crash'], ids: ['timeout'] });
  });

  it('charges any timeout to efficiency where boards have one size', () => {
    const { attemptsOf, markAttempts } = markedCourse({});
    const slow = attemptsOf({}).map(
      (each, index): Attempt => (index < 3 ? each : { printed: new Uint8Array(), ending: { kind: 'timeout' } }),
    );
    expect(markAttempts(slow)).toMatchObject({ lost: ['efficiency'], ids: ['timeout'] });
  });
});

describe('cases that cannot assess a skill', () => {
  const course = solveCourse({ game: anyRectangle });
  const cases = [caseFor({ name: 'only', board: 'CAT\n', words: '' }, exerciseOf(course, ['CAT', 'DOG']))];
  const mark = (words: string) =>
    markerOf(
      cases,
      course,
    )([
      {
        printed: Buffer.from(`Boggle board:\n\nC A T\n\n${words}\nTotal score: 1.\n`),
        ending: { kind: 'exited', code: 0 },
      },
    ]);

  it('leave it out, so that a right program gets 100', () => {
    const { points, gaps } = mark('Valid word: CAT, score: 1.\n');
    expect(points).toBe(100);
    expect(gaps.map(({ id }) => id)).toEqual(['no-reuse', 'length', 'qu-tile', 'board-shape', 'efficiency']);
  });

  it('still give a wrong program less', () => {
    expect(mark('Valid word: CAT, score: 1.\nValid word: DOG, score: 1.\n').points).toBeLessThan(100);
  });
});

describe('boards with no words at all', () => {
  const course = solveCourse({ game: anyRectangle, report: { board: '', valid: '{word}\n', total: '' } });
  const mark = markerOf([caseFor({ name: 'only', board: 'XX\n', words: '' }, exerciseOf(course, ['CAT']))], course);
  it.each([
    ['', 100],
    ['CAT\n', 0],
  ])('give %j a mark of %i', (text, points) => {
    expect(mark([{ printed: Buffer.from(text), ending: { kind: 'exited', code: 0 } }]).points).toBe(points);
  });
});

describe('the words that a list missed', () => {
  const course = solveCourse({ task: 'both', game: anyRectangle });
  const exercise = exerciseOf(course, rectangles.words);
  const cases = rectangles.cases.map(({ name, board, result }) => {
    const words = ['ZZZ', ...result.words.slice(0, 2).map(({ word }) => word)].join('\n');
    return caseFor({ name, board, words: `${words}\n` }, exercise);
  });
  const mark = (change: (report: string, index: number) => string) =>
    markerOf(
      cases,
      course,
    )(
      cases.map(({ report }, index) => ({
        printed: Buffer.from(change(Buffer.from(report).toString(), index)),
        ending: { kind: 'exited', code: 0 },
      })),
    );
  const withTheList = (report: string): string => {
    const again =
      report
        .match(/^Valid.*\n/gm)
        ?.join('')
        .replaceAll('Valid', 'Missed') ?? '';
    return report.replace(/Total score.*\n/, (line) => line + again);
  };

  it('earn 100 when they are right', () => {
    expect(mark((report) => report)).toMatchObject({ points: 100, ids: [] });
  });

  it('cost `once` when they take no notice of the list', () => {
    expect(mark(withTheList)).toMatchObject({ lost: ['once'], ids: ['repeats-words'] });
  });

  it('cost `tracing` when they have only a few words of the list', () => {
    expect(mark((report, index) => (index === 10 ? withTheList(report) : report)).lost).toEqual(['tracing']);
  });
});
