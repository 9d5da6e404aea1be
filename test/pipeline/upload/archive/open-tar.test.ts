import { execFileSync, spawnSync } from 'node:child_process';
import { linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar/header';
import { describe, expect, it } from 'vitest';
import { openZipOrTar } from '../../../../pipeline/upload/archive/open-zip-or-tar.ts';
import { bytesSource } from '../../../../pipeline/upload/archive/source.ts';
import { folderOf } from '../../../support/command.ts';
import { needs } from '../../../support/needs.ts';

const open = (bytes: Uint8Array) => openZipOrTar(bytesSource(bytes));

async function contentsOf(bytes: Uint8Array) {
  const { entries } = await open(bytes);
  const read = (entry) => entry.read().then(String, (error) => error.message);
  return Object.fromEntries(await Promise.all(entries.map(async (entry) => [entry.path, await read(entry)])));
}

/** Entries of one block each, unless a size is claimed. */
function tarOf(...entries: { path: string; text?: string; size?: number }[]) {
  const blocks = entries.flatMap(({ path, text = '', size = text.length }) => {
    const header = Buffer.alloc(512);
    new Header({ path, size, type: 'File', mode: 0o644 }).encode(header);
    return text ? [header, Buffer.from(text.padEnd(512, '\0'))] : [header];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

describe.runIf(needs('tar', spawnSync('tar', ['--version']).status === 0))('what the tar program makes', () => {
  const long = `${'folder/'.repeat(20)}boggle.c`;

  it.each([['-c'], ['-cz'], ['-c', '--format=pax'], ['-cz', '--format=ustar']])('is read: %s %s', async (...flags) => {
    const big = 'x'.repeat(200_000);
    const cwd = folderOf({ 'Zoe\u0308/boggle.c': 'A', [long]: 'B', '._litter': '', 'empty.c': '', big });
    const bytes = execFileSync('tar', [...flags, '-f', '-', '.'], { cwd });
    expect(await contentsOf(bytes)).toEqual({ 'Zoë/boggle.c': 'A', [long]: 'B', 'empty.c': '', big });
  });

  it('gives a hard link its file, and never follows a symbolic one', async () => {
    const cwd = folderOf({ 'a.c': 'A' });
    linkSync(join(cwd, 'a.c'), join(cwd, 'b.c'));
    symlinkSync('a.c', join(cwd, 'c.c'));
    const bytes = execFileSync('tar', ['-cf', '-', 'a.c', 'b.c', 'c.c'], { cwd });
    expect(await contentsOf(bytes)).toEqual({ 'a.c': 'A', 'b.c': 'A', 'c.c': expect.stringContaining('is a link') });
  });
});

it('keeps the later of two files with one name, as tar does', async () => {
  expect(await contentsOf(tarOf({ path: 'a.c', text: 'old' }, { path: 'a.c', text: 'new' }))).toEqual({ 'a.c': 'new' });
});

const whole = tarOf({ path: 'a.c', text: 'A' }, { path: 'b.c', text: 'B' });
const withByteChanged = (bytes: Buffer, at: number) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
const stored = gzipSync(whole, { level: 0 });

it.each([
  ['is cut in a file', whole.subarray(0, 600), 'damaged'],
  ['is cut between two files', whole.subarray(0, 1024), 'damaged'],
  ['has a damaged header', withByteChanged(whole, 1024), 'damaged'],
  ['is gzipped and cut', gzipSync(whole).subarray(0, 60), 'damaged'],
  ["fails gzip's checksum", withByteChanged(stored, stored.indexOf('A\0\0')), 'damaged'],
  ['is another file, gzipped', gzipSync('int main() {}'.repeat(99)), 'no tar archive'],
  ['climbs out', tarOf({ path: '../a.c' }), 'climbs out'],
  ['has an absolute path', tarOf({ path: '/a.c' }), 'absolute path'],
  ['claims more than 1 GiB', gzipSync(tarOf({ path: 'a.c', size: 2 ** 30 + 1 })), 'more than 1 GiB'],
  ['has two names that are lost in decoding', tarOf({ path: 'Jos\ufffd' }, { path: 'Jos\ufffd' }), 'both named'],
])('a tar that %s is refused', async (_, bytes, cause) => {
  expect(await open(bytes)).toEqual({ ok: false, message: expect.stringContaining(cause) });
});
