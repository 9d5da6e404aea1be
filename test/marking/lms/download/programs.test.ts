import { describe, expect, it } from 'vitest';
import { tallyLine } from '../../../../views/marks/tally-line.ts';
import { archiveOf, type Files, named, notesOn, read, studentsIn, under } from './read.ts';

const ann = (files: Files) => ({ ...under('ann/', files), 'bo/boggle.c': '', 'cy/boggle.c': '' });

async function headersIn(files: Files) {
  const { works } = await read(files);
  return works[0].source?.headers?.map(({ file, base64 }) => `${file}=${atob(base64)}`);
}

describe('the files that are built with a program', () => {
  it('are those beside it that it includes, directly or not', async () => {
    const files = ann({
      'boggle.c':
        '#include <stdio.h>\r\n  #  include "./b.h"\r\n#define GRID "c.h"\n#include "steps.c"\nfopen("board.txt")',
      'b.h': '#include "a.h"',
      'a.h': '#include "b.h"',
      'c.h': 'C',
      'steps.c': 'S',
      'board.txt': '',
    });
    expect(await headersIn(files)).toEqual(['a.h=#include "b.h"', 'b.h=#include "a.h"', 'c.h=C', 'steps.c=S']);
    expect(await notesOn(files)).toBe('');
  });

  it.each([
    ['in other letters', ann({ 'boggle.c': '#include "grid.h"', 'Grid.H': 'H' })],
    ['by a source in UTF-16', ann({ 'boggle.c': Buffer.from('\ufeff#include "grid.h"', 'utf16le'), 'grid.h': 'H' })],
    [
      'in an archive',
      ann({ 'x.tgz': archiveOf({ 'src/boggle.c': '#include "grid.h"', 'src/grid.h': 'H', 'grid.h': '' }) }),
    ],
    ['that Canvas renamed', { 'a_1_5_grid.h': 'old', 'a_1_6_boggle-1.c': '#include "grid.h"', 'a_1_7_grid-1.h': 'H' }],
    ['from an earlier attempt', { 'a@x.edu_1_grid.h': 'H', 'a@x.edu_2_boggle.c': '#include "grid.h"' }],
  ])('include a header %s', async (_, files) => {
    expect(await headersIn(files)).toEqual(['grid.h=H']);
  });

  it('include a header whose own name ends as if Canvas had renamed it', async () => {
    expect(await headersIn({ 'a_1_6_boggle.c': '#include "part-2.h"', 'a_1_7_part-2.h': 'H' })).toEqual(['part-2.h=H']);
  });

  it.each([
    '#define TABLE "t.inc"\n#include TABLE',
    '#include /* steps */ "t.inc"',
    '# /* a\nb */ include \\\r\n "t.inc"',
    'char *glob = "/*", quote = \'"\';\n#include "t.inc"\n/* */',
  ])('include the file that %j names', async (source) => {
    expect(await headersIn(ann({ 'boggle.c': source, 't.inc': 'T' }))).toEqual(['t.inc=T']);
  });

  it.each(['// #include "t.inc"', '/*\n#include "t.inc"\n*/', '#define WORDS "t.inc"'])(
    'do not include the file that %j names',
    async (source) => {
      expect(await headersIn(ann({ 'boggle.c': source, 't.inc': 'T' }))).toBeUndefined();
    },
  );

  it('hold a header once, however it is spelt', async () => {
    const files = ann({ 'boggle.c': '#include "grid.h"\n#include "Grid.h"', 'grid.h': '#pragma once' });
    expect(await headersIn(files)).toEqual(['grid.h=#pragma once']);
  });

  it('leave out a header that is over the limit on its size, which the program may not need', async () => {
    const files = ann({ 'boggle.c': '#if 0\n#include "big.h"\n#endif', 'big.h': ' '.repeat(2 ** 20) });
    const { works, notes } = await read(files);
    expect(works[0].source).toEqual({ file: 'boggle.c', base64: btoa(files['ann/boggle.c']) });
    expect(notes).toEqual([expect.stringMatching(/^ann: big.h is included, but was not built.* limit of 1 MiB/)]);
  });

  it.each([
    ['<grid.h>', 'grid.h'],
    ['".\\grid.h"', 'grid.h'],
    ['"include/grid.h"', 'include/grid.h'],
    ['"grid.h"', 'include/grid.h'],
  ])('leave out a header that is included as %s, and say why', async (written, path) => {
    expect(await notesOn(ann({ 'boggle.c': `#include ${written}`, [path]: '' }))).toBe(
      `ann: ${path} is included, but was not built. The source says #include ${written}. ` +
        'A header must lie beside the program, and be named in quotes with no folder.',
    );
  });
});

describe('source that is left out', () => {
  it.each(['helpers.c', 'unused.h', 'include/grid.h', 'old/boggle.c', 'boggle.cpp', 'Board.java'])(
    'is named: %s',
    async (path) => {
      expect(await notesOn(ann({ 'boggle.c': '', [path]: '' }))).toContain(`ann: marked boggle.c, and not ${path}.`);
    },
  );

  it('is named when there is no program', async () => {
    expect(await notesOn(ann({ 'boggle.py': '' }))).toBe(
      'ann: no program was marked. No C file was handed in, only boggle.py.',
    );
  });

  it('is the file without a main, where the names do not decide', async () => {
    expect(await studentsIn(ann({ 'a.c': 'int helper();', 'b.c': 'int main ()' }))).toContain(
      'ann|ann|b.c|int main ()',
    );
  });

  it("is the lower of a student's own numbered versions", async () => {
    const files = ann({ 'v9/boggle.c': 'old', 'v10/boggle.c': 'new' });
    expect(await studentsIn(files)).toContain('ann|ann|boggle.c|new');
    expect(await notesOn(files)).toContain('marked v10/boggle.c, and not v9/boggle.c');
  });

  it.each([
    ['draft/boggle.c', 'final/boggle.c'],
    ['Backup/boggle.c', 'exam/src/boggle.c'],
    ['boggle copy/boggle.c', 'boggle_/boggle.c'],
    ['Feedback Attachment(s)/boggle.c', 'Submission attachment(s)/boggle.c'],
  ])('is %s, which was set aside for %s', async (aside, meant) => {
    expect(await studentsIn(ann({ [aside]: 'aside', [meant]: 'meant' }))).toContain('ann|ann|boggle.c|meant');
  });

  it('is an earlier upload of the same name to Canvas, which counts as another attempt', async () => {
    const { notes, tally } = await read(named('ann_1_5_boggle.c', 'ann_1_6_boggle-2.c'));
    expect(notes).toEqual(['ann: marked ann_1_6_boggle-2.c, and not ann_1_5_boggle.c. It was uploaded last.']);
    expect(tally.fates).toEqual(['other-attempt', 'built']);
  });

  it("is told apart by the download's names, where two questions of a quiz got one name", async () => {
    const notes = await notesOn(named('ann11_question_1_5_boggle.c', 'ann11_question_2_6_boggle.c'));
    expect(notes).toContain('marked ann11_question_2_6_boggle.c, and not ann11_question_1_5_boggle.c');
  });
});

describe('an archive', () => {
  const program = archiveOf({ 'boggle.c': 'A' });

  it.each(['ann.tar', 'ann.TGZ', 'ann.tar.gz', 'ann/work.tar.gz', 'ann_1_2_work.tar-1.gz'])(
    'is opened: %s',
    async (path) => {
      const [student] = await studentsIn({ [path]: program, 'bo/boggle.c': '' });
      expect(student).toMatch(/^ann\|.*\|boggle.c\|A$/);
    },
  );

  it.each([
    [{ 'ann.7z': '' }, 'ann.7z', 'Only .zip, .tar, .tar.gz and .tgz'],
    [{ 'ann.tar.xz': '' }, 'ann.tar.xz', 'Only .zip'],
    [ann({ 'main.c': '', 'work.rar': '' }), 'work.rar', 'Only .zip'],
    [ann({ 'work.zip': 'junk' }), 'work.zip', 'Not a zip.'],
    [ann({ 'boggle.c': '', 'work.zip': program }), 'work.zip', 'The boggle.c beside it was marked.'],
    [
      ann({ 'a.zip': archiveOf({ 'b.tar': archiveOf({ 'c.zip': program }) }) }),
      'a.zip/b.tar/c.zip',
      'It lies inside 2',
    ],
    [ann(Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`${n}.zip`, '{}']))), '20.zip', 'Only 20 archives'],
  ])('that is not opened is named, with the cause: %#', async (files, path, cause) => {
    expect(await notesOn(files)).toContain(`ann: the archive ${path} was not opened. ${cause}`);
  });
});

it('accounts for every file of a download', async () => {
  const { tally } = await read({
    '1-9 - Ann - Jan 15, 2027 902 AM - boggle.c': 'old',
    '1-9 - Ann - Jan 15, 2027 903 AM - boggle.c': '#include "grid.h"',
    '1-9 - Ann - Jan 15, 2027 903 AM - grid.h': '',
    '2-9 - Bo - Jan 15, 2027 902 AM - work.zip': archiveOf(named('boggle.c', 'notes.txt')),
    '3-9 - Cy - Jan 15, 2027 902 AM - exam.pdf': '',
    'index.html': '',
    'README.txt': '',
  });
  expect(tallyLine(tally)).toBe(
    'The download held 7 files, 3 students and 2 programs. Left out: 4 files (1 handed in but not built, ' +
      '1 from other attempts, 1 belonging to no student, 1 written by the learning system), ' +
      'and 1 file in archives, beside the programs.',
  );
});

it.each([
  [['boggle.c'], 'Nothing was left out.'],
  [['boggle.c', 'helpers.c', 'src/'], 'Left out: 1 file in archives, beside the programs.'],
])('accounts for an archive of %j', async (paths, ending) => {
  const { tally } = await read({ 'ann_1_2_work.zip': archiveOf(named(...paths)) });
  expect(tallyLine(tally)).toBe(`The download held 1 file, 1 student and 1 program. ${ending}`);
});
