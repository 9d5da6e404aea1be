import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect } from 'vitest';
import { seededRandom } from '../../engine/index.ts';
import { openEmbeddedStore } from '../../stores/embedded/embedded-store.ts';
import { folderOf } from '../support/command.ts';
import { board } from '../support/exam.ts';
import { bytes } from '../support/stores.ts';

/** Every name and word of the run `gone` holds this. */
const SECRET = 'zzsecret';

/** The store that the first release wrote, with the runs `pairs`, `class` and `later`. */
export function firstReleaseStore() {
  const folder = folderOf();
  const db = new Libsql(join(folder, 'store.sqlite'));
  db.exec(readFileSync(new URL('format-1/pairs-and-marks.sql', import.meta.url), 'utf8'));
  db.close();
  return folder;
}

/** Adds the runs `gone` and `kept`, in a mixed order and with overwrites, so that SQLite moves records about. */
export async function addTwoRuns(folder: string, uploads: number) {
  const store = await openEmbeddedStore(folder);
  const random = seededRandom(5);
  const below = (limit: number) => Math.floor(random() * limit);
  for (let round = 0; round < 20; round++) {
    await store.batch(async () => {
      for (let count = 0; count < uploads / 20; count++) {
        const [run, text] = below(2) === 0 ? ['gone', SECRET] : ['kept', 'lap'];
        const path = `submissions/${run}/${text}${below(uploads / 3)}`;
        await store.bucket.put(`${path}/board.txt`, bytes(board));
        await store.bucket.put(`${path}/words.txt`, bytes(`${text}\n`.repeat(1 + below(below(10) === 0 ? 900 : 30))));
      }
    });
    while (await store.backlog.work());
  }
  store.close();
  return folder;
}

export const holdsSecret = (folder: string) =>
  readdirSync(folder).some((name) => readFileSync(join(folder, name), 'latin1').toLowerCase().includes(SECRET));

/** Everything that is not the run `gone`, from a file that SQLite finds whole. */
export function otherRuns(folder: string) {
  const db = new Libsql(join(folder, 'store.sqlite'));
  const all = (sql: string) => db.prepare(sql).raw().all();
  expect(all('PRAGMA integrity_check')).toEqual([['ok']]);
  const objects = all(
    "SELECT key, hex(body) FROM objects WHERE key NOT GLOB '*/gone/*' AND key NOT GLOB 'filler/*' ORDER BY key",
  );
  const rows = all("SELECT json FROM rows WHERE run != 'gone' ORDER BY run, path");
  db.close();
  return [...objects, ...rows].join('\n');
}
