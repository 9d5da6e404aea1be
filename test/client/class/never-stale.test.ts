import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openClient } from '../../../client/index.ts';
import { originals } from '../../marking/similar/classes.ts';
import { folderOf } from '../../support/command.ts';
import { sized } from '../../support/size.ts';
import { bytes } from '../../support/stores.ts';
import { casesOf, fakeClass, twoCases } from '../marks/fake-class.ts';
import { expectAsMarksPrints } from './as-marks-prints.ts';

const INDEX = 'marking/exam/index.json';
const sources = Object.values(originals).slice(0, 2);
const behaviours = ['right', 'untidy', 'only-lap', 'broken'];
const of = <T>(items: readonly T[], n: number) => items[n % items.length];

/** From Canvas. Two sources go round, so that some programs are alike. */
const handIn = (name: string, id: number, n: number, late = '') => ({
  [`${name}_${late}${id}_${n + 1}_boggle.c`]: `${of(behaviours, n)} ;\n${of(sources, n >> 2)}`,
});
const firstDownload = (n: number) =>
  folderOf({ ...handIn('ann', 1, n), ...handIn('bob', 2, n + 1), ...handIn('cy', 3, n + 4), ...handIn('di', 4, 2) });

async function changingClass() {
  const exam = await fakeClass();
  const { client, store, markDownload, editJson } = exam;
  const someRecord = async (n: number) => of(await exam.keys('marking/exam/students/'), n);

  let markings = 0;

  /** Every other time as an earlier release or the stack would: the index stays as it was. */
  async function mark(download: string, options = {}) {
    const before = await store.bucket.get(INDEX);
    await markDownload(download, options);
    markings++;
    if (before && markings % 2 === 1) await store.bucket.put(INDEX, before.body);
  }

  /** The number of an attempt that is later than all so far, and otherwise like `n`. */
  const later = (n: number) => 8 * (markings + 1) + n;

  async function decide(n: number, decision) {
    const { student, revision } = of(await client.students('exam'), n);
    await client.decide('exam', { students: [{ student, revision }], by: 'Kim', ...decision });
  }

  const changes = {
    resubmission: (n) => mark(folderOf(handIn('bob', 2, later(n), n % 2 ? 'LATE_' : ''))),
    namesake: (n) => mark(folderOf(handIn('ann', 10 + (n % 2), later(n)))),
    override: (n) =>
      mark(firstDownload(0), { cases: twoCases({ 'overrides.csv': `student,mark,reason\n1,${n},Appeal\n` }) }),
    newCases: (n) => mark(firstDownload(0), { cases: casesOf({ one: 'LAP', three: of(['MASHED', 'ACTOR'], n) }) }),
    decision: (n) => decide(n, { mark: n, reason: 'Upheld' }),
    check: (n) => decide(n, { checked: true }),
    async unconfirm(n) {
      await editJson(await someRecord(n), (record) => delete record.lastMark);
    },
    async loseRow(n) {
      const key = await someRecord(n);
      await editJson(key, (record) => delete record.lastMark);
      // With the index up to date, the row is all that changes.
      await client.students('exam');
      await store.table.delete({ run: 'exam', path: `${(await exam.readJson(key)).folder}/one` });
    },
    async loseRecord(n) {
      const records = await exam.keys('marking/exam/students/');
      if (records.length > 3) await store.bucket.delete(of(records.slice(1), n));
    },
    async rename(n) {
      await editJson(await someRecord(n), (record) => Object.assign(record, { name: 'di' }));
    },
    async damageIndex(n) {
      const text = Buffer.from((await store.bucket.get(INDEX))?.body ?? '').toString();
      await store.bucket.put(
        INDEX,
        bytes(of([text.replace(/"mark":\d+/, '"mark":7'), text.slice(0, 99), '', '[]'], n)),
      );
    },
    async deleteAndMarkAgain(n) {
      await client.delete('exam');
      await expect(client.students('exam')).rejects.toMatchObject({ code: 'not-found' });
      await markDownload(firstDownload(n));
    },
  } satisfies Record<string, (n: number) => Promise<void>>;

  await markDownload(firstDownload(0));
  return { ...exam, changes };
}

it('gives what marks prints after any changes, to a client that saw them all and to a new one', async () => {
  const { client, data, changes } = await changingClass();
  const names = Object.keys(changes);
  const orders = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), {
    seed: 17,
    numRuns: sized(2, 40),
  });
  const numbers = fc.sample(fc.nat(7), { seed: 17, numRuns: orders.flat().length });
  const seen = new Set<string>();

  for (const [step, name] of orders.flat().entries()) {
    await changes[name](numbers[step]).catch((error) => {
      // Such as a check of someone who is checked already, or who has no mark.
      if (!['check', 'decision'].includes(name) || error.code !== 'usage') throw error;
    });
    const newClient = await openClient({ data });
    // Whoever comes first may store an index, which the other would then find.
    for (const each of step % 2 ? [client, newClient] : [newClient, client]) {
      for (const { student, status, similar, review, overrides, late } of await expectAsMarksPrints(each)) {
        seen.add(status);
        if (late) seen.add('late');
        if (student.includes('(')) seen.add('namesake');
        if (overrides.length > 0) seen.add('override');
        if (similar.length > 0) seen.add(review.some(({ reason }) => reason === 'similar') ? 'similar' : 'checked');
      }
    }
    await newClient.close();
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['marked', 'compile-error', 'error', 'late', 'namesake', 'override', 'similar', 'checked']),
  );
});
