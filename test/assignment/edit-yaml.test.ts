import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { editYaml } from '../../assignment/form/edit-yaml.ts';

const edit = (text: string, key: string, value: unknown) => editYaml(text, [{ path: key.split('.'), value }]);

describe('editYaml', () => {
  it.each([
    ['a value, and not its comment', 'a:   1   # one\nb:  2\n', 'a', 3, 'a:   3   # one\nb:  2\n'],
    ['a value between braces', 'g: {x: 1,  y: 2}\n', 'g.y', true, 'g: {x: 1,  y: true}\n'],
    [
      'a new key at its group’s indentation',
      'g:\n    x: 1 # c\nb: 2\n',
      'g.y',
      2,
      'g:\n    x: 1 # c\n    y: 2\nb: 2\n',
    ],
    ['a new key between braces', 'g: { x: 1 }\n', 'g.b.r', [4, 5], 'g: { x: 1, b: { r: [4, 5] } }\n'],
    ['a new key between empty braces', 'g: {}\n', 'g.x', 1, 'g: { x: 1 }\n'],
    ['a new group, above the closing comments', 'a: 1\n# end\n', 'g.x', 1, 'a: 1\ng:\n  x: 1\n# end\n'],
    ['a file of comments alone', '# only', 'a', 'b c', '# only\na: b c\n'],
    ['a last line with no end', 'a: 1', 'b', 2, 'a: 1\nb: 2\n'],
    ['text that needs quotes', 'a: x\n', 'a', ' {w}: #\n', 'a: " {w}: #\\n"\n'],
    ['text that looks like a number', 'a: x\n', 'a', '12', 'a: "12"\n'],
    ['text in a block', 'a: |\n  x\n\nb: 2\n', 'a', 'y\n', 'a: "y\\n"\n\nb: 2\n'],
    ['a list of lines, keeping its comments', 'r:\n  - a # why\n  - b\nz: 1\n', 'r', ['b'], 'r: [b]\n# why\nz: 1\n'],
    ['a table of lines', 'p: # t\n  3: 1 # u\nz: 1\n', 'p', { 4: 2 }, 'p: { 4: 2 }\n# t\n# u\nz: 1\n'],
    ['a key out, keeping its comment', 'a: 1 # one\nb: 2\n', 'a', undefined, '# one\nb: 2\n'],
    ['a key out of braces', 'g: { x: 1, y: 2, z: 3 }\n', 'g.z', undefined, 'g: { x: 1, y: 2 }\n'],
    ['a group out with its last key', 'g:\n  b:\n    x: 1\nz: 1\n', 'g.b.x', undefined, 'z: 1\n'],
  ])('writes %s', (_, before, key, value, after) => {
    expect(edit(before, key, value)).toBe(after);
  });

  it('leaves an alias with the value that it had', () => {
    const edited = edit('# sizes\nrows: &side 4\ncolumns: *side\n', 'rows', 5);
    expect(parse(edited)).toEqual({ rows: 5, columns: 4 });
    expect(edited).toContain('# sizes');
  });

  it.each(['---\n', '# c\n---\n...\n', 'null\n', '~'])('adds a key to the empty document %j', (text) => {
    expect(parse(edit(text, 'g.x', 1))).toEqual({ g: { x: 1 } });
  });

  it.each(['01', 'a/b', '<img src=x>', 'José 李', 'a: #b', '__proto__', 'true'])(
    'writes the key %j as it is',
    (name) => {
      const edited = editYaml('weights: { z: 1 }\n', [{ path: ['weights', name], value: 2 }]);
      expect(parse(edited, { stringKeys: true, mapAsMap: true }).get('weights').get(name)).toBe(2);
    },
  );
});
