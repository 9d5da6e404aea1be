import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it, vi } from 'vitest';
import { address } from '../../../console/addresses.ts';
import { examples } from '../../../console/results/sql/examples.ts';
import { folderOf } from '../../support/command.ts';
import { report } from '../../support/exam.ts';
import { needs } from '../../support/needs.ts';
import { type Served, serve } from '../serve.ts';
import { counting, ENDLESS, IMAGE, twoWeeks } from './two-weeks.ts';

const textOf = async (served: Served, path: string, query = {}) => (await served.request(address(path, query))).text();
const csvOf = async (served: Served, path: string, query = {}): Promise<string[][]> =>
  parse(await textOf(served, path, query));

describe('a run of pairs', () => {
  it('is saved as the table shows it, as a web page, and report by report', async () => {
    const { served } = await twoWeeks();
    const csv = await csvOf(served, '/pairs.csv', { run: 'week1', status: 'graded', sort: 'score' });
    expect(csv.map((line) => line.slice(0, 4))).toEqual([
      ['run', 'path', 'status', 'score'],
      ['week1', "'=1+1", 'graded', '1'],
      ['week1', IMAGE, 'graded', '12'],
    ]);
    const page = await served.request('/pairs.html?run=week1');
    expect(page.headers.get('Content-Disposition')).toBe("attachment; filename*=UTF-8''week1.html");
    expect(await page.text()).toMatch(/<title>Boggle results: week1<\/title>.*<\/html>\n$/s);
    expect(await textOf(served, '/pair/report', { run: 'week1', path: IMAGE })).toBe(report);
  });

  it('leads a class to its students, and answers a faulty address with an error and no file', async () => {
    const { served, mark } = await twoWeeks();
    await mark({ ann: 'right' });
    const moved = await served.request('/pairs?run=exam', { redirect: 'manual' });
    expect(moved.headers.get('Location')).toBe('/students?run=exam');
    const faults = {
      '/pairs?run=absent': 404,
      '/pairs.csv?run=absent': 404,
      '/pair?run=week1&path=absent': 404,
      '/pair/report?run=week1&path=ragged': 409,
      '/pairs?run=week1&sort=constructor': 400,
      '/pairs?run=week1&page=x': 400,
      '/sql.csv?sql=SELECT+nothing': 400,
    };
    for (const [path, status] of Object.entries(faults)) {
      const answer = await served.request(path);
      expect([path, answer.status, answer.headers.get('Content-Disposition')]).toEqual([path, status, null]);
    }
  });
});

describe('comparing', () => {
  it('saves what was added, removed and changed', async () => {
    const { served } = await twoWeeks();
    expect((await csvOf(served, '/compare.csv', { a: 'week1', b: 'week2' })).slice(0, 4)).toEqual([
      ['pair', 'difference', 'field', 'before', 'after'],
      ['José 李', 'added', '', '', ''],
      ['ragged', 'removed', '', '', ''],
      ["'=1+1", 'changed', 'score', '1', '2'],
    ]);
  });

  it("links classes' students, and says when runs are equal or of different kinds", async () => {
    const { served, mark } = await twoWeeks();
    await mark({ ann: 'right', bo: 'right' }, { run: 'quiz' });
    await mark({ ann: 'right', bo: 'right' }, { run: 'again' });
    await mark({ ann: 'right', cy: 'right' });
    const compared = (b: string) => textOf(served, '/compare/differences', { a: 'quiz', b });
    const [changed, equal, pairs] = await Promise.all(['exam', 'again', 'week1'].map(compared));
    expect(changed.match(/\/student\?[^"]+/g)).toEqual([
      '/student?run=exam&amp;student=cy',
      '/student?run=quiz&amp;student=bo',
    ]);
    expect(equal).toContain('Both runs have the same results for 2 students.');
    expect(pairs).toContain('These runs are of different kinds');
  });

  it('takes a name for a run, and never for a file', async () => {
    const { served, cwd } = await twoWeeks();
    for (const name of ['saved.json', 'week1']) writeFileSync(join(cwd, name), '[]');
    const statusOf = async (a: string) => (await served.request(address('/compare.csv', { a, b: 'week2' }))).status;
    expect(await Promise.all(['saved.json', './saved.json', 'week1'].map(statusOf))).toEqual([404, 400, 200]);
  });
});

describe('SQL', () => {
  it('shows the first rows of a long answer, and meanwhile saves all of it', async () => {
    const served = await serve(folderOf());
    const sql = `${counting('12000')} SELECT i, '=' || i AS formula FROM n`;
    const [shown, csv] = await Promise.all([
      textOf(served, '/sql/answer', { sql }),
      csvOf(served, '/sql.csv', { sql }),
    ]);
    expect(shown).toContain('The first 500 rows');
    expect(shown.match(/<tr>/g)).toHaveLength(501);
    expect([csv.length, csv[0], csv.at(-1)]).toEqual([12_001, ['i', 'formula'], ['12000', "'=12000"]]);
  });

  it('breaks off a file whose query fails half way', async () => {
    const served = await serve(folderOf());
    const sql = `${counting('12000')} SELECT CASE i WHEN 11000 THEN json('{') ELSE i END FROM n`;
    const answer = await served.request(address('/sql.csv', { sql }));
    expect(answer.status).toBe(200);
    await expect(answer.text()).rejects.toThrow('terminated');
  });

  it('refuses to write, and has examples that run', async () => {
    const { served, client } = await twoWeeks();
    expect(await textOf(served, '/sql/answer', { sql: 'DELETE FROM submissions' })).toContain('DELETE is refused');
    expect(await client.results('week1')).toHaveLength(3);
    for (const sql of Object.values(examples)) await expect(client.query(sql)).resolves.toBeInstanceOf(Array);
  });

  /** The processes of jobs that run in a folder. */
  function workIn(cwd: string) {
    return readdirSync('/proc').filter((id) => {
      try {
        return (
          realpathSync(`/proc/${id}/cwd`) === cwd && readFileSync(`/proc/${id}/cmdline`, 'utf8').includes('console-job')
        );
      } catch {
        return false;
      }
    });
  }

  it.runIf(needs('Linux', existsSync('/proc/self/cwd')))(
    'answers beside an endless query, which ends with its request or with a killed console',
    async () => {
      const cwd = realpathSync(folderOf());
      const served = await serve(cwd);
      const leaving = new AbortController();
      const ask = (path: string, signal?: AbortSignal) =>
        served.request(address(path, { sql: ENDLESS }), { signal }).catch(() => {});
      const until = (count: number) => vi.waitFor(() => expect(workIn(cwd)).toHaveLength(count), { timeout: 60_000 });
      const asked = [ask('/sql/answer', leaving.signal), ask('/sql.csv', leaving.signal), ask('/sql/answer')];
      await until(3);
      expect(await csvOf(served, '/sql.csv', { sql: 'SELECT 6 * 7 AS n' })).toEqual([['n'], ['42']]);
      leaving.abort();
      await until(1);
      await served.stop('SIGKILL');
      await until(0);
      await Promise.all(asked);
    },
  );
});
