import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  fstatSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeWhole } from '../../../client/disk/write-whole.ts';
import { folderOf } from '../../support/command.ts';

function withOldFile() {
  const folder = folderOf({ 'marks.csv': 'old marks' });
  return { folder, file: join(folder, 'marks.csv'), other: join(folder, 'other') };
}

it('leaves the old file whole, and nothing beside it, when the writing fails halfway', async () => {
  const { folder, file } = withOldFile();
  function* failing() {
    yield 'new';
    throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'write' });
  }
  await expect(writeWhole(file, failing())).rejects.toThrow(`Cannot write ${file}: the disk is full.`);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['marks.csv'], 'old marks']);
});

it.each([0o600, 0o666])('keeps the permissions of the old file (%#)', async (mode) => {
  const { file } = withOldFile();
  chmodSync(file, mode);
  await writeWhole(file, ['new']);
  expect([statSync(file).mode & 0o777, readFileSync(file, 'utf8')]).toEqual([mode, 'new']);
});

it.each(['marks.csv', 'not-yet.csv'])('writes through a link to %s', async (target) => {
  const { folder, other } = withOldFile();
  symlinkSync(target, other);
  await writeWhole(other, ['new']);
  expect([lstatSync(other).isSymbolicLink(), readFileSync(join(folder, target), 'utf8')]).toEqual([true, 'new']);
});

it.each(['new', 'new and longer marks'])('gives %j to both names of a hard-linked file', async (content) => {
  const { file, other } = withOldFile();
  linkSync(file, other);
  await writeWhole(file, [content]);
  expect(readFileSync(other, 'utf8')).toBe(content);
});

it('writes into a named pipe', async () => {
  const { other } = withOldFile();
  execFileSync('mkfifo', [other]);
  const [read] = await Promise.all([readFile(other, 'utf8'), writeWhole(other, ['new'])]);
  expect(read).toBe('new');
});

it('writes into the very file that a shell has opened, as /dev/stdout may be', async () => {
  const { file } = withOldFile();
  const descriptor = openSync(file, 'w');
  await writeWhole(`/dev/fd/${descriptor}`, ['new']);
  expect(fstatSync(descriptor).size).toBe(3);
  closeSync(descriptor);
});
