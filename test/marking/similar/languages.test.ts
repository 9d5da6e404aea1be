import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { LanguageId } from '../../../assignment/course.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { dialectOf } from '../../../marking/similar/dialects/dialects.ts';
import { outlineOf } from '../../../marking/similar/outline.ts';
import { madeUpClass, program, studentOf } from '../../views/html/made-up-class.ts';
import { pairsIn, runOf } from './classes.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const sample = (path: string) => read(`../../../samples/${path}`);

const settingsFor = (language: LanguageId) => ({
  ...madeUpClass.settings,
  course: resolveCourse({ program: { language } }),
});
const outline = (source: string, language: LanguageId) => outlineOf(source, dialectOf(settingsFor(language)));

const programs = {
  cpp: { ann: read('programs/recursive.cpp'), bo: read('programs/places.cpp') },
  java: {
    ann: sample('princeton-class/right-answer/BoggleSolver.java'),
    bo: sample('computer-boggle-class/right-answer/Board.java'),
  },
  python: { ann: read('programs/recursive.py'), bo: read('programs/places.py') },
};

/** With new names for whatever it assigns, declares or passes, and with other comments, strings and line ends. */
function disguised(source: string, language: LanguageId): string {
  const own = new Set(source.match(/\b[a-z]\w*(?= =|,)|(?<=\b(def|class|int|bool|boolean|void) )\w+/g));
  for (const name of ['self', 'size', 'length', 'true', 'false', 'null', 'int', 'char']) own.delete(name);
  const comment = language === 'python' ? "# it's {mine" : "// it's {mine";
  return source
    .replace(/\w+/g, (name) => (own.has(name) ? `my_${name}` : name))
    .replaceAll('word:', 'entry:')
    .replaceAll('\n', `  ${comment}\r\n\r\n`);
}

describe.each(['cpp', 'java', 'python'] as const)('similar programs in %s', (language) => {
  const { ann, bo } = programs[language];
  const settings = settingsFor(language);

  it('finds renamed copies, and no other pair', () => {
    const sources = { ann, bo, cy: disguised(ann, language), di: disguised(bo, language) };
    expect(pairsIn(runOf(sources, { settings }))).toEqual(['ann cy', 'bo di']);
  });

  it('does not count provided code', () => {
    const provided = [{ file: 'starter', source: ann }];
    expect(pairsIn(runOf({ ann, cy: disguised(ann, language) }, { settings, provided }))).toEqual([]);
  });

  it('outlines any text, with every token on one of its lines', () => {
    const pieces = [
      ...'(){}[];:,=<>@"\'\\\n#0',
      '"""',
      ' for',
      ' if',
      ' else',
      ' def',
      ' import',
      ' this.',
      ' a',
      '/*',
    ];
    const staysInside = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (some) => {
      const lines = some.join('').split('\n').length;
      expect(outline(some.join(''), language).filter(({ line }) => line < 1 || line > lines)).toEqual([]);
    });
    fc.assert(staysInside, { seed: 1, numRuns: 500 });
  });
});

describe('an outline', () => {
  it.each([
    ['java', 'import java.util.*; private final Map<String, List<Cell>> a = f(this.b);', 'var c = f(d);'],
    [
      'java',
      '@Override public int[] f(int a) { System.out.println(a); }',
      'static long g(long b) { System.out.print(b); }',
    ],
    ['cpp', 'using namespace std; vector<vector<int>> a = f(nullptr);', 'auto b = std::f(0);'],
    ['python', 'if a and not self.b: f(a,\n b)', 'if c:\n  """Why."""\n  if d:\n    g(c, \\\n d)'],
    ['python', 'def f(a):\n  a = a + g(r"#")  # "', "import b\ndef g(b: int) -> int:\n\tb += f('''\n''')"],
  ] as const)('is the same in %s for %j and %j', (language, one, other) => {
    const textsOf = (source: string) => outline(source, language).map(({ text }) => text);
    expect(textsOf(one)).not.toEqual([]);
    expect(textsOf(one)).toEqual(textsOf(other));
  });
});

describe("a Java program's other files", () => {
  const { bo } = programs.java;
  const classWith = (source: string) => {
    const headers = [{ file: 'Board.java', source: bo }];
    const students = [
      studentOf('ann', { program: { ...program, source, headers } }),
      studentOf('bo', { program: { ...program, source, headers } }),
    ];
    return runOf({}, { settings: settingsFor('java'), students });
  };

  it('are compared only where the program uses them', () => {
    expect(pairsIn(classWith('class Game { Board board; }'))).toEqual(['ann bo']);
    expect(pairsIn(classWith('class Game {}'))).toEqual([]);
  });
});
