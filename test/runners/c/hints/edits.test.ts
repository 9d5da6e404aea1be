import { describe, expect, it } from 'vitest';
import { runnerAssets } from '../../../../client/assets.ts';
import { examSetup } from '../../../../marking/runner.ts';
import { cInspector } from '../../../../runners/c/hints/c-inspector.ts';

async function editsOf(source: string) {
  const inspection = await cInspector(examSetup.course, runnerAssets()).inspect({ 'boggle.c': Buffer.from(source) });
  return inspection?.edits({ diagnoses: [], sightings: [] });
}

const repeated = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join('');

describe('the edits of a C program', () => {
  it('change nothing but what they say, also in old C', async () => {
    const edits = await editsOf('count; init(a) { static b; return a < b; }');
    const edit = edits.find(({ message }) => message.endsWith('to `return a <= b;`.'));
    expect(Buffer.from(edit.apply()['boggle.c']).toString()).toBe('count; init(a) { static b; return a <= b; }\n');
  });

  it('say where braces are needed', async () => {
    const edits = await editsOf('void f(int a) { if (a) a++;\na--; }');
    expect(edits.map(({ message }) => message)).toEqual(
      expect.arrayContaining([
        'Remove `a++;` on line 1, and leave `{}` in its place.',
        'Remove `a--;` on line 2.',
        'Move `a--;` on line 2 to the end of what the `if` on line 1 does, with braces round both.',
      ]),
    );
  });

  it('take no remainder of a fraction and add nothing to stdin, which would not compile', async () => {
    const edits = await editsOf('int f(float a) { return a / 2 + getc(stdin) / 2.0; }');
    expect(edits.filter(({ message }) => /%|stdin [-+]/.test(message))).toEqual([]);
  });

  it('are not listed where that would take minutes', async () => {
    expect(await editsOf(`void f() { int a${repeated(9000, (index) => `,v${index}[2]`)}; }`)).toBeUndefined();
    expect(await editsOf(`void f(int a) { ${'while (a) '.repeat(90)} a--; }`)).toEqual([]);
    expect((await editsOf(`void f(int a, int b) { g(a${', b, a'.repeat(1000)}); }`)).length).toBeLessThan(10);
  });
});
