import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../engine/index.ts';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { program, studentOf } from '../../views/html/made-up-class.ts';
import { feedbackPage } from '../../views/html/pages.ts';
import { disguises, originals, pairsIn, runOf } from './classes.ts';

const { p01, p03, p04, p05 } = originals;
const disguised = (source: string, seed: number) => {
  const random = seededRandom(seed);
  return Object.values(disguises).reduce((text, disguise) => disguise(text, random), source);
};
const each = (count: number, name: string, source: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}${index}`, source(index)]));

describe('similar programs', () => {
  it('reports nobody in a class of separately written programs', () => {
    expect(pairsIn(runOf(originals))).toEqual([]);
  });

  it('reports no two of those programs when they are the whole class', () => {
    const entries = Object.entries(originals);
    const classes = entries.flatMap((one, index) => entries.slice(index + 1).map((other) => [one, other]));
    expect(classes.flatMap((two) => pairsIn(runOf(Object.fromEntries(two))))).toEqual([]);
  });

  it.each(Object.entries(disguises))('finds every copy, and nothing else, through %s', (_, disguise) => {
    const random = seededRandom(1);
    const copies = Object.entries(originals).map(([name, source]) => [`${name}-copy`, disguise(source, random)]);
    expect(copies.map(([, source]) => source)).not.toEqual(Object.values(originals));
    const expected = Object.keys(originals).map((name) => `${name} ${name}-copy`);
    expect(pairsIn(runOf({ ...originals, ...Object.fromEntries(copies) }))).toEqual(expected);
  });

  it.each(Object.keys(originals))('finds a copy of %s under all the disguises at once', (name) => {
    expect(pairsIn(runOf({ ...originals, copy: disguised(originals[name], 2) }))).toEqual([`copy ${name}`]);
  });

  it('finds a copy in a class of two', () => {
    expect(pairsIn(runOf({ p01, copy: disguised(p01, 1) }))).toEqual(['copy p01']);
  });

  it.each([3, 4, 5])('finds a ring of %i that is most of a small class', (size) => {
    const pairs = pairsIn(runOf({ ...each(size, 'ring', (seed) => disguised(p01, seed)), p03, p04 }));
    expect(pairs).toHaveLength((size * (size - 1)) / 2);
    expect(pairs.join()).not.toContain('p0');
  });

  it('finds a copy that does not compile', () => {
    const copy = p01
      .replace(';', '')
      .replace('bool search(', 'bool search')
      .replace('"r");', '"r);')
      .replace(/\}\s*$/, '');
    expect(pairsIn(runOf({ ...originals, copy }))).toEqual(['copy p01']);
  });

  it('finds a copy that is kept in a header', () => {
    const headers = [{ file: 'mine.h', source: p01 }];
    const copy = studentOf('copy', { program: { ...program, source: '#include "mine.h"\n', headers } });
    const run = runOf(originals);
    expect(pairsIn({ ...run, students: [copy, ...run.students] })).toEqual(['copy p01']);
  });

  it('ignores provided code, and still finds a copy of the rest', () => {
    const sources = { ann: p01, bob: p01, cy: p01 + p03, di: p01 + disguised(p03, 1), ed: p01 + p04 };
    expect(pairsIn(runOf(sources))).toContain('ann bob');
    expect(pairsIn(runOf(sources, { provided: [{ file: 'start.c', source: p01 }] }))).toEqual(['cy di']);
  });

  it('ignores what most of the class shares, and still finds a copy of the rest', () => {
    const most = each(8, 'most', (seed) => disguised(p01, seed));
    expect(pairsIn(runOf({ ...most, cy: p01 + p03, di: p01 + disguised(p03, 1), p04, p05 }))).toEqual(['cy di']);
  });

  it('does not report programs with next to nothing in them', () => {
    const start = 'int main() { FILE *f = fopen("board.txt", "r"); printf("Boggle board:"); fclose(f); return 0; }';
    expect(pairsIn(runOf({ ann: start, bob: start, cy: '', di: '', ed: '/*', flo: '(((' }))).toEqual([]);
  });

  it('lists the likest first, and of equals the one with the same values', () => {
    const sources = { p01, edited: p01.replace(/void upper[^}]*\}/, ''), other: p01.replace('11', '9'), same: p01 };
    const [{ similar, review }] = withSimilarPrograms(runOf(sources)).students;
    expect(similar.map(({ student }) => student)).toEqual(['same', 'other', 'edited']);
    expect(similar[0].similarity).toBe(1);
    expect(review).toEqual([{ reason: 'similar', message: expect.stringContaining('same (100%), other (100%)') }]);
  });

  it('lists ten of a large group, and counts the rest', () => {
    const others = Object.values(originals).slice(1);
    const run = runOf({ ...each(40, 'copy', () => p01), ...each(60, 'rest', (index) => others[index % 10]) });
    const [{ similar, review }] = withSimilarPrograms(run).students;
    expect(similar).toHaveLength(10);
    expect(review[0].message).toContain('and 36 others');
  });

  it("changes nothing but `similar` and `review`, and nothing on a student's page", () => {
    const low = { reason: 'low', message: 'It gets 0.' } as const;
    const ann = studentOf('ann', { program: { ...program, source: p01 }, review: [low] });
    const absent = studentOf('cy', { status: 'no-submission', program: undefined });
    const before = runOf({}, { students: [ann, { ...ann, student: 'bob' }, absent] });
    const after = withSimilarPrograms(before);
    expect(after.students[0].review.map(({ reason }) => reason)).toEqual(['low', 'similar']);
    expect({ ...after.students[0], similar: [], review: [low] }).toEqual(ann);
    expect(after.students[2]).toEqual(absent);
    expect(feedbackPage(after, after.students[0])).toBe(feedbackPage(before, ann));
  });
});
