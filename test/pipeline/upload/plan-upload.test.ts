import { expect, it } from 'vitest';
import { planUpload, wrapperOf } from '../../../pipeline/upload/plan-upload.ts';

// Each entry's content is its own path, so a test sees where each upload came from.
const entriesOf = (paths: string[]) => paths.map((path) => ({ path, size: 1, read: async () => Buffer.from(path) }));

async function plan(...paths: string[]) {
  const { uploads, problems } = planUpload('r', entriesOf(paths));
  const from = await Promise.all(uploads.map(async (file) => [file.key.slice(14), String(await file.read())]));
  return { from: Object.fromEntries(from), problems };
}

it('gives the nearest board above to each folder of words, and makes no submission of a board that is only shared', async () => {
  expect(
    (await plan('board.txt', 'a/words.txt', 'g/board.txt', 'g/b/words.txt', 'c/board.txt', 'c/words.txt')).from,
  ).toEqual({
    'a/board.txt': 'board.txt',
    'a/words.txt': 'a/words.txt',
    'g/b/board.txt': 'g/board.txt',
    'g/b/words.txt': 'g/b/words.txt',
    'c/board.txt': 'c/board.txt',
    'c/words.txt': 'c/words.txt',
  });
});

it('gives no shared board to a folder whose own board is misnamed', async () => {
  const { from, problems } = await plan('board.txt', 'a/words.txt', 'b/board.txt.txt', 'b/words.txt');
  expect(Object.keys(from).sort()).toEqual(['a/board.txt', 'a/words.txt', 'b/words.txt']);
  expect(problems).toEqual(['b/board.txt.txt: Not read. Did you mean board.txt?']);
});

it('leaves a student whose list is misnamed waiting, not missing', async () => {
  expect((await plan('board.txt', 'a/word.txt')).from).toEqual({ 'a/board.txt': 'board.txt' });
});

it.each(['alice_words.txt', 'Copy of words.txt', 'wordlist.docx'])(
  'names %s where words.txt is missing',
  async (name) => {
    const { from, problems } = await plan('board.txt', 'a/words.txt', `b/${name}`);
    expect([from['b/board.txt'], problems]).toEqual(['board.txt', [`b/${name}: Not read. Did you mean words.txt?`]]);
  },
);

it('does not grade on the shared board a student who sent their own under another name', async () => {
  const { from, problems } = await plan('board.txt', 'a/words.txt', 'b/words.txt', 'b/my_board.txt');
  expect([from['b/board.txt'], problems]).toEqual([undefined, [expect.stringContaining('my_board.txt')]]);
});

it('names a folder below a shared board that has no words at all', async () => {
  expect((await plan('board.txt', 'a/words.txt', 'b/essay.pdf', 'b/photo.png')).problems).toEqual([
    'b: This folder has no words.txt.',
  ]);
});

it('lets other files be, beside a shared board, in a whole submission, and away from any board', async () => {
  const inAClass = await plan('board.txt', 'wordlist.txt', 'a/words.txt', 'a/old_words.txt', 'a/build/main.o');
  const amongPairs = await plan('a/board.txt', 'a/words.txt', 'notes/wordlist.txt');
  expect([inAClass.problems, amongPairs.problems]).toEqual([[], []]);
});

it('reads the right file, and names the near miss, when there are both', async () => {
  for (const paths of [
    ['words (1).txt', 'words.txt'],
    ['words.txt', 'words (1).txt'],
  ]) {
    expect(await plan(...paths)).toEqual({
      from: { 'words.txt': 'words.txt' },
      problems: [expect.stringContaining('(1)')],
    });
  }
});

it('does not choose between names that differ only in case', async () => {
  const { from, problems } = await plan('a/WORDS.txt', 'a/Words.txt', 'a/words.txt');
  expect(from).toEqual({});
  expect(problems[0]).toMatch(/a\/Words\.txt.*a\/WORDS\.txt/);
});

it('sends the dictionary first, and refuses one in a lower folder', async () => {
  const { from, problems } = await plan('a/words.txt', 'a/dictionary.txt', 'Dictionary.txt');
  expect(Object.keys(from)).toEqual(['dictionary.txt', 'a/words.txt']);
  expect(problems).toEqual([expect.stringContaining('a/dictionary.txt')]);
});

it('never reads a file that is past its limit', async () => {
  const huge = { path: 'board.txt', size: 2 ** 33, read: () => Promise.reject(new Error('read')) };
  expect(await planUpload('r', [huge]).uploads[0].read()).toHaveLength(64 * 1024 + 1);
});

it.each([
  [['all/a/board.txt', 'all/b/board.txt'], 'all/'],
  [['r/board.txt', 'r/words.txt'], 'r/'],
  [['a/board.txt', 'a/words.txt'], ''],
  [['a/board.txt', 'b/board.txt'], ''],
  [['board.txt'], ''],
])('finds the wrapping folder of %j in r.zip', (paths, wrapper) => {
  expect(wrapperOf(entriesOf(paths), 'r')).toBe(wrapper);
});
