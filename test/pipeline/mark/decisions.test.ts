// Seeded schedules of people who decide while markings run, call by call, with failed calls and crashes.
import { expect, it } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { seededRandom } from '../../../engine/index.ts';
import { caseOf } from '../../../marking/cases/case.ts';
import { byPath } from '../../../pipeline/row.ts';
import { board } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { sized } from '../../support/size.ts';
import { memoryStore } from '../../support/stores.ts';
import { decideNow } from './decide-now.ts';
import * as marking from './marking.ts';
import { type Command, interleave } from './scheduler.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? sized(60, 600));

const exam = {
  cases: ['LAP', 'ACTOR'].map((word) => caseOf({ name: word, board, words: `${word}\n` })),
  settings: { ...defaultSettings, limits: defaultLimits },
};

/** Every attempt earns 50, and every marking brings the same line, which takes 20 off. */
function markCommand(store, run: string, attempt: number): Command {
  const source = { file: 'boggle.c', base64: btoa(`only-lap ${attempt}`) };
  const work = { name: 'ann', lms: { system: 'canvas', id: '1' }, attempt, flaggedLate: false, files: [], message: '' };
  const line = { where: '', student: 'ann', overrides: [{ adjust: -20, reason: 'From the file' }] };
  return {
    async act(gated, turn) {
      async function rows() {
        await turn();
        await store.change({});
        return byPath(store.table.query(run));
      }
      const intake = { works: [{ ...work, source }], overrides: [line] };
      await marking.enrol(gated, run, marking.runRecordOf(exam, 'native'), intake);
      const runner = fakeRunner(turn);
      const marker = { store: gated, exams: marking.cacheExams(gated.bucket), runnerFor: async () => runner };
      const marked = await marking.markClass({ ...marker, atOnce: 1, freshRows: rows, regrade: rows }, run);
      await marking.keepMarks(gated, run, marked.stored, marked.rows);
    },
  };
}

it('loses no decision to a marking, and no work or mark to a decision', async () => {
  const store = await memoryStore();
  const seen = { stored: 0, refused: 0 };
  for (let seed = 1; seed <= SCHEDULES; seed++) {
    const random = seededRandom(seed);
    const run = `seed-${seed}`;
    await markCommand(store, run, 1).act(store, async () => {});
    await decideNow(store, run, 'ann', { mark: 'none' });

    // Each sum of these points can be made in one way only.
    const people = [1, 2, 4, 8].map((adjust) => {
      const person: Command & { adjust: number; isStored?: boolean } = {
        adjust,
        async act(gated) {
          person.isStored = await decideNow(gated, run, 'ann', { adjust });
        },
      };
      return person;
    });
    const markings = [2, 3].map((attempt) => markCommand(store, run, attempt));
    const commands = [people[0], markings[0], people[1], markings[1], people[2], people[3]];
    await interleave(commands, store, random, { now: 0 }, async () => {});

    const [record] = marking.recordsOf(await marking.readMarking(store, run));
    const standing = record.overrides.map(({ adjust }) => adjust);
    // Whoever crashed may or may not have stored theirs.
    const due = people.filter(({ adjust, isStored }) => isStored ?? standing.includes(adjust));
    expect(standing.toSorted(), run).toEqual(due.map(({ adjust }) => adjust));
    expect(record.history, run).toHaveLength(2 + due.length);
    for (const { isStored } of people) seen[isStored ? 'stored' : 'refused']++;
    if (commands.some(({ disturbed }) => disturbed)) continue;

    expect(
      commands.flatMap(({ error }) => error ?? []),
      run,
    ).toEqual([]);
    const mark = due.reduce((sum, { adjust }) => sum + adjust, 50);
    const { run: stored } = await marking.readMarking(store, run);
    // With no rows, only a mark that a marking has kept is shown.
    expect(marking.marksOf(run, stored.record, [record], new Map()).students[0].mark, run).toBe(mark);
    expect(record, run).toMatchObject({ attempt: 3, lastMark: { mark } });
    expect(record.history.at(-1).markAfter, run).toBe(mark);
  }
  expect(seen.stored).toBeGreaterThan(SCHEDULES);
  expect(seen.refused).toBeGreaterThan(SCHEDULES / 4);
});
