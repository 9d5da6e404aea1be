import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { downloadOfOneFile } from '../../../client/one-file/file-into-run.ts';
import { readProgram } from '../../../client/one-file/read-program.ts';
import { readWanted } from '../../../client/one-file/read-wanted.ts';
import { recordOf, sourceOf } from '../../marking/marks/records.ts';
import { folderOf } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';

function setUp() {
  const folder = folderOf({
    'cases/assignment.yaml': 'preset: computer-boggle',
    'Board.java': 'class Board { Die die; }',
    'Die.java': 'class Die {}',
    'Notes.java': 'class Notes {}',
    'bo.java': 'class Board {}',
    'boggle.py': '',
  });
  const wanted = readWanted(join(folder, 'cases'));
  return { wanted, read: (name: string, isOwnTry = false) => readProgram(join(folder, name), wanted, quiet, isOwnTry) };
}

describe('one file of a Java project', () => {
  it('comes with the parts beside it in a self-check, and with only what it names otherwise', async () => {
    const { read } = setUp();
    expect((await read('Board.java', true)).files).toEqual(['Board.java', 'Die.java', 'Notes.java']);
    expect((await read('Board.java')).files).toEqual(['Board.java', 'Die.java']);
    expect((await read('bo.java', true)).files).toEqual(['bo.java']);
  });

  it('is refused where it is a helper, or in another language', async () => {
    const { read } = setUp();
    await expect(read('Die.java')).rejects.toThrow('no other Java file could be the program');
    await expect(read('boggle.py')).rejects.toThrow('this is not a Java file. The work is in Python');
  });

  it("keeps the student's stored files that it does not replace", async () => {
    const { read, wanted } = setUp();
    const headers = [sourceOf('old', 'Die.java'), sourceOf('kept', 'Trie.java')];
    const stored = recordOf('ann', [], {
      wantedFile: 'Board.java',
      source: { ...sourceOf('', 'Board.java'), headers },
    });
    const { works } = downloadOfOneFile(
      { program: await read('Board.java'), name: 'ann', isNamed: true },
      [stored],
      wanted,
    );
    expect(works[0]?.source?.headers).toEqual([sourceOf('class Die {}', 'Die.java'), sourceOf('kept', 'Trie.java')]);
  });
});
