import { expect, it } from 'vitest';
import { formatCsv } from '../../views/csv.ts';

const written = (field) => formatCsv(['title'], [[field]]).slice('\ufefftitle\r\n'.length, -'\r\n'.length);

it.each(['=1', '+1', '-1', '@a', '＝1', '＋1', '－1', '＠a', ' =1', '\u00a0 -1'])(
  'keeps %j from being a formula',
  (text) => {
    expect(written(text)).toBe(`'${text}`);
  },
);

it.each(['\n=1', '\r\n=1', '\ta'])('guards and quotes %j', (text) => {
  expect(written(text)).toBe(`"'${text}"`);
});

it('leaves numbers and ordinary text alone', () => {
  expect([-3, 2.5, 'a=1', ' a', null].map(written)).toEqual(['-3', '2.5', 'a=1', ' a', '']);
});
