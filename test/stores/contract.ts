import { describe, expect, it } from 'vitest';
import { eachDone } from '../../pipeline/all-done.ts';
import { plainRow } from '../../pipeline/row.ts';
import type { RowRange, Stores } from '../../pipeline/stores.ts';
import { bytes, collect, textAt } from '../support/stores.ts';

const awkward = ['Zoë + Li', 'a%20b&c=d?e#f', '<x>"\'', '日本語😀', 'back\\slash', ' lead and trail ', '100%_*[a]'];

/** What the pipeline relies on, of any bucket and table. */
export function storeContract(stores: () => Stores) {
  const keysBelow = async (prefix: string) => (await collect(stores().bucket.list(prefix))).map(({ key }) => key);

  describe('a bucket', () => {
    it('has nothing under a missing key, and lets it be deleted', async () => {
      const { bucket } = stores();
      await bucket.delete('missing');
      expect([await bucket.head('missing'), await bucket.get('missing')]).toEqual([undefined, undefined]);
    });

    it.each([[[]], [[0, 255, 13, 10, 0xc3]]])('returns the bytes %j as they were stored', async (values) => {
      const { bucket } = stores();
      const version = await bucket.put('bytes', Uint8Array.from(values));
      const stored = await bucket.get('bytes');
      expect([...stored!.body!]).toEqual(values);
      expect([stored, await bucket.head('bytes'), ...(await collect(bucket.list('bytes')))]).toMatchObject(
        Array(3).fill({ key: 'bytes', size: values.length, version }),
      );
    });

    it.each(awkward)('keeps the name %s as it is', async (name) => {
      const { bucket } = stores();
      await bucket.put(`names/${name}/file`, bytes(name));
      expect(await textAt(bucket, `names/${name}/file`)).toBe(name);
      expect(await keysBelow(`names/${name}/`)).toEqual([`names/${name}/file`]);
      expect(await bucket.children('names/')).toEqual([`${name}/`]);
      expect(await bucket.purge(`names/${name}/`)).toBe(1);
      expect(await keysBelow('names/')).toEqual([]);
    });

    it('holds back a body that is larger than allowed', async () => {
      const { bucket } = stores();
      await bucket.put('large', bytes('12345'));
      expect((await bucket.get('large', 5))?.body).toHaveLength(5);
      const refused = await bucket.get('large', 4);
      expect([refused?.size, refused?.body]).toEqual([5, undefined]);
    });

    it('reads a range, but not of an object that has changed', async () => {
      const { bucket } = stores();
      await bucket.put('range', bytes('0123456789'));
      const head = (await bucket.head('range'))!;
      expect(String(Buffer.from(await bucket.getRange(head, 2, 5)))).toBe('234');
      await bucket.put('range', bytes('9876543210'));
      await expect(bucket.getRange(head, 2, 5)).rejects.toThrow('changed');
    });

    it('replaces only what was seen', async () => {
      const { bucket } = stores();
      expect(await bucket.replace('turn', bytes('1'), undefined, 'zip-1')).toBe(true);
      const first = await bucket.head('turn');
      expect(first?.origin).toBe('zip-1');
      expect(await bucket.replace('turn', bytes('2'), undefined)).toBe(false);
      expect(await bucket.replace('turn', bytes('3'), first)).toBe(true);
      expect(await bucket.replace('turn', bytes('4'), first)).toBe(false);
      expect([await textAt(bucket, 'turn'), (await bucket.head('turn'))?.origin]).toEqual(['3', undefined]);
    });

    it('knows whether it holds some bytes', async () => {
      const { bucket } = stores();
      await bucket.put('holds', bytes('abc'));
      const [listed] = await collect(bucket.list('holds'));
      expect([await bucket.holds(listed, bytes('abc')), await bucket.holds(listed, bytes('abd'))]).toEqual([
        true,
        false,
      ]);
    });

    it('lists and purges past the 1,000 keys of a page, and spares the neighbours', async () => {
      const { bucket } = stores();
      const keys = Array.from({ length: 1005 }, (_, n) => `pages/r/${String(n).padStart(4, '0')}`);
      const neighbours = ['pages/r.zip', 'pages/r.zip/x', 'pages/r0', 'pages/r2/x'];
      await eachDone([...keys, ...neighbours], 8, (key) => bucket.put(key, bytes('x')));
      expect(await keysBelow('pages/r/')).toEqual(keys);
      expect((await bucket.children('pages/')).sort()).toEqual(['r.zip', 'r.zip/', 'r/', 'r0', 'r2/']);
      expect([await bucket.purge('pages/r/'), await bucket.purge('pages/r.zip')]).toEqual([1005, 1]);
      expect(await keysBelow('pages/')).toEqual(neighbours.slice(1));
    });
  });

  describe('a table', () => {
    it.each(awkward)('stores, filters and deletes a row called %s', async (name) => {
      const { table } = stores();
      const row = { ...plainRow({ run: name, path: name }, 'graded', '', { 'board.txt': 'v' }), share: 0.25 };
      await table.put({ ...row, output: undefined });
      await table.put({ ...row, path: 'other' });
      expect(await table.get(row)).toEqual(row);
      expect(await collect(table.query(name, { prefix: name.slice(0, 3), status: 'graded' }))).toEqual([row]);
      await table.delete(row);
      expect(await table.get(row)).toBeUndefined();
    });

    it('replaces only the row that was seen', async () => {
      const { table } = stores();
      const at = (revision: string) => ({ ...plainRow({ run: 'turn', path: '.' }, 'failed', '', {}), revision });
      expect(await table.replace(at('0'), at('x'))).toBe(false);
      expect(await table.replace(at('1'), undefined)).toBe(true);
      expect(await table.replace(at('2'), undefined)).toBe(false);
      expect(await table.replace(at('3'), at('1'))).toBe(true);
      expect(await table.replace(at('4'), at('1'))).toBe(false);
      expect((await table.get(at('')))?.revision).toBe('3');
    });

    it('finds a damaged row among the failed ones, and only there', async () => {
      const { table } = stores();
      const row = plainRow({ run: 'damaged', path: 'whole' }, 'graded', '', {});
      await table.put(row);
      await table.put({ ...row, path: 'spoilt', score: 'twelve' });
      expect(await collect(table.query('damaged', { status: 'failed' }))).toMatchObject([{ path: 'spoilt' }]);
      expect(await collect(table.query('damaged', { status: 'graded' }))).toEqual([row]);
    });

    it('gives a page forwards or backwards from any path, in the order of UTF-8', async () => {
      const { table } = stores();
      // In UTF-16, as JavaScript compares, the last two would change places.
      const paths = [' a', '.', '100%', 'Z', 'a', 'a b', 'a/b', 'e\u0301', '\u00e9', '李', '\uff5e', '😀'];
      for (const path of paths) await table.put(plainRow({ run: 'order', path }, 'graded', '', {}));
      for (const run of ['orde', 'order2']) await table.put(plainRow({ run, path: 'b' }, 'graded', '', {}));
      const pathsOf = async (range: RowRange) => (await table.page('order', range)).map(({ path }) => path);

      expect(await pathsOf({ limit: 99 })).toEqual(paths);
      expect(await pathsOf({ limit: 99, backwards: true })).toEqual(paths.toReversed());
      for (const [index, beyond] of paths.entries()) {
        expect(await pathsOf({ limit: 2, beyond })).toEqual(paths.slice(index + 1, index + 3));
        expect(await pathsOf({ limit: 2, beyond, backwards: true })).toEqual(paths.slice(0, index).slice(-2).reverse());
      }
      expect(await pathsOf({ limit: 1, beyond: 'b' })).toEqual(['e\u0301']);
    });

    it('pages through more than a megabyte, past pages that a filter leaves empty', async () => {
      const { table } = stores();
      const paths = Array.from({ length: 1005 }, (_, n) => String(n).padStart(4, '0'));
      await eachDone(paths, 8, (path) =>
        table.put(plainRow({ run: 'pages', path }, path === '1004' ? 'failed' : 'rejected', 'x'.repeat(2000), {})),
      );
      expect((await collect(table.query('pages'))).map(({ path }) => path)).toEqual(paths);
      expect((await table.page('pages', { limit: 1001 })).map(({ path }) => path)).toEqual(paths.slice(0, 1001));
      expect(await collect(table.query('pages', { status: 'failed' }))).toMatchObject([{ path: '1004' }]);
    });
  });
}
