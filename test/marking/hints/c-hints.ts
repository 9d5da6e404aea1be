// Hints for C, on any runner. Each slip is put into a right program, so its line and its remedy are known.
import { expect, it } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { markAlone } from '../../../client/one-file/mark-alone.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { theExam } from '../../../marking/cases/case.ts';
import { freshCasesFor } from '../../../marking/hints/fix/fresh-cases.ts';
import { ownerByHand } from '../../../marking/lms/download/layouts/by-hand.ts';
import type { Runner } from '../../../marking/runner.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { eachRunner, type Kind } from '../../runners/each-runner.ts';
import { board } from '../../support/exam.ts';
import { right, withSlips } from '../mending/program.ts';

const generated = freshCasesFor([], 5).filter(({ name }) => !name.includes('long-list'));
const oneCase = (words: string) => [caseFor({ name: 'only', board, words }, theExam)];

async function markedWithHints(runner: Runner, source: string | Buffer, { cases = generated, ...given } = {}) {
  const settings = { ...defaultSettings, scheme: 'skills', limits: { ...defaultLimits, cpuSeconds: 1 }, ...given };
  const file = { file: 'boggle.c', base64: Buffer.from(source).toString('base64') };
  const work = { ...ownerByHand('ann'), flaggedLate: false, files: ['boggle.c'], source: file, message: '' };
  const marked = await markAlone('exam', work, { cases, settings }, { name: runner.name, get: async () => runner });
  const onNotice = ({ message }) => expect.fail(message);
  const [student] = (await marked.withHints(reporterFor({ onNotice }))).students;
  expect(student.mark).toBe(marked.run.students[0].mark);
  return { ...student, ofKind: (kind: string) => student.hints.filter((hint) => hint.kind === kind) };
}

const hint = (line: number, words: string) =>
  expect.objectContaining({ line, message: expect.stringContaining(words) });

const readsWord = 'while (fscanf(in, "%s", word) == 1) {';

/** The slip, the line of its fix, some of the fix's words, and the changes that make the slip. */
const fixes: [string, number, string, string[]][] = [
  ['an operator', 25, '`return i > 3;` to `return i >= 3;`', ['i >= 3', 'i > 3']],
  ['a join of two tests', 21, '> 1 || abs(', ['> 1 || abs', '> 1 && abs']],
  ['a number in a table', 8, '{0, 0, 0, 1, 1, 2, 3, 5, 11}', ['3, 5, 11', '3, 5, 5']],
  [
    'a named constant',
    6,
    '`#define SHORTEST 3`',
    ['SIZE 4\n', 'SIZE 4\n#define SHORTEST 4', 'i >= 3', 'i >= SHORTEST'],
  ],
  ['the wording', 47, '"Invalid word: %s.\\n"', ['Invalid word: %s.', 'Invalid Word : %s']],
  ['a first value', 31, '`total = 1` to `total = 0`', ['total = 0', 'total = 1']],
  ['a wrong variable', 23, '`last = i;` to `last = cell;`', ['last = cell', 'last = i']],
  ['a debugging line', 22, 'Remove `puts("here");`', ['used[cell] = 1;', 'used[cell] = 1; puts("here");']],
  ['a statement too soon', 19, 'Move `last = cell;`', ['last = cell;', '', 'board[0];', 'board[0]; last = cell;']],
  [
    'the second of two like statements',
    25,
    'the second `return 0;`',
    ['return i >= 3;', 'if (i < 3) return 0; return 0;'],
  ],
  [
    'a semicolon in a loop without braces',
    41,
    'Remove the `;`',
    ['i++) word[i] = toupper', 'i++) if (word[i] >= 97); word[i] = toupper'],
  ],
  [
    'a step just outside its loop',
    41,
    'Put `i++;`',
    [
      'for (i = 0; word[i]; i++) word[i] = toupper(word[i]);',
      'i = 0; while (word[i]) word[i] = toupper(word[i]); i++;',
    ],
  ],
  ['scanf for fscanf', 40, '`fscanf(in, "%s", word) == 1`', ['fscanf(in, "%s"', 'scanf("%s"']],
  ['a loop that waits for Enter', 51, 'Remove the loop', ['    return 0;\n}', "    while (getchar() != '\\n');\n}"]],
  ['feof', 40, '!= 1) break;', [readsWord, 'while (!feof(in)) { fscanf(in, "%s", word);']],
  ['a kept newline', 41, 'strcspn', [readsWord, 'while (fgets(word, 64, in)) {']],
  ['a missing toupper', 41, 'toupper', ['for (i = 0; word[i]; i++) word[i] = toupper(word[i]);', 'i = 0;']],
];

/** The slip, its line, some of the warning's words, and the changes that make it. */
const warnings: [string, number, string, string[]][] = [
  ['scanf without &', 34, 'needs its address', ['&letter', 'letter']],
  ['= in a test', 16, 'compares nothing', ['found == NULL', 'found = NULL']],
  ['a stray semicolon', 20, 'ends the `if`', ['(used[cell]) return 0;', '(used[cell]); { return 0; }']],
  ['a chain of comparisons', 25, 'not a range', ['i >= 3', '3 <= i <= 16']],
  ['%d for a string', 47, 'is an array or a pointer', ['Invalid word: %s', 'Invalid word: %d']],
];

export function hintsSuite(kinds: Kind[]) {
  eachRunner('hints for C', kinds, ({ runner }) => {
    const marked = (source: string | Buffer, settings?) => markedWithHints(runner(), source, settings);

    it('are not given for a right program', async () => {
      expect(await marked(right)).toMatchObject({ mark: 100, hints: [] });
    });

    it.each(fixes)('give the fix for %s', async (_slip, line, words, changes) => {
      expect((await marked(withSlips(...changes))).ofKind('fix')).toEqual([hint(line, words)]);
    });

    it('give the fix for cells that stay marked from one word to the next', async () => {
      const source = withSlips('int used[SIZE * SIZE] = {0};', '', 'char board', 'int used[16]; char board');
      expect((await marked(source)).ofKind('fix')).toEqual([hint(42, '`memset(used, 0, sizeof used);`')]);
    });

    it.each(warnings)('warn of %s, and give its fix', async (slip, line, words, changes) => {
      const { ofKind } = await marked(withSlips(...changes));
      expect(ofKind('warning')).toContainEqual(hint(line, words));
      if (slip !== '%d for a string') expect(ofKind('fix')).toEqual([hint(line, 'passes every case')]);
    });

    it('give no fix after which a function ends without its return', async () => {
      // `continue;` for `return 1;` passes with gcc, which leaves the last test's result where a return would put it.
      const isLong = 'int isLong(char *w) { for (int i = 0; i < 3; i++) { if (!w[i]) return 0; return 1; } }';
      const source = withSlips('\nint valid(', `${isLong}\nint valid(`, 'i >= 3', 'isLong(word)');
      expect((await marked(source)).ofKind('fix')).toEqual([hint(9, 'Move `return 1;`')]);
    });

    it("give no fix that passes the instructor's cases only by chance", async () => {
      // With one three-letter word, `i >= 3` would do. The fresh cases show that the scores are wrong too.
      const source = withSlips('i >= 3', 'i > 3', '2, 3, 5, 11', '9, 9, 9, 9');
      const student = await marked(source, { cases: oneCase('LAP\n') });
      expect(student).toMatchObject({ passed: 0 });
      expect(student.ofKind('fix')).toEqual([]);
    });

    it('name the element that is outside an array, also in a function that was given the array', async () => {
      const source = withSlips(
        'int valid(',
        'int at(char grid[][SIZE], int row) { return grid[row][0]; }\nint valid(',
        'printf("\\n");',
        'printf("\\n"); total = 1000 + at(board, i / 4);',
      );
      const [crash] = (await marked(source, { cases: oneCase('LAP\n') })).ofKind('crash');
      expect(crash).toMatchObject({ line: 10, message: 'Line 10 reads `grid[4][0]`, but the rows go from 0 to 3.' });
      expect(crash.summary).toBe('Line 10 reads `grid[row][0]`, which can lie outside the array.');
    });

    it.each([
      [
        'a null pointer',
        19,
        '`found`',
        ['return 0;\n        }', '\n        }', 'cell = found', 'cell = *found; cell = found'],
      ],
      ['a division by zero', 45, 'division by zero', ['total += score;', 'total += score / total;']],
      ['a string that is too long', 40, 'too long for `word`', ['word[64]', 'word[4]']],
      ['a recursion that never ends', 25, '`valid` keeps being called', ['return i >= 3;', 'return valid(word);']],
      [
        'a recursion after a call that returns',
        26,
        '`valid` keeps being called',
        ['return i >= 3;', 'if (!*word || valid("")) return 0;\nreturn valid(word);'],
      ],
      ['a file that was closed', 40, 'after `fclose`', ['in = fopen("words.txt", "r");', 'fclose(in);']],
    ])('give the line of %s', async (_slip, line, words, changes) => {
      const student = await marked(withSlips(...changes), { cases: oneCase('LAP\nZZZ\nCHEAPLBSIRNOTFDM\n') });
      expect(student.ofKind('crash')).toContainEqual(hint(line, words));
    });

    it('name the loop that never ends, and not those inside it or around it', async () => {
      const endless = 'for (i = 0; word[i];) { int k; for (k = 0; k < 50; k++) word[i] = toupper(word[i]); }';
      const source = withSlips(
        'for (i = 0; word[i]; i++) word[i] = toupper(word[i]);',
        endless.replace('{ int', '{\nint'),
      );
      expect((await marked(source, { cases: oneCase('LAP\n') })).ofKind('hang')).toEqual([hint(41, 'never ends')]);
    });

    it('quote an accent as the student sees it, in a file that is not UTF-8', async () => {
      const source = Buffer.from(withSlips('Invalid word', 'Invalid wórd'), 'latin1');
      expect((await marked(source, { cases: oneCase('ZZZ\n') })).ofKind('fix')).toEqual([hint(47, 'wórd')]);
    });

    it('name the loop that prints for ever', async () => {
      const student = await marked(withSlips('word) == 1', 'word) != 0'), { cases: oneCase('LAP\n') });
      expect(student.ofKind('hang')).toEqual([hint(40, 'keeps printing')]);
    });

    it('give the name of a file that cannot be opened, and keep one that was worked out from the summary', async () => {
      const source = withSlips('fopen("words.txt"', 'fopen((sprintf(word, "%.4s.txt", board[0]), word)');
      const [missing] = (await marked(source, { cases: oneCase('LAP\n') })).ofKind('missing-file');
      expect(missing).toEqual(hint(39, '"BSPL.txt"'));
      expect(missing.summary).not.toContain('BSPL');
    });

    it('name the line that waits on standard input, but not a pause at the end', async () => {
      const cases = oneCase('LAP\n');
      const waiting = await marked(withSlips('in = fopen("words.txt", "r")', 'in = stdin'), { cases });
      expect(waiting.ofKind('reads-stdin')).toEqual([hint(40, '`words.txt`')]);
      const unread = await marked(withSlips('fscanf(in, " %c"', 'scanf(" %c"', 'fopen("board.txt", "r")', 'NULL'), {
        cases,
      });
      expect(unread.hints).toEqual([hint(34, 'waits')]);
      const mistyped = await marked(withSlips('fscanf(in, "%s"', 'scanf("%s"'), { mendedCredit: 70 });
      expect(mistyped.mark).toBe(70);
      expect(mistyped.ofKind('reads-stdin')).toEqual([hint(40, 'waits')]);
      const pausing = await marked(withSlips('i >= 3', 'i > 3', '    return 0;\n}', '    getchar();\n}'), { cases });
      expect(pausing.ofKind('reads-stdin')).toEqual([]);
    });

    it.each([
      ['a total', 31, '`total`', 100, ['total = 0', 'total']],
      ['a table', 11, '`used`', 100, [' = {0};', ';']],
      [
        'a flag that is only compared with 1',
        12,
        '`bad`',
        100,
        ['last = 0;', 'last = 0, bad;', 'i >= 3', 'i >= 3 && bad != 1'],
      ],
    ])('mark %s that is never set as if it were 0, and say so', async (_what, line, name, mark, changes) => {
      const student = await marked(withSlips(...changes));
      expect(student).toMatchObject({ mark, hints: [{ ...hint(line, name).sample, kind: 'unset-variable' }] });
    });

    it('say nothing of an unset variable that changes no output', async () => {
      expect((await marked(withSlips('last = 0', 'last'))).hints).toEqual([]);
    });

    it('let a variable in a loop keep its value from round to round, as it does with any compiler', async () => {
      const source = withSlips('i, last = 0;', 'i;', 'int cell;', 'int cell, last;');
      expect(await marked(source)).toMatchObject({ mark: 100, hints: [hint(15, '`last`')] });
    });

    it('give the edits of mending as a fix only where, with one more, nothing is left wrong', async () => {
      const noSemicolon = ['total += score;', 'total += score'];
      const mendable = await marked(withSlips(...noSemicolon, 'i >= 3', 'i > 3'), { mendedCredit: 70 });
      expect(mendable.ofKind('fix')).toEqual([hint(45, 'With both changes'), hint(25, 'With both changes')]);
      const hopeless = await marked(withSlips(...noSemicolon, 'i >= 3', 'i > 3', 'total = 0', 'total = 7'));
      expect(hopeless.hints).toEqual([hint(45, 'does not compile')]);
    });
  });
}
