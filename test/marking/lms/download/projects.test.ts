import { describe, expect, it } from 'vitest';
import type { CourseSettings } from '../../../../assignment/course-schema.ts';
import { resolveCourse } from '../../../../assignment/resolve-course.ts';
import { wantedBy } from '../../../../marking/lms/download/wanted.ts';
import { archiveOf, type Files, read, under } from './read.ts';

const wantedFor = (settings: CourseSettings, provided: Record<string, string> = {}) =>
  wantedBy({
    settings: { course: resolveCourse(settings) },
    provided: Object.entries(provided).map(([file, source]) => ({ file, source })),
  });

const withDriver = wantedFor({ preset: 'computer-boggle' }, { 'BoggleDriver.java': '', 'Dictionary.java': '' });
const java = wantedFor({ program: { language: 'java' } });
const python = wantedFor({ program: { language: 'python' } });
const cpp = wantedFor({ program: { language: 'cpp' } });

const BOARD = 'public class Board { Die die; Dictionary words; }';
const DIE = 'public class Die {}';
const MAIN = 'public static void main(String[] arguments) {}';
const SCRIPT = 'import trie\nif __name__ == "__main__":\n  trie.run()\n';

/** Each student as `name: program other-files`. */
async function builtFrom(files: Files, wanted = withDriver, pattern = '') {
  const { works } = await read(files, { wanted, pattern });
  return works.map(({ name, source }) =>
    [`${name}:`, ...[source ?? [], source?.headers ?? []].flat().map(({ file }) => file)].join(' '),
  );
}

const annsFiles = async (files: Files, wanted = withDriver) =>
  (await builtFrom({ ...under('ann/', files), 'bo/': '', 'cy/notes.txt': '' }, wanted))[0];

describe('finding the program of a course', () => {
  it.each([
    ['folders', 'ann/', ''],
    ['Canvas', 'ann_11_501_', ''],
    ['Moodle', 'ann_11_assignsubmission_file/', ''],
    ['Blackboard', 'Lab_ann_attempt_2027-01-15-16-00-00_', ''],
    ['Brightspace', '11-22 - ann - Jan 15, 2027 1102 AM/', ''],
    ['a wrapped project', 'download/ann/src/', ''],
    ['a pattern', 'ann_2_', '{student}_{attempt}_{file}'],
  ])('reads %s', async (_layout, prefix, pattern) => {
    const project = { 'Board.java': BOARD, 'Die.java': DIE };
    const files = { ...under(prefix, project), ...under(prefix.replace('ann', 'bo').replace('11', '12'), project) };
    expect(await builtFrom(files, withDriver, pattern)).toEqual([
      'ann: Board.java Die.java',
      'bo: Board.java Die.java',
    ]);
  });

  it("undoes Canvas's renaming, and takes the last upload of each file", async () => {
    const files = {
      'ann_1_5_Board.java': 'old',
      'ann_1_6_Die.java': 'old',
      'ann_1_7_Board-1.java': BOARD,
      'ann_1_8_Die-1.java': DIE,
    };
    const { works } = await read(files, { wanted: withDriver });
    expect(works[0]?.source).toEqual({
      file: 'Board.java',
      base64: btoa(BOARD),
      headers: [{ file: 'Die.java', base64: btoa(DIE) }],
    });
  });

  it('takes loose files that are named for their students, but no copy of a provided file', async () => {
    const files = { 'ann.java': BOARD, 'bo.java': BOARD, 'Dictionary.java': 'class Dictionary {}' };
    expect(await builtFrom(files)).toEqual(['ann: Board.java', 'bo: Board.java']);
  });

  it.each([
    [
      { 'Game.java': BOARD, 'Die.java': DIE, 'BoardGui.java': `class BoardGui { ${MAIN} }` },
      'ann: Game.java BoardGui.java Die.java',
    ],
    [{ 'Board (1).java': BOARD }, 'ann: Board (1).java'],
    [{ 'Board.java.txt': BOARD, 'board.txt': 'ABCD' }, 'ann: Board.java.txt'],
    [{ 'Die.java': DIE, 'Dictionary.java': BOARD, 'BoardTest.java': '', 'board.txt': 'ABCD' }, 'ann:'],
  ])('tells a wrongly named class from its helpers: %j', async (files, built) => {
    expect(await annsFiles(files)).toBe(built);
  });

  it('prefers the file that starts the program to a helper with a better name, or with a main of its own', async () => {
    const files = {
      'BoggleBoard.java': 'class BoggleBoard {}',
      'Dice.java': `class Dice { ${MAIN} }`,
      'Play.java': `class Play { Dice dice; ${MAIN} }`,
    };
    expect(await annsFiles(files, java)).toBe('ann: Play.java BoggleBoard.java Dice.java');
    expect(await annsFiles({ 'trie.py': 'print(1)\n', 'zed.py': SCRIPT }, python)).toBe('ann: zed.py trie.py');
  });

  it('runs a file that is called like a test, where there is no other', async () => {
    expect(await annsFiles({ 'test.py': SCRIPT }, python)).toBe('ann: test.py');
  });

  it("takes the Python file that defines what the instructor's driver calls", async () => {
    const wanted = wantedFor(
      { program: { language: 'python', main: 'run.py' } },
      { 'run.py': 'import boggle\nboggle.solve()' },
    );
    expect(await annsFiles({ 'dice.py': 'def roll(): pass', 'mine.py': 'def solve(): pass' }, wanted)).toBe(
      'ann: mine.py dice.py',
    );
  });

  it.each([
    ['boggle.py', 'No Java file was handed in, only boggle.py. The work is in Python, but the assignment is in Java.'],
    [
      'Board.class',
      'No Java file was handed in, only Board.class. A compiled file cannot be marked without its source.',
    ],
    ['Die.java', 'No Board.java was handed in, and no other Java file could be the program: Die.java.'],
  ])('says why %s is no program', async (file, message) => {
    const { works } = await read({ [`ann/${file}`]: '', 'bo/Board.java': BOARD }, { wanted: withDriver });
    expect(works[0]?.message).toBe(message);
  });
});

describe('a project, and not a class', () => {
  it.each([
    [{ 'Board.java': BOARD, 'Die.java': DIE }, 'title: Board.java Die.java'],
    [{ 'src/Board.java': BOARD, 'src/Die.java': DIE, 'test/BoardTest.java': '' }, 'title: Board.java Die.java'],
    [{ 'ann/Board.java': BOARD, 'ann/dice/Die.java': DIE, 'ann/words/Trie.java': '' }, 'ann: Board.java Die.java'],
    [{ 'ann/game/Board.java': BOARD, 'ann/util/Die.java': DIE }, 'ann: Board.java Die.java'],
  ])("reads %j as one student's", async (files, built) => {
    expect(await builtFrom(files)).toEqual([built]);
  });

  it("never takes another student's loose program for a helper", async () => {
    expect(await builtFrom({ 'boggle.py': SCRIPT, 'ann.py': SCRIPT }, python)).toEqual(['ann: ann.py']);
  });

  it("does not take a student who is called like a package for a part of another's project", async () => {
    expect(await builtFrom({ 'edu/Board.java': BOARD, 'bo/Die.java': DIE })).toEqual(['edu: Board.java', 'bo:']);
  });

  it('has nothing to say of packages, tests and what tools wrote', async () => {
    const project = (name: string) => ({
      [`src/main/java/org/${name}/Board.java`]: BOARD,
      [`src/main/java/org/${name}/Dictionary.java`]: '',
      [`src/test/java/org/${name}/BoardTest.java`]: '',
      'target/classes/Board.class': '',
      '.history/Board.java': BOARD,
    });
    const files = { ...under('ann/', project('acme')), 'bo.zip': archiveOf(project('zenith')) };
    const { notes, tally } = await read(files, { wanted: withDriver });
    expect(notes).toEqual([]);
    expect(tally.fates).toEqual(['built', 'not-built', 'not-built', 'not-built', 'not-built', 'built']);
  });

  it('looks past a virtual environment', async () => {
    const library = Array.from({ length: 60 }, (_, n) => [`env/lib/python3.11/site-packages/p${n}/boggle.py`, SCRIPT]);
    const files = under('ann/', { ...Object.fromEntries(library), 'main.py': SCRIPT, '__pycache__/trie.pyc': '' });
    const { works, notes } = await read(files, { wanted: python });
    expect(works).toMatchObject([{ name: 'ann', files: ['main.py'], source: { file: 'main.py' } }]);
    expect(notes).toEqual([]);
  });

  it.each([
    [['monday/ann/Board.java', 'monday/bo/Board.java', 'friday/cy/Board.java', 'friday/di/Board.java']],
    [['ann/Board.java', 'late/di.java']],
    [['ann_Board.java', 'bo_Board.java']],
  ])('still refuses %j', async (paths) => {
    const files = Object.fromEntries(paths.map((path) => [path, BOARD]));
    await expect(read(files, { wanted: withDriver })).rejects.toThrow('Cannot tell whose work is whose');
  });
});

describe("a program's other files", () => {
  it('takes from a repository what lies beside the program and what it names, the nearest of each name', async () => {
    const files = under('ann/', {
      'hw1/Die.java': 'far',
      'hw1/Queue.java': '',
      'hw1/Node.java': '',
      'hw1/Unrelated.java': '',
      'hw4/Board.java':
        'import java.util.*; import words.Trie; class Board { Die die; Queue<Node> queue; } // Unrelated',
      'hw4/Parts.java': 'class Node {}',
      'hw4/BoardOld.java': BOARD,
      'hw4/BoardTest.java': '',
      'hw4/dice/Die.java': DIE,
      'hw4/words/Trie.java': 'class Trie { Letter letter; }',
      'hw4/words/Letter.java': '',
    });
    const { works, notes } = await read(files, { wanted: withDriver, known: ['ann'] });
    const headers = works[0]?.source?.headers ?? [];
    expect(headers.map(({ file }) => file)).toEqual(['Die.java', 'Letter.java', 'Parts.java', 'Trie.java']);
    expect(headers[0]?.base64).toBe(btoa(DIE));
    expect(notes.join()).toContain('hw4/BoardOld.java');
  });

  it("does not let a far module stand in for Python's own", async () => {
    const files = { 'boggle.py': 'import random\nfrom words import trie\n', 'hw1/random.py': '', 'words/trie.py': '' };
    expect(await annsFiles(files, python)).toBe('ann: boggle.py trie.py');
  });

  it('follows a header to the file that defines it', async () => {
    const files = {
      'src/boggle.cpp': '#include "Trie.h"\nint main() {}',
      'src/try.cpp': 'int main() {}',
      'include/trie.h': '',
      'lib/trie.cc': '',
      'lib/other.cc': '',
    };
    expect(await annsFiles(files, cpp)).toBe('ann: boggle.cpp Trie.cc Trie.h');
  });

  it('takes the file that starts a program with no main of its own', async () => {
    const files = {
      'model/Boggle.java': 'class Boggle {}',
      'model/Demo.java': `class Demo { ${MAIN} }`,
      'app/BoggleMain.java': `class BoggleMain { Boggle game; ${MAIN} }`,
    };
    expect(await annsFiles(files, java)).toBe('ann: Boggle.java BoggleMain.java');
    expect(await annsFiles({ 'boggle.cpp': 'void play() {}', 'main.cpp': 'int main() {}' }, cpp)).toBe(
      'ann: boggle.cpp main.cpp',
    );
  });

  it('spends the size limit on what the program names first', async () => {
    const half = ' '.repeat(600_000);
    expect(await annsFiles({ 'Board.java': BOARD, 'Art.java': half, 'Die.java': half })).toBe(
      'ann: Board.java Die.java',
    );
  });
});
