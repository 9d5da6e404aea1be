import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { handBack, handBackOne } from '../../../client/marks/hand-back.ts';
import { marksFormatter } from '../../../client/marks/marks-formatter.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { folderOf } from '../../support/command.ts';
import { hinted, hintedClass, mended } from '../../views/html/hinted-class.ts';

const quiet = reporterFor({});
const pageOf = (folder: string, student: string) => readFileSync(join(folder, `${student}.html`), 'utf8');
const MENDING_EDITS = /add (`|<code>);|change the path/;

describe('handing back with hideFixes', () => {
  it("writes a class's pages with the line of each edit, and not the edit", async () => {
    const feedback = folderOf();
    await handBack(hintedClass, { feedback, hideFixes: true }, quiet);
    expect(pageOf(feedback, hinted.student)).toContain('A small change at line 7');
    expect(pageOf(feedback, hinted.student)).not.toContain('i &lt; 4');
    expect(pageOf(feedback, mended.student)).not.toMatch(MENDING_EDITS);
  });

  it.each(['table', 'json', 'csv'] as const)("keeps the edits out of one student's page and %s", async (format) => {
    const feedback = folderOf();
    const print = marksFormatter({ format, findingsFor: 'instructor' });
    expect(print(await handBackOne(hintedClass, mended.student, {}, quiet))).toMatch(MENDING_EDITS);
    const hidden = await handBackOne(hintedClass, mended.student, { feedback, hideFixes: true }, quiet);
    expect(print(hidden) + pageOf(feedback, mended.student)).not.toMatch(MENDING_EDITS);
  });
});

it("hands one student their hints' summaries with hideCases", async () => {
  const hidden = await handBackOne(hintedClass, hinted.student, { hideCases: true }, quiet);
  const json = marksFormatter({ format: 'json' })(hidden);
  expect(json).toContain('Line 8 reads outside');
  expect(json).not.toContain('MASHED');
});
