// The marks of model-written programs that hang. Those under `stopEndless: false` are the ones to match.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { noSemicolon, withSlips } from '../../marking/mending/program.ts';
import { closeSharedRunners, eachRunner } from '../../runners/each-runner.ts';
import { folderOf } from '../../support/command.ts';
import { casesOf, fakeClass } from './fake-class.ts';

afterAll(closeSharedRunners);

const words = { a: 'IS', b: 'LAP', c: 'MADE', d: 'ACTOR', e: 'MASHED' };
const total = String.raw`printf("\nTotal`;
const beforeTotal = (statement: string) => [total, `${statement} ${total}`];

const endless = withSlips(...beforeTotal('for (;;);'));
const sleeper = withSlips('#define', '#include <unistd.h>\n#define', ...beforeTotal('for (;;) sleep(9);'));
const hangsOnThree = withSlips(...beforeTotal('while (total < 2);'));
const hangsOnOne = withSlips(...beforeTotal('while (total == 0);'));

const timeout = { kind: 'timeout' };
const early = { kind: 'timeout', stoppedEarly: true };
const exited = { kind: 'exited', code: 0 };
const endingsOf = ({ results }) => results.map(({ ending }) => ending);
const isListed = ({ review }) => review.some(({ reason }) => reason === 'endless');

eachRunner('programs that hang', ['native', 'wasm'], ({ runner }) => {
  /** `ran` gets the seconds that each run was allowed. */
  function under(settings: string, hints = false) {
    const ran: number[] = [];
    function run(program, pairs, limits) {
      ran.push(...pairs.map(() => limits.cpuSeconds));
      return runner().run(program, pairs, limits);
    }
    const cases = casesOf(words, { 'assignment.yaml': `limits: { cpuSeconds: 1, wallSeconds: 1 }\n${settings}` });
    return { runner: { ...runner(), run, ran, close: async () => {} }, hints, cases };
  }

  it('get the marks that their whole time gives them, and only the stopped cases are run again for that', async () => {
    const { mark } = await fakeClass();
    const programs = { ann: endless, bo: sleeper, cy: hangsOnThree, di: hangsOnOne };
    const stopped = await mark(programs, under('scheme: skills\n'));
    expect(stopped.students.map(endingsOf)).toEqual([
      [timeout, early, early, early, timeout],
      [timeout, early, early, early, timeout],
      [timeout, early, timeout, exited, exited],
      [timeout, exited, exited, exited, exited],
    ]);
    expect(stopped.students.map(({ passed }) => passed)).toEqual([0, 0, 2, 4]);
    expect(stopped.students.map(isListed)).toEqual([true, true, true, false]);
    expect(stopped.students[0].skills.find(({ id }) => id === 'tracing').earned).toBeGreaterThan(0);
    expect((await mark(programs, under('scheme: skills\n'))).ran).toEqual([]);

    const inFull = await mark(programs, under('scheme: skills\nstopEndless: false\n'));
    expect(inFull.ran).toEqual(Array(7).fill(1));
    expect(inFull.marks).toEqual(stopped.marks);
    expect(inFull.students.some(isListed)).toBe(false);
    expect((await mark(programs, under('scheme: skills\n'))).ran).toEqual([]);
  });

  it('are run in full once the scheme is cases', async () => {
    const { mark } = await fakeClass();
    await mark({ ann: hangsOnThree }, under('scheme: skills\n'));
    const { ran, marks, students } = await mark({ ann: hangsOnThree }, under('scheme: cases\n'));
    expect({ ran, marks }).toEqual({ ran: [1], marks: { ann: 40 } });
    expect(endingsOf(students[0])).toEqual([timeout, timeout, timeout, exited, exited]);
  });

  it('are stopped early once mended too, and mended again for their whole time', async () => {
    const { mark } = await fakeClass();
    const programs = { ann: withSlips(...noSemicolon, ...beforeTotal('while (total < 2);')) };
    const stopped = await mark(programs, under('scheme: skills\nmendedCredit: 70\n'));
    expect(endingsOf(stopped.students[0])).toEqual([timeout, early, timeout, exited, exited]);
    expect(isListed(stopped.students[0])).toBe(true);

    const inFull = await mark(programs, under('scheme: skills\nmendedCredit: 70\nstopEndless: false\n'));
    expect(endingsOf(inFull.students[0])).toEqual([timeout, timeout, timeout, exited, exited]);
    expect(inFull.marks).toEqual(stopped.marks);
  });

  it('get their hints without their whole time again, and a page that says what was done', async () => {
    const { mark } = await fakeClass();
    const feedback = folderOf();
    const options = { ...under('scheme: skills\n', true), feedback, hideCases: true };
    const { students, ran } = await mark({ ann: endless }, options);
    expect(students[0].hints).toContainEqual(expect.objectContaining({ kind: 'hang', line: 50 }));
    expect(ran.filter((seconds) => seconds === 1)).toHaveLength(2);
    const page = readFileSync(join(feedback, 'ann.html'), 'utf8');
    expect(page).toContain('stopped early on 3 cases');
    expect(page).not.toContain('stopEndless');
  });
});
