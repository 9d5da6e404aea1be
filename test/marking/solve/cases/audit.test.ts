import { describe, expect, it } from 'vitest';
import type { Attempt } from '../../../../marking/output/ending.ts';
import { auditSolving, fewestBoards } from '../../../../marking/solve/cases/audit-solving.ts';
import { solvingCosts } from '../../../../marking/solve/cases/solving-costs.ts';
import { exerciseOf, solveCourse } from '../marked-course.ts';
import { areAlike, caseOfBoard, generated, rightAttempt } from './generated.ts';

const words = ['ACT', 'AT', 'CAT', 'CATS', 'SCANT', 'TACT'];
const course = solveCourse({ game: { board: { rows: [1, 3], columns: [3, 4] } } });
const exercise = exerciseOf(course, words);
const cats = caseOfBoard('cats', 'CATS\n', exercise);

describe('an audit of boards', () => {
  const { missed, untested } = auditSolving([cats]);
  const variantsOf = (id: string): string[] | undefined => missed.find((each) => each.id === id)?.variants;

  it('names the mistakes that one row of CATS lets through', () => {
    expect(variantsOf('no-diagonals')).toEqual(['never moves diagonally']);
    expect(variantsOf('lost-word')).toEqual(["loses the dictionary's first word", "loses the dictionary's last word"]);
    expect(variantsOf('scoring')).toEqual(['gives the wrong score to words of 5 letters']);
    expect(variantsOf('missing-direction')).toContain('never moves straight to the left');
    expect(variantsOf('missing-direction')).not.toContain('never moves straight to the right');
    expect(variantsOf('min-length')).toBeUndefined();
  });

  it('asks for nothing that the dictionary or the sizes rule out', () => {
    expect(variantsOf('long-word')).toBeUndefined();
    expect(variantsOf('qu-tile')).toBeUndefined();
    expect(untested.map(({ topic, items }) => [topic, items])).toEqual([
      ['kinds of board', ['square', 'wide', 'with 3 rows', 'with 3 columns', 'no words']],
      ['lengths of a word that is found', ['5']],
      ['letters in a word that is found', ['N']],
    ]);
  });

  it('reports a board that breaks a promise', () => {
    const { unfair } = auditSolving([cats, caseOfBoard('two-rows', 'CAT\nXXS\n', exercise)]);
    expect(unfair).toMatchObject([{ case: 'two-rows', code: 'board-size' }]);
  });

  it('calls a copy redundant, and no other board', () => {
    const others = [caseOfBoard('copy', 'CATS\n', exercise), caseOfBoard('act', 'ACTS\n', exercise)];
    expect(auditSolving([cats, ...others]).redundant).toEqual([{ case: 'copy', coveredBy: 'cats' }]);
  });

  it('is mended by a few generated boards, none of which can be spared', () => {
    const pool = generated(course, 1, words).cases;
    const added = fewestBoards([cats], pool, false);
    expect(auditSolving([cats, ...added]).missed).toEqual([]);
    for (const spared of added) {
      expect(auditSolving([cats, ...added.filter((each) => each !== spared)]).missed).not.toEqual([]);
    }
    expect(auditSolving([cats, ...fewestBoards([cats], pool, true)]).untested).toEqual([]);
  });
});

describe('the cost of a mistake', () => {
  const cases = [cats, caseOfBoard('diagonal', 'CXX\nXAX\nXXT\n', exercise)];
  const halfEach = (attempts: readonly Attempt[]): number =>
    50 * cases.filter((testCase, at) => areAlike(attempts[at] as Attempt, rightAttempt(testCase))).length;
  const costs = solvingCosts(cases, halfEach);

  it.each([
    ['never moves diagonally', 50],
    ['lists words of only 2 letters', 100],
    ['gives the wrong score to words of 4 letters', 50],
    ['always prints a total of 0', 100],
    ["loses the dictionary's last word", 0],
  ])('for a program that %s is %i', (does, cost) => {
    expect(costs.find((each) => each.does === does)).toMatchObject({ least: cost, most: cost });
  });

  it('is not given for one that no board could show', () => {
    expect(costs.filter(({ id }) => id === 'long-word')).toEqual([]);
  });
});
