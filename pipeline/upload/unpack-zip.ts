import { eachDone } from '../all-done.ts';
import { digestOf } from '../digest.ts';
import { keepRow } from '../grade/keep-row.ts';
import { assignmentKey, zipKey, zipRowId } from '../keys.ts';
import { OutOfTime } from '../out-of-time.ts';
import { plainRow, type Row } from '../row.ts';
import type { Bucket, Head, Stores } from '../stores.ts';
import { DamagedZip, openZip } from './archive/open-zip.ts';
import { zipIn } from './archive/source.ts';
import { advance, readCheckpoint } from './checkpoint.ts';
import { planRun } from './plan-run.ts';
import { type Upload, wrapperOf } from './plan-upload.ts';

const FILES_A_STEP = 500;
const AT_ONCE = 24;
const PROBLEMS_LISTED = 50;

/** Unpacks `submissions/<run>.zip`, going on from its checkpoint. Its row says what is left to do, if anything. */
export async function unpackZip(stores: Stores, run: string, hasTime: () => boolean): Promise<Row | undefined> {
  const unfinished = { status: 'waiting', message: 'The zip is being unpacked.' } as const;
  const zip = await stores.bucket.head(zipKey(run));
  if (zip && !(await readCheckpoint(stores.bucket, run, zip)).finished) {
    await writeRow(stores, run, unfinished);
    await unpack(stores.bucket, run, zip, hasTime);
  }
  return writeRow(stores, run, unfinished);
}

export const failZip = (stores: Stores, run: string, message: string): Promise<Row | undefined> =>
  writeRow(stores, run, { status: 'failed', message });

async function unpack(bucket: Bucket, run: string, zip: Head, hasTime: () => boolean): Promise<void> {
  async function finish(problem?: string): Promise<void> {
    await advance(bucket, run, zip, { step: 0, finished: true, problem });
  }
  const opened = await openZip(zipIn(bucket, zip));
  if (!opened.ok) return finish(opened.message);

  try {
    const { uploads, problems } = await planRun(run, opened.entries, wrapperOf(opened.entries, run));
    if (uploads.every(({ key }) => key === assignmentKey(run)))
      problems.push('The zip holds no board.txt or words.txt.');
    // Two passes: the first only reads, so a damaged zip changes nothing.
    const stepsAPass = Math.ceil(uploads.length / FILES_A_STEP);

    let checkpoint = await readCheckpoint(bucket, run, zip);
    while (checkpoint.step < 2 * stepsAPass) {
      if (checkpoint.finished || !(await isCurrent(bucket, zip))) return;
      const storing = checkpoint.step >= stepsAPass;
      const start = (checkpoint.step % stepsAPass) * FILES_A_STEP;
      const files = uploads.slice(start, start + FILES_A_STEP);
      await eachDone(files, AT_ONCE, (file) => (storing ? store(bucket, zip, file) : file.read()));
      checkpoint = await advance(bucket, run, zip, { step: checkpoint.step + 1, finished: false });
      if (!hasTime()) throw new OutOfTime(`${zip.key} goes on at step ${checkpoint.step}.`);
    }
    await finish(inOneMessage(problems));
  } catch (error) {
    if (error instanceof DamagedZip) return finish(error.message);
    throw error;
  }
}

function inOneMessage(problems: readonly string[]): string | undefined {
  if (problems.length <= 1) return problems[0];
  return `${problems.length} problems. ${problems.slice(0, PROBLEMS_LISTED).join(' ')}`;
}

/** Adds or overwrites, but never undoes a correction that was uploaded after the zip, or a later zip. */
async function store(bucket: Bucket, zip: Head, file: Upload): Promise<void> {
  const body = await file.read();
  for (;;) {
    const seen = await bucket.head(file.key);
    if (seen) {
      const isCorrection = seen.origin === undefined && seen.modifiedAt > zip.modifiedAt;
      if (isCorrection || seen.digest === digestOf(body) || !(await isCurrent(bucket, zip))) return;
    }
    if (await bucket.replace(file.key, body, seen, zip.upload)) return;
  }
}

const isCurrent = async (bucket: Bucket, zip: Head): Promise<boolean> =>
  (await bucket.head(zip.key))?.upload === zip.upload;

/** A zip that is gone, or was unpacked without a problem, has no row. */
async function writeRow(
  { bucket, table }: Stores,
  run: string,
  unfinished: Pick<Row, 'status' | 'message'>,
): Promise<Row | undefined> {
  async function wanted(): Promise<Row | undefined> {
    const zip = await bucket.head(zipKey(run));
    if (!zip) return undefined;
    const { finished, problem } = await readCheckpoint(bucket, run, zip);
    const inputs = { [`${run}.zip`]: zip.version };
    if (!finished) return plainRow(zipRowId(run), unfinished.status, unfinished.message, inputs);
    return problem === undefined ? undefined : plainRow(zipRowId(run), 'rejected', problem, inputs);
  }
  return keepRow(table, zipRowId(run), wanted);
}
