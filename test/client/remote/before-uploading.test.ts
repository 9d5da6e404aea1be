// No queue is read here, so the inbox holds just what the client put there, and nothing is ever marked.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { openClient } from '../../../client/index.ts';
import { startEmulator } from '../../../emulator/emulator.ts';
import { bytesSource, openZip } from '../../../pipeline/upload/archive/open-zip.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { textAt } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { bucketOf, caseFiles, clientOf, listener, programs } from './on-a-stack.ts';

const emulator = await startEmulator({ consumers: { grade: { concurrency: 0 } } });
afterAll(() => emulator.stop());
const { bucket, keys, putPlainly } = bucketOf(emulator);

const twoStudents = { 'ann/boggle.c': programs.right, 'bob/boggle.c': programs.half };

async function namesIn(key: string) {
  const zip = await openZip(bytesSource((await bucket.get(key))!.body!));
  return zip.ok ? [...zip.entries.map(({ path }) => path), ...zip.folders].sort() : zip.message;
}

/** Uploads, and gives up waiting at once. */
async function upload(run: string, students: string, options = {}) {
  const { client, denied } = await clientOf(emulator, 'TeachingAssistant');
  const { options: hear, said } = listener();
  const all = { remote: true, run, cases: folderOf(caseFiles()), timeout: 0.01, ...hear, ...options };
  const error = await client.mark(students, all).catch((thrown) => thrown);
  expect(denied).toEqual([]);
  return { code: error.code, message: error.message, said };
}

it.each([
  [{ late: true }, /--late: /],
  [{ pattern: '{student}_{file}' }, /--pattern: /],
  [{ dryRun: true }, /--dry-run: /],
  [{ runner: 'native' }, /--runner native: /],
  [{ sandbox: false }, /--no-sandbox: /],
  [{ hints: false }, /--no-hints: /],
])('refuses %j, and says why', async (options, why) => {
  expect(await upload('refused', folderOf(twoStudents), options)).toMatchObject({
    code: 'usage',
    message: expect.stringMatching(why),
  });
  expect(await keys('inbox/refused/')).toEqual([]);
});

it.each([
  ['another language', caseFiles('program: { language: python }'), twoStudents, /only C.*mark --stack/],
  ['a limit that is too high', caseFiles('limits: { cpuSeconds: 100 }'), twoStudents, /cpuSeconds is 100/],
  ['a faulty case', { ...caseFiles(), 'lap/board.txt': 'ABCD\nE?\n' }, twoStudents, /case lap cannot be used/],
  ['a faulty appeal', { ...caseFiles(), 'overrides.csv': 'student,mark,reason\nann,200,x' }, twoStudents, /0 to 100/],
  ['a download with no students', caseFiles(), { 'notes.txt': 'x' }, /no student's work/],
])('uploads nothing for %s', async (_, cases, students, why) => {
  expect((await upload('refused', folderOf(students), { cases: folderOf(cases) })).message).toMatch(why);
  expect(await keys('inbox/refused/')).toEqual([]);
});

it('refuses the embedded store, a stack that does not mark, and a run of pairs', async () => {
  const options = { remote: true, run: 'pairs', cases: folderOf(caseFiles()) };
  const students = folderOf(twoStudents);
  const embedded = await openClient({ data: join(folderOf(), 'data') });
  await expect(embedded.mark(students, options)).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringMatching(/Give --stack/),
  });
  const { client } = await clientOf(emulator, undefined, 'assignments,shared-boards,summaries');
  await expect(client.mark(students, options)).rejects.toThrow(/does not mark.*cdk deploy/);

  await putPlainly(pair('submissions/pairs/a'));
  expect((await upload('pairs', students)).code).toBe('wrong-kind-of-run');
  expect(await keys('inbox/pairs/')).toEqual([]);
});

it('needs a run and a student for one file', async () => {
  const file = join(folderOf(twoStudents), 'ann/boggle.c');
  expect(await upload('refused', file)).toMatchObject({
    code: 'usage',
    message: expect.stringMatching(/--run and --student/),
  });
});

it('uploads only what marking reads of the cases, and a folder with its title and its empty folders', async () => {
  const students = join(folderOf(), 'week 3');
  writeFiles(students, { ...twoStudents, '.git/config': 'x' });
  mkdirSync(join(students, 'cy'));
  const cases = folderOf({ ...caseFiles(), 'solution.c': programs.right, 'notes/private.txt': 'x' });
  const { code, message } = await upload('packed', students, { cases });
  expect([code, message]).toEqual(['timeout', expect.stringMatching(/not read the inbox.*the stack goes on/s)]);

  const [casesKey, downloadKey, ...others] = await keys('inbox/packed/');
  expect(others).toEqual([]);
  expect(await namesIn(casesKey)).toEqual(Object.keys(caseFiles()));
  expect(downloadKey).toMatch(/^inbox\/packed\/downloads\/[^/]+\/week 3\.zip$/);
  expect(await namesIn(downloadKey)).toEqual(['ann/boggle.c', 'bob/boggle.c', 'cy']);
});

it('takes the cases from a run that they were uploaded to', async () => {
  await putPlainly({ ...pair('submissions/source/one'), ...pair('submissions/source/two') });
  await upload('sourced', folderOf(twoStudents), { cases: undefined, casesFrom: 'source' });
  const files = ['one/board.txt', 'one/words.txt', 'two/board.txt', 'two/words.txt'];
  expect(await namesIn('inbox/sourced/cases.zip')).toEqual(['assignment.yaml', ...files]);
});

it('uploads a zip as it is, and a tar as a zip', async () => {
  const cwd = folderOf({ ...twoStudents, 'first.zip': zipOfFiles(twoStudents) });
  execFileSync('tar', ['czf', 'second.tar.gz', 'ann', 'bob'], { cwd });
  await upload('archives', join(cwd, 'first.zip'));
  await upload('archives', join(cwd, 'second.tar.gz'));
  const [first, second] = await keys('inbox/archives/downloads/');
  expect(Buffer.from((await bucket.get(first))!.body!)).toEqual(readFileSync(join(cwd, 'first.zip')));
  expect([second.split('/').at(-1), await namesIn(second)]).toEqual(['second.zip', Object.keys(twoStudents)]);
});

it('does not upload the latest download again, but does upload an earlier one, and overwrites none', async () => {
  const students = folderOf(twoStudents);
  const counts: number[] = [];
  for (const program of [programs.half, programs.half, programs.wrong, programs.half]) {
    writeFiles(students, { 'bob/boggle.c': program });
    await upload('again', students);
    counts.push((await keys('inbox/again/downloads/')).length);
  }
  expect(counts).toEqual([1, 1, 2, 3]);
});

it('warns that one file is late after the deadline, and does not hand in the same file twice', async () => {
  const file = join(folderOf(twoStudents), 'ann/boggle.c');
  const options = { student: 'ann', cases: folderOf(caseFiles('deadline: 2020-01-01T00:00:00Z')) };
  expect((await upload('one', file, options)).said('warning')).toMatch(/AFTER THE DEADLINE.*waive "late"/);
  expect((await upload('one', file, options)).said('warning')).toBe('');
  expect(await keys('inbox/one/students/')).toEqual([expect.stringMatching(/\/ann\/attempt-[^/]+\/boggle\.c$/)]);
});

const HEADER = 'student,mark,waive,adjust,deadline,reason\n';

async function appealsAfter(run: string, held: Record<string, string | Uint8Array>, given?: string) {
  await putPlainly(Object.fromEntries(Object.entries(held).map(([name, body]) => [`inbox/${run}/${name}`, body])));
  const cases = folderOf(given === undefined ? caseFiles() : { ...caseFiles(), 'overrides.csv': HEADER + given });
  const { said } = await upload(run, folderOf(twoStudents), { cases });
  return { said, lines: (await textAt(bucket, `inbox/${run}/overrides.csv`))?.replace(HEADER, '') };
}

it('keeps the appeal of a student whom the new file does not list, and says so', async () => {
  const held = {
    'overrides.csv': `${HEADER}ANN,80,,,,old\nbob,,late struct,-2.5,2027-01-01T00:00:00Z,"ill, ""very"""\n`,
  };
  const { lines, said } = await appealsAfter('kept', held, 'ann,none,,,,\n');
  expect(lines).toBe('ann,none,,,,\nbob,,late struct,-2.5,2027-01-01T00:00:00Z,"ill, ""very"""\n');
  expect(said('warning')).toMatch(/keep an override that the file no longer lists: bob\./);
});

it('moves the appeals out of a cases.zip that it replaces', async () => {
  const zip = zipOfFiles({ 'cases/overrides.csv': `${HEADER}dee,,late,,,ill\n`, 'cases/lap/words.txt': 'lap' });
  const { lines, said } = await appealsAfter('moved', { 'cases.zip': zip });
  expect([lines, said('info')]).toEqual(['dee,,late,,,ill\n', expect.stringMatching(/are now in inbox/)]);
});

it('drops a misspelt name once the file is corrected, and says so', async () => {
  const { lines, said } = await appealsAfter('typo', { 'overrides.csv': `${HEADER}anne,80,,,,x\n` }, 'ann,80,,,,x\n');
  expect([lines, said('warning')]).toEqual(['ann,80,,,,x\n', expect.stringMatching(/removed: anne\./)]);
});

it("keeps a student's appeal when their new lines contradict each other", async () => {
  const held = { 'overrides.csv': `${HEADER}ann,80,,,,old\n` };
  const { lines, said } = await appealsAfter('torn', held, 'ann,10,,,,a\nann,20,,,,b\n');
  expect([lines, said('error')]).toEqual(['ann,80,,,,old\n', expect.stringMatching(/a second mark for ann/)]);
});

it("leaves the inbox's overrides.csv alone when none is given", async () => {
  const held = { 'overrides.csv': 'Student;Mark;Reason\nann;80;old\n' };
  expect((await appealsAfter('alone', held)).lines).toBe(held['overrides.csv']);
});

it('stops waiting when its signal is aborted', async () => {
  const stop = new AbortController();
  const options = { timeout: 100, signal: stop.signal, onNotice: () => stop.abort() };
  expect((await upload('stopped', folderOf(twoStudents), options)).code).toBe('aborted');
});

it('lists a run that has only an inbox, and tells a reader why it has no marks', async () => {
  await putPlainly({ 'inbox/early/students/ann/boggle.c': programs.right });
  const { client, denied } = await clientOf(emulator, 'Reader');
  expect(await client.results()).toContainEqual({ run: 'early', graded: 0, waiting: 0, rejected: 0, failed: 0 });
  const noCases = { code: 'not-graded', message: expect.stringMatching(/no cases yet.*inbox\/early\/cases\.zip/) };
  await expect(client.marks('early')).rejects.toMatchObject(noCases);
  await expect(client.summary('early')).rejects.toMatchObject(noCases);
  await expect(client.results('early', { wait: true, timeout: 0.01 })).rejects.toThrow(/no cases yet/);
  expect(denied).toEqual([]);
});

it('makes no forbidden call for a reader of a stack that does not mark', async () => {
  await putPlainly({ 'inbox/astray/cases.zip': 'x' });
  const { client, denied } = await clientOf(emulator, 'Reader', 'assignments,shared-boards,summaries');
  await expect(client.marks('absent')).rejects.toMatchObject({ code: 'not-found' });
  await expect(client.marks('astray')).rejects.toThrow(/the stack does not mark/);
  expect(await client.results('astray')).toEqual([]);
  expect(denied).toEqual([]);
});
