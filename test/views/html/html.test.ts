import { expect, it } from 'vitest';
import { html, jsonBlock } from '../../../views/html/html.ts';

it('escapes text, and leaves nested markup alone', () => {
  expect(html`<p title="${`"'`}">${['<&>', html`<b>${0}</b>`]}${false}${null}${undefined}</p>`.markup).toBe(
    '<p title="&quot;&#39;">&lt;&amp;&gt;<b>0</b></p>',
  );
});

it('spells out what a browser would drop or obey, and keeps the white space of a value', () => {
  expect(html`${'a\0\r\u202e\n  \tb'}`.markup).toBe('a\\u0000\\u000d\\u202e\n  \tb');
});

it('writes data that cannot end its element', () => {
  const value = ['</script><!--<script>', '\u2028'];
  const [, json] = jsonBlock(value).markup.match(/^<script[^>]*>([^<]*)<\/script>\n$/)!;
  expect(JSON.parse(json!)).toEqual(value);
});
