import { inputKey, manifestKey, resultKey, summaryKey } from '../../pipeline/keys.ts';
import type { Row } from '../../pipeline/row.ts';
import { toJsonBytes } from '../../pipeline/stored-json.ts';
import type { Session } from '../operation.ts';
import { waitForEnd } from '../pairs/wait-for-end.ts';
import { waitForRows } from '../uploading/wait-for-rows.ts';
import { BOARD, knife } from './known-answers.ts';
import type { Step } from './step.ts';

export const gradeAPair = (run: string, timeout: number): Step => ({
  name: 'grade a pair',
  async act(session: Session) {
    const { bucket } = session.store;
    const id = { run, path: 'knife' };
    await bucket.put(inputKey(id, 'board.txt'), Buffer.from(BOARD));
    await bucket.put(inputKey(id, 'words.txt'), Buffer.from(knife.words));
    const isFresh = (_path: string, row: Row | undefined): boolean => row !== undefined && row.status !== 'waiting';
    const [row] = await waitForRows(session, run, { paths: [id.path], isFresh, timeout });
    if (row?.status !== 'graded') throw new Error(`Its row is "${row?.status}": ${row?.message}`);

    const report = Buffer.from((await bucket.get(resultKey(id, 'report.txt')))?.body ?? []).toString();
    if (report !== knife.report) throw new Error(`Its report is wrong: ${JSON.stringify(report)}`);
    if (row.score !== 2) throw new Error(`Its row has a score of ${row.score}, and should have 2.`);
    return 'the report and the row are right';
  },
});

export const sumUpTheRun = (run: string, timeout: number): Step => ({
  name: 'sum up the run',
  async act(session: Session) {
    await session.store.bucket.put(manifestKey(run), toJsonBytes({ pairs: 1 }));
    const { summary } = await waitForEnd(session, run, { timeout });
    if (summary?.pairs !== 1 || summary.scores?.max !== 2) throw new Error(`It is wrong: ${JSON.stringify(summary)}`);
    return `${summaryKey(run)} is right`;
  },
});
