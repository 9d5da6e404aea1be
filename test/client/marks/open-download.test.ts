import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDownload } from '../../../client/marks/open-download.ts';
import { folderOf } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';
import { zipOf } from '../../support/zip.ts';

it('takes an empty folder inside the wrapping one for a student, zipped or not', async () => {
  const folders = ['class/', 'class/a/', 'class/a/build/', 'class/b/'];
  const zip = zipOf([...folders.map((name) => ({ name })), { name: 'class/a/boggle.c', data: 'A' }]);
  const root = folderOf({ 'all.zip': zip, 'all/class/a/boggle.c': 'A' });
  for (const name of folders) mkdirSync(join(root, 'all', name), { recursive: true });
  for (const download of ['all.zip', 'all']) {
    expect((await openDownload(join(root, download), {}, quiet)).works).toMatchObject([
      { name: 'a', files: ['boggle.c'] },
      { name: 'b', files: [], message: 'Nothing was handed in.' },
    ]);
  }
});
