// Marks whole classes of model-written programs by skill, with the real command and a real compiler.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canMark, mark } from '../../support/class.ts';
import { boggleGrader, folderOf, root } from '../../support/command.ts';

const messyClass = resolve(root, process.env.BOGGLE_GRADER_SHARED ?? '../shared', 'class');
const seeds = (process.env.BOGGLE_GRADER_SEEDS ?? '1').split(',');

async function markedOn(seed: string, students: string) {
  const cwd = folderOf();
  await boggleGrader(['generate', 'cases', '--seed', seed], { cwd });
  return (await mark(cwd, students)).rows;
}

const reasonsBesidesSimilar = ({ review }) => review.map(({ reason }) => reason).filter((each) => each !== 'similar');

describe.runIf(canMark).each(seeds)('on the cases of seed %s', (seed) => {
  it('the messy class is within 7 points of its fair ranges, or listed for review', async () => {
    const students = await markedOn(seed, join(messyClass, 'programs'));
    const named = (name: string) => students.find(({ student }) => student === name);
    const ranges = readFileSync(join(messyClass, 'fair-marks.csv'), 'utf8').trim().split(/\r?\n/).slice(1);

    const outside = [];
    for (const [name, low, high] of ranges.map((line) => line.split(','))) {
      const { mark } = named(name);
      const isFair = mark >= Number(low) - 7 && mark <= Number(high) + 7;
      if (!isFair) outside.push(name);
      if (mark === 0 || outside.includes(name)) expect(reasonsBesidesSimilar(named(name)), name).not.toEqual([]);
    }
    expect(ranges).toHaveLength(students.length);
    expect(outside.length, outside.join()).toBeLessThanOrEqual(3);
    expect(students.filter(({ mark }) => mark < 5).map(({ student }) => student)).toEqual([
      'hard-coded-sample',
      'struct',
    ]);
    expect(reasonsBesidesSimilar(named('right'))).toEqual([]);
    expect(named('copy-of-wrong-score').similar.map(({ student }) => student)).toContain('wrong-score');
  });

  it('only the right ones among the labelled programs get 100, and nobody is asked to review those', async () => {
    const corpus = join(root, 'test/programs');
    const { programs } = JSON.parse(readFileSync(join(corpus, 'labels.json'), 'utf8'));
    const folders = programs.map(({ file }) => [`${file}/boggle.c`, readFileSync(join(corpus, file))]);
    const students = await markedOn(seed, folderOf(Object.fromEntries(folders)));

    const fullMarks = students.filter(({ earned }) => earned === 100);
    const right = programs.filter(({ kind }) => kind === 'right').map(({ file }) => file);
    expect(fullMarks.map(({ student }) => student)).toEqual(right);
    expect(fullMarks.flatMap(reasonsBesidesSimilar)).toEqual([]);
    expect(fullMarks.flatMap(({ hints }) => hints)).toEqual([]);
  });
});
