import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { seededRandom } from '../../engine/index.ts';
import { openEmbeddedStore } from '../../stores/embedded/embedded-store.ts';
import { auditRun, lists } from '../support/audit-run.ts';
import { bin, boggleGrader, folderOf, writeFiles } from '../support/command.ts';
import { pair } from '../support/exam.ts';
import { sized } from '../support/size.ts';
import { collect, textAt } from '../support/stores.ts';

const PAIRS = 3000;
const KILLS = sized(8, 20);

/** Writes the folder `run`. Every list differs from the round before. */
function writeRound(cwd: string, run: string, round: number) {
  const wanted = new Map(Array.from({ length: PAIRS }, (_, n) => [`c${n}`, lists[(n + round) % lists.length]]));
  for (const [path, word] of wanted) writeFiles(cwd, pair(`${run}/${path}`, word));
  return wanted;
}

/** Holds the results against `wanted`, or else against the lists that are in the store. */
async function audit(data: string, run: string, wanted?: Map<string, string>) {
  const db = new Libsql(join(data, 'store.sqlite'));
  expect(db.prepare('PRAGMA integrity_check').raw().all()).toEqual([['ok']]);
  db.close();
  const store = await openEmbeddedStore(data);
  const stored = new Map();
  for (const { key } of await collect(store.bucket.list(`submissions/${run}/`))) {
    if (key.endsWith('words.txt')) stored.set(key.split('/')[2], await textAt(store.bucket, key));
  }
  expect(await auditRun(store, run, wanted ?? stored)).toEqual([]);
  store.close();
}

it('survives kill -9 at random moments, and any later command finishes the work', async () => {
  const cwd = folderOf();
  const data = join(cwd, '.boggle-grader');
  const random = seededRandom(9);
  let wanted = writeRound(cwd, 'r', 0);
  const start = Date.now();
  await boggleGrader(['grade', 'r'], { cwd });
  const duration = Date.now() - start;

  let leftWork = 0;
  for (let round = 1, kills = 0; kills < KILLS || leftWork < 3; round++) {
    expect(round).toBeLessThan(10 * KILLS);
    wanted = writeRound(cwd, 'r', round);
    const grading = boggleGrader(['grade', 'r'], { cwd });
    await sleep(random() * duration);
    grading.child.kill('SIGKILL');
    if ((await grading).code === null) kills++;
    const store = await openEmbeddedStore(data);
    if (store.backlog.size() > 0) leftWork++;
    store.close();
    expect((await boggleGrader(['results'], { cwd })).code).toBe(0);
    await audit(data, 'r');
  }
  expect(leftWork).toBeGreaterThan(2);
  expect((await boggleGrader(['grade', 'r'], { cwd })).code).toBe(0);
  await audit(data, 'r', wanted);
});

it.each([
  ['uploading', 400],
  ['grading', 3000],
])('says that the disk is full while %s, can still be read, and finishes once there is room', async (_, freeKiB) => {
  const cwd = folderOf(pair('early'));
  const wanted = writeRound(cwd, 'r', 0);
  const script = `
    run() { "$NODE" "$BIN" "$@" --data /mnt/data; }
    run grade early > /dev/null
    head -c $(( ($(df -k --output=avail /mnt | tail -1) - ${freeKiB}) * 1024 )) /dev/zero > /mnt/filler
    run grade r; echo "full: $?"
    cat /dev/zero > /mnt/rest 2> /dev/null
    run show early . | tail -1
    rm /mnt/filler /mnt/rest
    run grade r > /dev/null; echo "with room: $?"
    cp -r /mnt/data copy`;
  // A real file system of 32 MiB, which only these commands see.
  const sandbox = ['--dev-bind', '/', '/', '--size', String(32 << 20), '--tmpfs', '/mnt'];
  const env = { ...process.env, NODE: process.execPath, BIN: bin };
  const { stdout, stderr } = spawnSync('bwrap', [...sandbox, 'sh', '-c', script], { cwd, env, encoding: 'utf8' });
  expect(stdout).toBe('full: 1\nTotal score: 12.\nwith room: 0\n');
  expect(stderr).toMatch(/error: .*disk is full.*free some space/);
  expect(/Uploaded 6,000 files[\s\S]*error:/.test(stderr)).toBe(_ === 'grading');
  await audit(join(cwd, 'copy'), 'r', wanted);
});

it.each([
  ['two runs', 'b'],
  ['one run', 'a'],
])('lets two grade commands make the store and fill %s at once', async (_, second) => {
  const cwd = folderOf();
  const wanted = { a: writeRound(cwd, 'a', 0), b: writeRound(cwd, 'b', 1) };
  const both = await Promise.all(['a', second].map((run) => boggleGrader(['grade', run], { cwd })));
  for (const { code, stdout } of both) expect([code, stdout.includes(`${PAIRS} graded.`)]).toEqual([0, true]);
  for (const run of ['a', second]) await audit(join(cwd, '.boggle-grader'), run, wanted[run]);
});
