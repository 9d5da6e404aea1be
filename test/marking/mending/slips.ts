// What is mended, on any runner. Each slip is put into a right program, so the mended one must print the right report.
import { expect, it } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { theExam } from '../../../marking/cases/case.ts';
import { MOST_BUILDS, searchForMending } from '../../../marking/mending/search.ts';
import type { Runner } from '../../../marking/runner.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { whyOnlyWasmRefuses } from '../../../marking/wasm-refusals.ts';
import { standIns } from '../../../runners/c/mend/stand-ins.ts';
import { eachRunner, type Kind } from '../../runners/each-runner.ts';
import { board, report, words } from '../../support/exam.ts';
import { conio, noSemicolon, right, windowsPaths, withSlips } from './program.ts';

const cases = [caseFor({ name: 'sample', board, words }, theExam)];
const exam = { cases, settings: { ...defaultSettings, limits: defaultLimits } };

async function mend(runner: Runner, source: string, others = {}) {
  const files = { 'boggle.c': Buffer.from(source), ...others };
  const { ok, log } = await runner.compile(files, []);
  let builds = 0;
  function compile(...request: Parameters<Runner['compile']>) {
    builds++;
    return runner.compile(...request);
  }
  const mended = await searchForMending({ ...runner, compile }, { files }, { compiled: ok, log }, exam);
  const printed = [...(mended?.attempts.values() ?? [])].map((attempt) => Buffer.from(attempt.printed).toString());
  return { mended, printed, builds, lines: mended?.edits.map(({ line }) => line) };
}

const upperCasing = 'for (i = 0; word[i]; i++) word[i] = toupper(word[i]);';
const opensBoard = 'fopen("board.txt", "r")';
const opensWords = 'fopen("words.txt", "r")';

/** The slip, the lines of the edits, and the changes that make it. */
const slips: [string, number[], string[]][] = [
  ['a missing semicolon', [45], noSemicolon],
  ['three missing semicolons', [8, 30, 38], ['11};', '11}', 'letter;', 'letter', '("\\n");', '("\\n")']],
  ["a prototype's missing semicolon", [9], ['11};\n', '11};\nint valid(char *word)']],
  ['a colon for a semicolon', [22], ['= 1;', '= 1:']],
  ['a semicolon before a body', [10], ['*word) {', '*word); {']],
  ['a semicolon that cuts off an else', [42], ['(valid(word)) {', '(valid(word)); {']],
  ['a semicolon after a define', [5], ['SIZE 4', 'SIZE 4;']],
  ['commas in a for', [33], ['i = 0; i < 16; i++', 'i = 0, i < 16, i++']],
  ['a missing comma', [50], ['", total', '" total']],
  ['a missing bracket after a condition', [42], ['(valid(word))', '(valid(word)']],
  ['a missing bracket inside a call', [36], ['toupper(letter), i', 'toupper(letter, i']],
  ['a missing square bracket', [20], ['(used[cell])', '(used[cell)']],
  ['a surplus bracket', [32], ['board:\\n\\n")', 'board:\\n\\n"))']],
  ['a condition without brackets', [16], ['(found == NULL)', 'found == NULL']],
  ["a loop's missing brace", [36], ["' ');\n    }", "' ');\n"]],
  ["a function's missing brace", [25], ['>= 3;\n}', '>= 3;\n']],
  ['a missing brace at the end', [51], ['    return 0;\n}', '    return 0;\n']],
  ['a missing brace before an else', [45], ['} else', 'else']],
  ['a missing opening brace', [33], ['16; i++) {', '16; i++)']],
  ['a missing opening brace within a line', [20], ['[cell]) return 0;', '[cell]) last = 0; return 0; }']],
  ['a missing bracket before a comparison', [21], ['last % 4) > 1', 'last % 4 > 1']],
  ['a surplus brace', [27], ['>= 3;\n}\n', '>= 3;\n}\n}']],
  ['a missing brace and a missing semicolon', [36, 45], ["' ');\n    }", "' ');\n", ...noSemicolon]],
  ['a missing quote after a format', [44], ['%d.\\n", word', '%d.\\n, word']],
  ['a missing quote before another string', [39], ['"words.txt"', '"words.txt']],
  ['curly quotes', [32], ['"Boggle board:\\n\\n"', '“Boggle board:\\n\\n”', "' '", '‘ ’']],
  ['a misspelt header', [1], ['stdio.h', 'studio.h']],
  ['a missing header', [29], ['#include <stdio.h>', '']],
  ['bool without its header', [10], ['int valid', 'bool valid']],
  ['an undeclared counter', [33], ['int i, total', 'int total']],
  ['a misspelt variable', [45], ['total +=', 'totla +=']],
  ['a misspelt function', [47], ['printf("Invalid', 'print("Invalid']],
  ['a variable that is declared twice', [38], ['printf("\\n");', 'printf("\\n"); int i = 0;']],
  [
    'a missing prototype',
    [41],
    ['= toupper(word[i])', '= up(word[i])', '    return 0;\n}', '}\nchar up(char c) { return toupper(c); }'],
  ],
  ['a dot for an arrow, by the fix-it of the compiler', [9], ['11};\n', '11};\nint get(div_t *d) { return d.rem; }']],
  ['conio.h and getch', [3, 51], conio],
  ['strupr', [41], [upperCasing, 'strupr(word);']],
  [
    'the functions of Visual Studio',
    [29],
    [
      `in = ${opensBoard}`,
      'in; fopen_s(&in, "board.txt", "r")',
      'fscanf(in, " %c", &letter',
      'fscanf_s(in, " %c", &letter, 1',
    ],
  ],
  [
    'itoa, strrev, strlwr and stricmp',
    [50],
    ['%d.\\n", total', '%s.\\n", stricmp("a", "A") ? "" : strrev(strrev(strlwr(itoa(total, word, 10))))'],
  ],
  ['paths from another machine', [29, 39], windowsPaths],
  [
    'paths with single backslashes',
    [29, 39],
    ['"board.txt"', '"C:\\Users\\board.txt"', '"words.txt"', '"C:\\data\\words.txt"'],
  ],
  ['a missing semicolon and such paths', [45, 29, 39], [...noSemicolon, ...windowsPaths]],
  ['reading both files from standard input', [29], [opensBoard, 'stdin', opensWords, 'stdin']],
  ['reading the words from standard input', [39], [opensWords, 'stdin']],
  [
    "asking for the files' names",
    [29],
    [
      'FILE *in',
      'char name[99]; scanf("%s", name); FILE *in',
      '"board.txt"',
      'name',
      `in = ${opensWords}`,
      'scanf("%s", name); in = fopen(name, "r")',
    ],
  ],
];

export function mendingSuite(kinds: Kind[]) {
  eachRunner('mending', kinds, ({ kind, runner }) => {
    it.each(slips)('mends %s, and moves no line', async (_, lines, changes) => {
      const source = withSlips(...changes);
      const found = await mend(runner(), source);
      expect(found).toMatchObject({ printed: [report], lines });
      const mended = Buffer.from(found.mended!.version.files['boggle.c']).toString();
      expect(mended.split('\n')).toHaveLength(source.split('\n').length);
    });

    it('takes one build for a missing semicolon, and says what it added', async () => {
      const { builds, mended } = await mend(runner(), withSlips(...noSemicolon));
      expect(builds).toBe(1);
      expect(mended!.edits).toEqual([{ line: 45, message: 'Added `;` after `total += score`.' }]);
    });

    it('mends a source with Windows line ends and a byte order mark', async () => {
      const source = `\ufeff${withSlips(...noSemicolon, ...conio).replaceAll('\n', '\r\n')}`;
      expect(await mend(runner(), source)).toMatchObject({ printed: [report], lines: [3, 45, 51] });
    });

    it("names the student's header where the slip is in that", async () => {
      const source = withSlips('char board[SIZE][SIZE];', '#include "board.h"');
      const header = Buffer.from('char board[SIZE][SIZE];\nint one(void) { return 1 }\n');
      const { mended } = await mend(runner(), source, { 'board.h': header });
      expect(mended!.edits).toMatchObject([{ line: 2, file: 'board.h' }]);
    });

    it('has stand-ins that all build, under the strictest flags', async () => {
      const header = Buffer.from(`#pragma GCC system_header\n${[...standIns.values()].join('')}`);
      const files = { 'boggle.c': Buffer.from('int main(void) { return 0; }\n'), 'all.h': header };
      const flags = ['-include', 'all.h', '-std=c89', '-pedantic', '-Werror'];
      expect(await runner().compile(files, flags)).toMatchObject({ ok: true });
    });

    it.each([
      ['a constant that was never given', withSlips('#define SIZE 4', '')],
      ['a function that was never written', withSlips('valid(word)', 'traceable(word)')],
      ['more than five slips', right.replaceAll(');\n', ')\n')],
      ['prose', 'I ran out of time, sorry (it was "hard).\n'],
      ['thousands of brackets', `int main() ${'({['.repeat(30_000)}`],
      ['a program that only waits for a key at its end', withSlips('>= 3', '> 9', '    return 0;\n}', 'getchar();}')],
    ])('leaves %s alone', async (_, source) => {
      const { mended, builds } = await mend(runner(), source);
      expect(mended).toBeUndefined();
      expect(builds).toBeLessThanOrEqual(MOST_BUILDS);
    });

    it.runIf(kind === 'native')('mends what only gcc refuses: no-break spaces, and a const for a size', async () => {
      const source = withSlips('#define SIZE 4', 'const int SIZE = 4;', 'int cell', 'int\u00a0cell');
      expect((await mend(runner(), source)).printed).toEqual([report]);
    });

    it.runIf(kind === 'wasm').each([
      ['int main() { int one() { return 1; } return one(); }', 'a function inside another'],
      ['#include <setjmp.h>\nint main() {}', 'setjmp'],
      ['#include <sys/wait.h>\nint main() {}', '<sys/wait.h>'],
      ['int main() { alarm(1); socket(0, 0, 0); }', 'alarm and socket'],
      ['#include <stdio.h>\nint main() { stdin = fopen("a", "r"); }', 'an assignment to stdin'],
      ['int one() { return 1;\nint main() { return one(); }', undefined],
      ['int main() { alarm(1); unwritten(); }', undefined],
      ['#include <conio.h>\nint main() {}', undefined],
    ])('tells whether gcc would build %j', async (source, cause) => {
      const { ok, log } = await runner().compile({ 'boggle.c': Buffer.from(source) }, []);
      const why = whyOnlyWasmRefuses({ build: { compiled: ok, log } });
      expect(why).toEqual(cause && expect.stringContaining(cause));
    });
  });
}
