import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { resultsFolder } from '../../../client/disk/results-folder.ts';
import { openEmbeddedStore } from '../../../stores/embedded/embedded-store.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { board, pair, report } from '../../support/exam.ts';

/** A folder whose embedded store holds these files of the run `r`. */
async function withRun(files: Record<string, string>) {
  const cwd = folderOf();
  const store = await openEmbeddedStore(join(cwd, '.boggle-grader'));
  for (const [name, text] of Object.entries(files)) await store.bucket.put(`submissions/r/${name}`, Buffer.from(text));
  store.close();
  return { cwd, run: (...args: string[]) => boggleGrader(args, { cwd }) };
}

const mixed = {
  ...pair('x/a', 'lap\nis'),
  ...pair('x/b'),
  ...pair('y/c', 'actor'),
  ...pair('y/d', ''),
  'z/board.txt': board,
};

describe('results', () => {
  it('lists the runs with their counts, and knows a run that is not there', async () => {
    const { run } = await withRun(mixed);
    expect((await run('results')).stdout).toMatch(/^RUN +GRADED +WAITING +REJECTED +FAILED\nr +3 +1 +1 +0\n$/);
    expect(await run('results', 'nope')).toMatchObject({ code: 1, stderr: expect.stringContaining('no run "nope"') });
    expect((await run('results', '--top', '3')).code).toBe(2);
  });

  it('filters, ranks and sums up', async () => {
    const { run } = await withRun(mixed);
    const paths = async (...args) =>
      JSON.parse((await run('results', 'r', '--format', 'json', ...args)).stdout).map((row) => row.path);
    expect(await paths('--prefix', 'y/')).toEqual(['y/c', 'y/d']);
    expect(await paths('--status', 'waiting')).toEqual(['z']);
    expect(await paths('--status', 'failed')).toEqual([]);
    expect(await paths('--top', '2')).toEqual(['x/b', 'y/c']);
    expect((await run('results', 'r', '--top', '1')).stdout).toContain('These rows of run r: 1 graded.');
    const { stdout } = await run('results', 'r');
    expect(stdout).toContain('Scores: mean 5, median 2, range 1 to 12.\nInvalid words: 2 too-short, 1 ');
  });

  it("labels the score as the answer key's where a program's output is compared, and shows the outcome", async () => {
    const { run } = await withRun({
      ...pair('ann/one'),
      'ann/one/output.txt': report.replace('score: 12', 'score: 3'),
    });
    const printed = async (format: string) => (await run('results', 'r', '--format', format)).stdout;
    expect(await printed('table')).toMatch(
      /OUTPUT +KEY SCORE.*\nann\/one +graded +wrong +12 .*Outputs: 1 wrong\.\nThe answer key's scores: mean 12/s,
    );
    for (const format of ['json', 'csv']) {
      expect(await run('results', 'r', '--format', format)).toMatchObject({
        stdout: expect.stringContaining('wrong'),
        stderr: expect.stringContaining("are the answer key's"),
      });
    }
    expect(await run('show', 'r', 'ann/one')).toMatchObject({
      stdout: report,
      stderr: expect.stringMatching(/answer key's.*outcome: wrong.*printed "Total score: 3\."/s),
    });
  });

  it('keeps names as text in CSV and at the terminal', async () => {
    const names = ['=1+1', '+1', '-1', '@x', 'Zoë, "Li"', 'a;=b', '\x1b[2Jline\nbreak'];
    const { run } = await withRun({
      ...Object.assign({}, ...names.map((name) => pair(name))),
      'half/board.txt': board,
    });
    const { stdout } = await run('results', 'r', '--format', 'csv');
    expect(stdout).toMatch(/^\ufeffrun,path,.*\r\n/);
    expect(stdout).toContain('"a;=b"');
    const scores = Object.fromEntries(
      parse(stdout, { bom: true, columns: true }).map(({ path, score }) => [path, score]),
    );
    expect(scores).toEqual({
      "'=1+1": '12',
      "'+1": '12',
      "'-1": '12',
      "'@x": '12',
      ...Object.fromEntries(names.slice(4).map((name) => [name, '12'])),
      half: '',
    });
    expect((await run('results', 'r')).stdout).toContain('\\u001b[2Jline\\u000abreak');
  });
});

describe('--out', () => {
  it('takes the HTML page, boards and words included, and names a file that cannot be written', async () => {
    const { cwd, run } = await withRun(mixed);
    expect(await run('results', 'r', '--format', 'html', '--out', 'r.html')).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
    expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toMatch(/"path":"x\/b".*"B S P L\/I H A M.*"TOECAPS"/);
    const stderr = 'error: Cannot write no/r.txt: its folder does not exist.\n';
    expect(await run('results', 'r', '--out', 'no/r.txt')).toMatchObject({ code: 1, stderr });
  });
});

describe('show', () => {
  it("prints a rejected submission's JSON and reason, but no report", async () => {
    const { run } = await withRun(mixed);
    expect(await run('show', 'r', 'y/d')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('words.txt'),
    });
    expect(JSON.parse((await run('show', 'r', 'y/d', '--json')).stdout).status).toBe('rejected');
  });

  it('keeps warnings out of the report', async () => {
    const { run } = await withRun(pair('a', "lap\ndon't"));
    const { stdout, stderr } = await run('show', 'r', 'a');
    expect([stdout.includes('warning'), stderr]).toEqual([false, expect.stringMatching(/^warning: words\.txt:2/)]);
  });
});

describe('download', () => {
  it('saves each result, and removes the report of one that has since been rejected', async () => {
    const { cwd, run } = await withRun(mixed);
    const out = folderOf({ 'y/d/report.txt': 'stale' });
    expect((await run('download', 'r', out)).code).toBe(1);
    expect(readFileSync(join(out, 'x/b/report.txt'), 'utf8')).toBe(report);
    expect([readdirSync(join(out, 'y/d')), readdirSync(cwd)]).toEqual([['result.json'], ['.boggle-grader']]);
  });

  it('follows no link out of its folder, and names what collides or cannot be saved', async () => {
    const long = 'n'.repeat(300);
    const { run } = await withRun({
      ...pair('a'),
      ...pair('a/report.txt'),
      ...pair('link'),
      ...pair(long),
      '../../board.txt': board,
    });
    const [out, outside] = [folderOf({ 'a/keep': '' }), folderOf()];
    symlinkSync(outside, join(out, 'link'));
    symlinkSync(join(outside, 'file'), join(out, 'a/result.json'));
    const { code, stderr } = await run('download', 'r', out);
    expect([code, readdirSync(outside)]).toEqual([1, []]);
    for (const path of ['a/report.txt', 'link', long]) expect(stderr).toContain(`${path}: not saved.`);
    expect(readFileSync(join(out, 'a/report.txt'), 'utf8')).toBe(report);
  });

  it('refuses a second path that the disk takes for the same folder, and names that Windows cannot hold', () => {
    const folder = resultsFolder(folderOf(), 'win32');
    folder.claim('li');
    expect(() => folder.claim('li')).toThrow('collides with li');
    for (const path of ['..\\up', 'a/../..', 'C:', 'nul', 'a/COM1.x', 'dot.'])
      expect(() => folder.claim(path)).toThrow('cannot name');
  });
});

describe('regrade and delete', () => {
  it('regrades only the rows asked for', async () => {
    const { run } = await withRun(mixed);
    const times = async () =>
      JSON.parse((await run('results', 'r', '--format', 'json')).stdout).map((row) => row.updatedAt);
    const changed = async (...args) => {
      const before = await times();
      await run('regrade', 'r', ...args);
      return (await times()).map((time, index) => time !== before[index]);
    };
    expect(await changed('--status', 'rejected')).toEqual([false, false, false, true, false]);
    expect(await changed()).toEqual([true, true, true, true, true]);
  });

  it('deletes a run only after a yes', async () => {
    const { cwd, run } = await withRun(mixed);
    expect((await run('delete', 'r')).code).toBe(2);
    expect((await boggleGrader(['delete', 'r'], { cwd, input: 'n\n' })).code).toBe(1);
    expect((await run('show', 'r', 'x/b')).stdout).toBe(report);
    expect((await boggleGrader(['delete', 'r'], { cwd, input: 'y\n' })).code).toBe(0);
    expect(readFileSync(join(cwd, '.boggle-grader/store.sqlite')).includes('x/b')).toBe(false);
    expect((await run('results', '--format', 'json')).stdout).toBe('[]\n');
    expect((await run('delete', 'r', '--yes')).code).toBe(1);
  });
});
