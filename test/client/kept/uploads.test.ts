import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { uploadsIn } from '../../../client/kept/uploads.ts';
import { folderOf } from '../../support/command.ts';

const GIB = 2 ** 30;

function receiver() {
  const kept = folderOf();
  const uploads = uploadsIn(kept);
  async function* inPieces(text: string, size: number) {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const folder = (listing: unknown, contents = '', size = 3) =>
    uploads.receive({ name: 'class', isFolder: true, body: inPieces(`${JSON.stringify(listing)}\n${contents}`, size) });
  const file = (name: string, text: string, length?: number) =>
    uploads.receive({ name, isFolder: false, length, body: inPieces(text, 3) });
  const left = () => readdirSync(kept, { recursive: true }).filter((path) => path !== 'uploads');
  return { kept, uploads, folder, file, left };
}

describe('an upload', () => {
  it.each([1, 7, 1000])('that comes %i bytes at a time makes the same folder, for its owner alone', async (size) => {
    const listing = [
      ['José 李/boggle.c', 3],
      ['José 李/.hidden', 0],
      ['nothing/', 0],
      ['a\\b', 2],
    ];
    const { path, files, bytes, name } = await receiver().folder(listing, 'a\nbcd', size);
    expect({ name, files, bytes }).toEqual({ name: 'class', files: 3, bytes: 5 });
    expect(readdirSync(path, { recursive: true }).sort()).toEqual([
      'José 李',
      'José 李/.hidden',
      'José 李/boggle.c',
      'a\\b',
      'nothing',
    ]);
    expect(['José 李/boggle.c', 'a\\b'].map((file) => readFileSync(join(path, file), 'utf8'))).toEqual(['a\nb', 'cd']);
    const modes = ['../..', '.', 'nothing', 'a\\b'].map((each) => statSync(join(path, each)).mode & 0o777);
    expect(modes).toEqual([0o700, 0o700, 0o700, 0o600]);
  });

  it.each(['../x', 'a/../../x', '/x', 'a//x', './x', '..\\x', 'a\0', '', '/'])(
    'is refused for the path %j',
    async (path) => {
      const { folder, left } = receiver();
      await expect(
        folder(
          [
            ['fine', 1],
            [path, 1],
          ],
          'xx',
        ),
      ).rejects.toThrow(/"class" was not uploaded: .* is not a path inside it/);
      expect(left()).toEqual([]);
    },
  );

  it.each(['..', 'a/b', ''])('is refused for the name %j', async (name) => {
    await expect(receiver().file(name, 'x')).rejects.toThrow('not a name that a file can have');
  });

  it.each([
    [
      'one file twice',
      [
        ['a', 1],
        ['a', 1],
      ],
      'xx',
      'holds "a" twice',
    ],
    [
      'a file and a folder of one name',
      [
        ['a', 1],
        ['a/b', 1],
      ],
      'xx',
      'holds "a" twice',
    ],
    ['a name that no disk takes', [['a'.repeat(300), 1]], 'x', 'too long a name'],
    [
      'fewer bytes than it lists',
      [
        ['a', 1],
        ['b', 2],
      ],
      'xx',
      'broke off',
    ],
    ['more bytes than it lists', [['a', 1]], 'xx', 'changed while it was being sent'],
    ['a size below 0', [['a', -1]], '', 'list of files is damaged'],
    ['no list', { a: 1 }, '', 'list of files is damaged'],
    [
      'more than 1 GiB',
      [
        ['a', GIB],
        ['b', 1],
      ],
      '',
      'the limit is 1 GiB and 300,000 files',
    ],
    ['more than 300,000 files', Array.from({ length: 300_001 }, (_, index) => [`${index}`, 0]), '', 'the limit is'],
  ])('with %s is refused, and leaves nothing', async (_, listing, contents, message) => {
    const { folder, left } = receiver();
    await expect(folder(listing, contents, 65_536)).rejects.toThrow(message);
    expect(left()).toEqual([]);
  });

  it('is refused by the length that it states, and when less than that comes', async () => {
    const { file, left } = receiver();
    await expect(file('big.zip', '', 2 * GIB)).rejects.toThrow('"big.zip" was not uploaded: the limit is 1 GiB');
    await expect(file('cut.zip', 'abc', 4)).rejects.toThrow('"cut.zip" was not uploaded: it broke off');
    expect(left()).toEqual([]);
  });

  it('is not found until all of it has come, and is removed if the sender goes away', async () => {
    const { uploads, left } = receiver();
    let foundHalfWay: unknown;
    async function* body() {
      yield Buffer.from('half');
      foundHalfWay = await uploads.all();
      throw new Error('aborted');
    }
    await expect(uploads.receive({ name: 'a.zip', isFolder: false, body: body() })).rejects.toThrow('broke off');
    expect([foundHalfWay, left()]).toEqual([[], []]);
  });

  it('is removed after seven days, or after one if it was never whole', async () => {
    const { kept, uploads, file } = receiver();
    const aged = (id: string, days: number) => {
      const time = new Date(Date.now() - days * 86_400_000);
      mkdirSync(join(kept, 'uploads', id), { recursive: true });
      utimesSync(join(kept, 'uploads', id), time, time);
      return id;
    };
    aged((await file('old.zip', 'x')).id, 7.1);
    aged(crypto.randomUUID(), 1.1);
    const staying = [aged((await file('recent.zip', 'x')).id, 6.9), aged(crypto.randomUUID(), 0.9)];
    await uploads.sweep();
    expect(readdirSync(join(kept, 'uploads')).sort()).toEqual(staying.sort());
  });

  it('has no id that leads to another folder', async () => {
    const { uploads, file } = receiver();
    const { id } = await file('a.zip', 'x');
    await uploads.remove('.');
    await expect(uploads.get(`../uploads/${id}`)).rejects.toMatchObject({ code: 'not-found' });
    expect((await uploads.get(id)).name).toBe('a.zip');
  });
});
