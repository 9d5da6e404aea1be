import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { describe, expect, it } from 'vitest';
import { bytesSource, DamagedZip, openZip, type ZipSource } from '../../../../pipeline/upload/archive/open-zip.ts';
import { folderOf } from '../../../support/command.ts';
import { needs } from '../../../support/needs.ts';
import { crcOf, fields, type ZipItem, zipOf } from '../../../support/zip.ts';

async function entriesOf(source: ZipSource) {
  const opened = await openZip(source);
  if (!opened.ok) throw new Error(opened.message);
  return opened.entries;
}

async function unzip(zip: Uint8Array) {
  const entries = await entriesOf(bytesSource(zip));
  return Object.fromEntries(await pMap(entries, async (entry) => [entry.path, `${await entry.read()}`]));
}

const refusal = (message: RegExp) => ({ ok: false, message: expect.stringMatching(message) });
const many = (count: number, data: string | Buffer, method = 8) =>
  Array.from({ length: count }, (_, i) => ({ name: `class/${i}/words.txt`, data, method }));

describe('zips as people make them', () => {
  it("reads Finder's: unflagged UTF-8, split accents, data descriptors and litter", async () => {
    const zip = zipOf([
      { name: 'class/' },
      { name: 'class/.DS_Store', data: 'x' },
      { name: 'class/Zoe\u0308/board.txt', data: 'abcd', flags: 8 },
      { name: 'class/Zoe\u0308/._board.txt', data: 'x' },
      { name: '__MACOSX/class/notes', data: 'x' },
    ]);
    expect(await unzip(zip)).toEqual({ 'class/Zo\u00eb/board.txt': 'abcd' });
  });

  it("reads Windows's: backslashes, code pages 437 and 850, and litter", async () => {
    const zip = zipOf([
      { name: 'class\\' },
      { name: 'class', attributes: 0x10 },
      { name: Buffer.from('class\\Zo\x89\\a.txt', 'latin1'), data: 'one', method: 0 },
      { name: Buffer.from('class\\S\x9bren Jo\xc6o\\a.txt', 'latin1'), data: 'two' },
      { name: 'class\\Thumbs.db' },
      { name: 'class\\Desktop.ini' },
    ]);
    expect(await unzip(zip)).toEqual({ 'class/Zoë/a.txt': 'one', 'class/Søren João/a.txt': 'two' });
  });

  it('prefers the Unicode path field to the legacy name', async () => {
    const name = Buffer.from([0x9f, 0xad]);
    const unicode = Buffer.from('Ян');
    const extra = Buffer.concat([fields([2, 0x7075], [2, 5 + unicode.length], [1, 1], [4, crcOf(name)]), unicode]);
    expect(await unzip(zipOf([{ name, extra, data: 'x' }], { zip64: true }))).toEqual({ Ян: 'x' });
  });

  it('tidies "./" and doubled slashes, and keeps empty files, dots in names and letter case', async () => {
    const zip = zipOf(['/', './a//b', 'A/b', 'a..b/..c', '__proto__/x'].map((name) => ({ name })));
    expect(await unzip(zip)).toEqual({ 'a/b': '', 'A/b': '', 'a..b/..c': '', '__proto__/x': '' });
    expect(await unzip(zipOf([]))).toEqual({});
  });

  it.each([65_536, 65_540])('finds all %i files when the count has wrapped round', async (count) => {
    expect(await entriesOf(bytesSource(zipOf(many(count, 'x'))))).toHaveLength(count);
  });
});

const has = (program: string) => !spawnSync(program, ['-h']).error;

describe.runIf(needs('zip and 7z', has('zip') && has('7z')))('zips from real programs', () => {
  const files = { 'class/Zoë/board.txt': 'abcd\n'.repeat(500), 'class/a+b&c/words.txt': '' };
  function made(command: string) {
    const [program, ...args] = command.split(' ');
    const cwd = folderOf(files);
    execFileSync(program!, [...args, 'out.zip', 'class'], { cwd, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
    return readFileSync(join(cwd, 'out.zip'));
  }

  it.each(['zip -r', 'zip -r -0', 'zip -r -fz', 'zip -r -fd', '7z a', '7z a -mcu=on'])('reads %s', async (command) => {
    expect(await unzip(made(command))).toEqual(files);
  });

  it.each([
    ['zip -r -P secret', /encrypted.*without a password/],
    ['7z a -psecret -mem=AES256', /encrypted.*without a password/],
    ['7z a -mm=Deflate64', /board.txt.*Deflate64/],
    ['7z a -mm=LZMA', /board.txt.*LZMA/],
    ['7z a -mm=BZip2', /board.txt.*BZip2/],
    ['7z a -t7z', /7z archive, not a zip/],
  ])('refuses %s', async (command, message) => {
    expect(await openZip(bytesSource(made(command)))).toEqual(refusal(message));
  });
});

describe('refusals', () => {
  it.each<[string, ZipItem[], RegExp]>([
    ['a name that climbs out', [{ name: 'a/../../b' }], /"a\/..\/..\/b".*climbs out/],
    ['one that climbs with backslashes', [{ name: '..\\b' }], /climbs out/],
    ['an absolute name', [{ name: '/class/b' }], /"\/class\/b".*absolute/],
    ['a drive letter', [{ name: 'C:\\class\\b' }], /absolute/],
    ['a NUL in a name, spelt out', [{ name: 'a\0\x1bb' }], /"a\\u0000\\u001bb"/],
    ['a file with no name', [{ name: '.' }], /no name/],
    ['a link', [{ name: 'a', data: 'b', attributes: 0o120777 * 0x10000 }], /"a".*link/],
    ['one name twice', [{ name: 'a/b' }, { name: 'a\\b' }], /both named "a\/b"/],
    ['one name in two Unicode forms', [{ name: '\u00eb' }, { name: 'e\u0308' }], /both named "ë"/],
    ['a file named like a folder', [{ name: 'a/b/c' }, { name: 'a/b' }], /file and a folder.*"a\/b"/],
    ['an encrypted file', [{ name: 'a', flags: 1 }], /"a".*encrypted/],
    ['strong encryption', [{ name: 'a', flags: 0x41 }], /encrypted/],
    ['Deflate64', [{ name: 'a', method: 9 }], /"a".*Deflate64/],
    [
      'a byte over 1 GiB',
      [
        { name: 'a', size: 2 ** 30 },
        { name: 'b', size: 1 },
      ],
      /more than 1 GiB/,
    ],
  ])('refuses %s', async (_, items, message) => {
    expect(await openZip(bytesSource(zipOf(items)))).toEqual(refusal(message));
  });

  it.each([
    ['an empty file', Buffer.alloc(0), /empty file/],
    ['text', Buffer.from('<html>Please log in</html>'), /not a zip/],
    ['half a download', zipOf(many(9, 'abc')).subarray(0, 300), /damaged.*cut short/],
    ['too low a count', zipOf(many(3, 'abc'), { count: 2 }), /damaged/],
    ['too high a count', zipOf(many(3, 'abc'), { count: 4 }), /damaged/],
    ['300,001 entries, by their count alone', zipOf([], { zip64: true, count: 300_001 }), /more than 300,000/],
  ])('refuses %s', async (_, bytes, message) => {
    expect(await openZip(bytesSource(bytes))).toEqual(refusal(message));
  });

  it.each([0, 3, 5000])('throws DamagedZip for a file of 1,000 bytes that claims %i', async (size) => {
    const [entry] = await entriesOf(bytesSource(zipOf([{ name: 'a', data: 'x'.repeat(1000), size }])));
    await expect(entry!.read()).rejects.toThrow(new DamagedZip('"a" has the wrong size'));
  });

  it('never gives wrong contents, loses a file or throws anything else, whichever byte is spoilt', async () => {
    const contents = ['lap made actor '.repeat(9), 'stored'];
    const good = zipOf(
      [
        { name: 'aa', data: contents[0] },
        { name: 'bb', data: contents[1], method: 0 },
      ],
      { zip64: true },
    );
    let caught = 0;
    for (let at = 0; at < good.length; at++) {
      for (const mask of [1, 0x80, 0xff]) {
        const opened = await openZip(bytesSource(good.map((byte, i) => (i === at ? byte ^ mask : byte))));
        for (const [i, content] of opened.ok ? contents.entries() : []) {
          const read = await (opened as { entries: { read(): Promise<unknown> }[] }).entries[i]!.read().catch(
            (error) => error,
          );
          if (read instanceof DamagedZip) caught++;
          else expect(contents, `byte ${at} of ${content}`).toContain(`${read}`);
        }
      }
    }
    expect(caught).toBeGreaterThan(50);
  });
});

describe('a source that is far away', () => {
  function remote(zip: Buffer, fails = (_request: number): unknown => undefined) {
    const source = {
      size: zip.length,
      requests: 0,
      async read(start: number, end: number) {
        const failure = fails(source.requests++);
        await new Promise(setImmediate);
        if (failure) throw failure;
        return zip.subarray(start, end);
      },
    };
    return source;
  }

  it('is asked once a megabyte, with 32 files read at once', async () => {
    const data = 'lap made\n'.repeat(100);
    const zip = zipOf(many(5000, data, 0));
    const source = remote(zip);
    const same = await pMap(await entriesOf(source), async (entry) => `${await entry.read()}` === data, {
      concurrency: 32,
    });
    expect(same).toEqual(Array(5000).fill(true));
    expect(source.requests).toBe(Math.ceil(zip.length / 2 ** 20));
  });

  it('is asked again for blocks read long ago, so memory is bounded', async () => {
    const source = Object.assign(remote(zipOf(many(500, 'abc'))), { blockSize: 256 });
    const entries = await entriesOf(source);
    for (const entry of entries) await entry.read();
    const before = source.requests;
    await entries.at(-1)!.read();
    await entries[0]!.read();
    expect(source.requests).toBe(before + 1);
  });

  it('has its error passed on as itself from any request, and can then be read again', async () => {
    const data = 'x'.repeat(700);
    const zip = zipOf(many(4, data, 0));
    const outage = new Error('SlowDown');
    const readAll = async (source: ZipSource) => pMap(await entriesOf(source), (entry) => entry.read());
    const clean = Object.assign(remote(zip), { blockSize: 512 });
    await readAll(clean);
    for (let failing = 0; failing < clean.requests; failing++) {
      const source = Object.assign(
        remote(zip, (request) => request === failing && outage),
        { blockSize: 512 },
      );
      await expect(readAll(source)).rejects.toBe(outage);
    }

    let down = false;
    const [entry] = await entriesOf(
      Object.assign(
        remote(zip, () => down && outage),
        { blockSize: 64 },
      ),
    );
    down = true;
    await expect(entry!.read()).rejects.toBe(outage);
    down = false;
    expect(`${await entry!.read()}`).toBe(data);
  });

  it('is not blamed on the zip when it answers short', async () => {
    const zip = zipOf(many(1, 'x'));
    await expect(openZip({ size: zip.length, read: async () => zip.subarray(1) })).rejects.toThrow(/Asked for/);
  });
});
