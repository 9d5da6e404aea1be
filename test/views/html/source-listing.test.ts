import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { html } from '../../../views/html/html.ts';
import { sourceListing } from '../../../views/html/marks/source/source-listing.ts';

const withoutTags = (markup: string) => markup.replace(/<\/?(pre[^>]*|span|b|i|q|mark)>/g, '');
const rowsOf = (source: string, marked?: Set<number>) => sourceListing(source, marked).markup.split('\n').slice(0, -1);

describe('a source listing', () => {
  it('picks out keywords, strings and comments', () => {
    expect(rowsOf('\nreturn puts("if"); // for')[1]).toBe(
      '<span></span><b>return</b> puts(<q>&quot;if&quot;</q>); <i>// for</i>',
    );
  });

  it('closes a long comment on each line, so that one line of it can be marked', () => {
    expect(rowsOf('\n/* one\ntwo */', new Set([3])).slice(1)).toEqual([
      '<span></span><i>/* one</i>',
      '<mark><span></span><i>two */</i></mark>',
    ]);
  });

  it.each(['\n', '\r\n', '\r'])('numbers lines that end in %j', (end) => {
    expect(rowsOf(['a', '', 'b', ''].join(end)).map(withoutTags)).toEqual(['a', '', 'b']);
  });

  it('shows any source as the same text, escaped', () => {
    const piece = fc.constantFrom(...'"\'\\\n<>& x\u202e\0', '/*', '*/', '//', '#include ', '</pre>', '&lt;', 'int');
    const shownAsText = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const source = `${pieces.join('')}\n`;
      expect(withoutTags(sourceListing(source).markup)).toBe(html`${source}`.markup);
    });
    fc.assert(shownAsText, { seed: 1, numRuns: 300 });
  });

  it('says how much of a huge source it leaves out', () => {
    expect(sourceListing('x;\n'.repeat(100_000)).markup).toContain('98,500 lines left out');
  });

  it('stays small however long the lines are', () => {
    const { markup } = sourceListing(`${'x'.repeat(10_000)}\n`.repeat(100));
    expect(markup).toContain('x…');
    expect(markup.length).toBeLessThan(70_000);
  });
});
