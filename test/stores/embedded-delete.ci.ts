import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openEmbeddedStore } from '../../stores/embedded/embedded-store.ts';
import { bin, boggleGrader, folderOf } from '../support/command.ts';
import { pair } from '../support/exam.ts';
import { bytes } from '../support/stores.ts';
import { addTwoRuns, firstReleaseStore, holdsSecret, otherRuns } from './two-runs.ts';

const sizeOf = (folder: string) => statSync(join(folder, 'store.sqlite')).size;

/** Runs a script on a copy of the store, on a real file system with this much room, and gives back the copy. */
function onSmallDisk(store: string, freeKiB: number, script: string) {
  const after = folderOf();
  const whole = `
    delete() { $1 "$NODE" "$BIN" delete gone --yes --data /mnt/data; }
    cp -r "$STORE" /mnt/data
    cat /dev/zero > /mnt/filler 2> /dev/null
    truncate -s -${freeKiB}K /mnt/filler
    ${script}
    cp /mnt/data/* "$AFTER"`;
  const sandbox = ['--dev-bind', '/', '/', '--size', String(64 << 20), '--tmpfs', '/mnt'];
  const env = { ...process.env, NODE: process.execPath, BIN: bin, STORE: store, AFTER: after };
  return { after, ...spawnSync('bwrap', [...sandbox, 'sh', '-c', whole], { env, encoding: 'utf8' }) };
}

/** One file is far larger than the room that its journal could have. */
async function withLargeFile(folder: string) {
  const store = await openEmbeddedStore(await addTwoRuns(folder, 2000));
  await store.bucket.put('submissions/gone/zzsecret/notes.pdf', bytes('zzsecret\n'.repeat(500_000)));
  store.close();
  return folder;
}

const newStore = () => withLargeFile(folderOf());

async function oldStore() {
  const folder = await withLargeFile(firstReleaseStore());
  rmSync(join(folder, 'store.sqlite-reserve'));
  return folder;
}

function expectOnlyTheRunGone(before: string, after: string) {
  expect(holdsSecret(after)).toBe(false);
  expect(otherRuns(after) === otherRuns(before)).toBe(true);
}

it('deletes on a wholly full disk, and gives the space back', async () => {
  const store = await newStore();
  const { after, stdout, stderr } = onSmallDisk(store, 0, 'delete; echo $?');
  expect([stdout, stderr]).toEqual(['0\n', 'Deleted run gone.\n']);
  expect(sizeOf(after)).toBeLessThan(sizeOf(store) / 2);
  expectOnlyTheRunGone(store, after);
});

it("deletes from the first release's store with 100 KB free, and says how to get the space back", async () => {
  const store = await oldStore();
  const { after, stdout, stderr } = onSmallDisk(store, 100, 'delete; echo $?');
  expect(stdout).toBe('0\n');
  expect(stderr).toMatch(/too full to shrink.*free \d+ MB/);
  expectOnlyTheRunGone(store, after);

  const advised = Number(/free (\d+) MB/.exec(stderr)[1]);
  expect(sizeOf(onSmallDisk(after, advised * 1000, 'delete').after)).toBeLessThan(sizeOf(store) / 2);
});

it("harms nothing in the first release's store when there is no room at all, and says how much is needed", async () => {
  const store = await oldStore();
  const script = 'delete; echo $?; truncate -s -256K /mnt/filler; delete; echo $?';
  const { after, stdout, stderr } = onSmallDisk(store, 0, script);
  expect(stdout).toBe('1\n0\n');
  expect(stderr).toContain('256 KB is enough');
  expectOnlyTheRunGone(store, after);
});

it.each([
  ['a new store on a full disk', newStore, 0],
  ["the first release's store on a nearly full disk", oldStore, 200],
  ["the first release's store with room", oldStore, 30_000],
])('finishes deleting from %s after kill -9, again and again', async (_, make, freeKiB) => {
  const store = await make();
  const killLaterEachTime = `
    for ms in $(seq 100 20 9000); do
      delete "timeout -s KILL \${ms}e-3"
      [ $? = 137 ] && echo killed || break
    done`;
  const { after, stdout } = onSmallDisk(store, freeKiB, killLaterEachTime);
  expect(stdout).toContain('killed');
  expectOnlyTheRunGone(store, after);
});

it('cuts off the old pages that a kill left behind the rebuilt store', async () => {
  const data = await oldStore();
  const remove = () => boggleGrader(['delete', 'gone', '--yes', '--data', data], { cwd: data });
  await remove();
  const [size, others] = [sizeOf(data), otherRuns(data)];
  appendFileSync(join(data, 'store.sqlite'), 'zzsecret'.repeat(4096));
  await remove();
  expect([holdsSecret(data), sizeOf(data)]).toEqual([false, size]);
  expect(otherRuns(data) === others).toBe(true);
});

it('deletes beside a command that is grading another run', async () => {
  const data = await oldStore();
  const cwd = folderOf(Object.assign({}, ...Array.from({ length: 3000 }, (_, n) => pair(`other/c${n}`))));
  const grading = boggleGrader(['grade', 'other', '--data', data], { cwd });
  await new Promise((resolve) => grading.child.stderr.once('data', resolve));
  expect(await boggleGrader(['delete', 'gone', '--yes', '--data', data], { cwd })).toMatchObject({ code: 0 });
  expect(await grading).toMatchObject({ code: 0, stdout: expect.stringContaining('3000 graded.') });
  expect(holdsSecret(data)).toBe(false);
  expect(otherRuns(data)).toContain('other/c2999');
});
