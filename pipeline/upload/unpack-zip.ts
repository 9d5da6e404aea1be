import { eachDone } from '../all-done.ts';
import { digestOf } from '../digest.ts';
import { keepRow } from '../grade/keep-row.ts';
import { runFolder, zipKey, zipRowId } from '../keys.ts';
import { OutOfTime } from '../out-of-time.ts';
import { plainRow, type Row } from '../row.ts';
import type { Bucket, Head, Stores } from '../stores.ts';
import { DamagedZip, openZip } from './archive/open-zip.ts';
import { planUpload, type Upload, wrapperOf } from './plan-upload.ts';

/** Stored for each upload of a zip. A finished one is what makes a late duplicate event harmless. */
interface Checkpoint {
  readonly step: number;
  readonly finished: boolean;
  readonly problem?: string;
}

const FILES_A_STEP = 500;
const AT_ONCE = 24;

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
  const finish = (problem?: string): Promise<Checkpoint> =>
    advance(bucket, run, zip, { step: 0, finished: true, problem });
  const opened = await openZip({ size: zip.size, read: (start, end) => bucket.getRange(zip, start, end) });
  if (!opened.ok) return void (await finish(opened.message));

  const { uploads, problems } = planUpload(run, opened.entries, wrapperOf(opened.entries, run));
  if (uploads.length === 0) problems.push('The zip holds no board.txt or words.txt.');
  // Two passes: the first only reads, so a damaged zip changes nothing.
  const stepsAPass = Math.ceil(uploads.length / FILES_A_STEP);

  let checkpoint = await readCheckpoint(bucket, run, zip);
  try {
    while (checkpoint.step < 2 * stepsAPass) {
      if (checkpoint.finished || !(await isCurrent(bucket, zip))) return;
      const storing = checkpoint.step >= stepsAPass;
      const start = (checkpoint.step % stepsAPass) * FILES_A_STEP;
      const files = uploads.slice(start, start + FILES_A_STEP);
      await eachDone(files, AT_ONCE, (file) => (storing ? store(bucket, zip, file) : file.read()));
      checkpoint = await advance(bucket, run, zip, { step: checkpoint.step + 1, finished: false });
      if (!hasTime()) throw new OutOfTime(`${zip.key} goes on at step ${checkpoint.step}.`);
    }
  } catch (error) {
    if (error instanceof DamagedZip) return void (await finish(error.message));
    throw error;
  }
  const count = problems.length > 1 ? `${problems.length} problems. ` : '';
  await finish(problems.length > 0 ? count + problems.slice(0, 50).join(' ') : undefined);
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

const checkpointKey = (run: string, zip: Head): string => `${runFolder('unpacked', run)}${digestOf(zip.upload)}.json`;

const parse = (body: Uint8Array | undefined): Checkpoint =>
  body ? JSON.parse(new TextDecoder().decode(body)) : { step: 0, finished: false };

const readCheckpoint = async (bucket: Bucket, run: string, zip: Head): Promise<Checkpoint> =>
  parse((await bucket.get(checkpointKey(run, zip)))?.body);

/** Moves the checkpoint forwards only, and returns where it stands: a second worker may be further on. */
async function advance(bucket: Bucket, run: string, zip: Head, next: Checkpoint): Promise<Checkpoint> {
  const key = checkpointKey(run, zip);
  for (;;) {
    const seen = await bucket.get(key);
    const stored = parse(seen?.body);
    if (stored.finished || (!next.finished && stored.step >= next.step)) return stored;
    if (await bucket.replace(key, Buffer.from(JSON.stringify({ formatVersion: 1, ...next })), seen)) return next;
  }
}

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
