import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { inboxKey, runFolder } from '../../pipeline/keys.ts';
import { validateJson } from '../../pipeline/stored-json.ts';
import { waitForClass } from '../marks/remote/wait-for-class.ts';
import { zipOf } from '../marks/remote/zip-of.ts';
import { caseFiles, students } from './known-answers.ts';
import type { Step } from './step.ts';

const marksSchema = z.array(
  z.object({ student: z.string(), mark: z.nullable(z.number()), message: z.optional(z.string()) }),
);

const rightMarks = Object.fromEntries(Object.entries(students).map(([name, { mark }]) => [name, mark]));

function requireRightMarks(marks: Readonly<Record<string, number | null | undefined>>, cause = ''): void {
  if (isDeepStrictEqual(marks, rightMarks)) return;
  throw new Error(`The marks are ${JSON.stringify(marks)}, and should be ${JSON.stringify(rightMarks)}. ${cause}`);
}

/** The third student has handed in through a link. */
export const markAClass = (run: string, timeout: number): Step => ({
  name: 'mark a class',
  async act(session) {
    const { bucket } = session.store;
    const download = { 'half/boggle.c': students.half.program, 'broken/boggle.c': students.broken.program };
    await bucket.put(`${inboxKey(run, 'downloads')}class.zip`, await zipOf(Object.entries(download)));
    await bucket.put(inboxKey(run, 'cases'), await zipOf(Object.entries(caseFiles)));
    const { errors } = await waitForClass(session, run, timeout);
    if (errors.length > 0) throw new Error(errors.join('\n'));

    const key = `${runFolder('handback', run)}marks.json`;
    const marks = validateJson(marksSchema, (await bucket.get(key))?.body);
    if (!marks.ok) throw new Error(`${key} is missing or cannot be read.`);
    const unmarked = marks.value.find(({ mark }) => mark === null);
    requireRightMarks(Object.fromEntries(marks.value.map(({ student, mark }) => [student, mark])), unmarked?.message);
    return 'marks.json gives the three programs 100, 50 and 0';
  },
});

export const readFeedback = (run: string): Step => ({
  name: 'read a feedback page',
  async act({ store }) {
    const key = `${runFolder('handback', run)}feedback/half.html`;
    const page = (await store.bucket.get(key))?.body;
    if (!page) throw new Error(`${key} is missing.`);
    if (!Buffer.from(page).includes('MOP'))
      throw new Error(`${key} does not show the word that the program got wrong.`);
    return 'it shows the word that the program got wrong';
  },
});

export const readTotals = (run: string): Step => ({
  name: 'read the totals',
  async act({ store }) {
    const rows = [...((await store.totals?.query(run)) ?? [])];
    requireRightMarks(Object.fromEntries(rows.map(([folder, totals]) => [folder, totals?.mark])));
    return "the table has each student's mark";
  },
});
