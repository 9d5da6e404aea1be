// A class that a plain S3 client drops in the bucket, marked by the Lambdas' own bundles.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { callOf } from '../../emulator/call-of.ts';
import { startEmulator } from '../../emulator/emulator.ts';
import { cases, program, right, sampleClass } from '../support/class.ts';
import { boggleGrader, folderOf, root } from '../support/command.ts';
import { collect } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';

const sampleCases = join(root, 'samples/class-cases');

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

async function stackWith(options = {}, mark = {}) {
  const consumers = { grade: { windowSeconds: 0 }, bulk: { delaySeconds: 1 }, mark };
  const emulator = await startEmulator({ marking: true, retrySeconds: 1, consumers, ...options });
  onTestFinished(() => emulator.stop());
  const wire = wireTo(emulator.servers.endpoint, emulator.environment);
  async function drop(files: Record<string, string | Uint8Array>) {
    for (const [name, body] of Object.entries(files)) await wire.putPlainly({ [`inbox/exam/${name}`]: body });
    await emulator.untilQuiet();
  }
  const handedBack = async (name: string) =>
    Buffer.from((await wire.bucket.get(`handback/exam/${name}`)).body).toString();
  return { emulator, wire, drop, handedBack, students: async () => JSON.parse(await handedBack('marks.json')) };
}

describe('the sample class', () => {
  let onLaptop: Record<string, string> | undefined;
  async function markOnLaptop() {
    const cwd = folderOf();
    const marking = ['mark', sampleClass, '--cases', sampleCases, '--run', 'exam', '--runner', 'wasm'];
    await boggleGrader([...marking, '--feedback', 'out/feedback', '--format', 'json', '--out', 'out/marks.json'], {
      cwd,
    });
    await boggleGrader(['marks', 'exam', '--format', 'csv', '--out', 'out/marks.csv'], { cwd });
    await boggleGrader(['marks', 'exam', '--format', 'html', '--out', 'out/class.html'], { cwd });
    return Object.fromEntries(Object.entries(filesIn(join(cwd, 'out'))).map(([name, body]) => [name, String(body)]));
  }
  const casesZip = { 'cases.zip': zipOfFiles(filesIn(sampleCases)) };
  const download = { 'downloads/class.zip': zipOfFiles(filesIn(sampleClass)) };

  it.each([
    ['cases', casesZip, download],
    ['download', download, casesZip],
  ])("gets the laptop's marks, hints and pages, with the %s first", async (_, first, second) => {
    const { wire, drop, handedBack } = await stackWith();
    await drop(first);
    expect(await wire.bucket.head('summaries/exam.json')).toBeUndefined();
    await drop(second);

    onLaptop ??= await markOnLaptop();
    const laptop = onLaptop;
    expect(Object.keys(laptop)).toHaveLength(3 + readdirSync(sampleClass).length);
    for (const [name, text] of Object.entries(laptop)) expect(await handedBack(name), name).toBe(text);
    expect(JSON.parse(laptop['marks.json']).flatMap(({ hints }) => hints)).not.toEqual([]);
    expect((await collect(wire.table.query('exam'))).every(({ path }) => path.includes('/'))).toBe(true);
  });
});

it('makes an error of a student who kills the runner, through a dead letter, and marks the rest', async () => {
  const deadLetters: number[] = [];
  const onInvoked = (lambda, messages) => lambda === 'dead-letter' && deadLetters.push(messages);
  const { emulator, drop, students } = await stackWith({ onInvoked }, { deliveries: 2 });
  await drop({ 'cases.zip': zipOfFiles(cases), 'students/ann/boggle.c': right });

  emulator.servers.intercept = async (request, response, pass) => {
    if (callOf(request).action !== 'lambda:InvokeFunction') return pass();
    await buffer(request);
    response.writeHead(200, { 'x-amz-function-error': 'Unhandled' }).end('{"errorMessage":"Runtime.OutOfMemory"}');
  };
  await drop({ 'students/bob/boggle.c': program('trailing-spaces') });
  expect(await students()).toMatchObject([
    { student: 'ann', mark: 100 },
    { student: 'bob', status: 'error', mark: null, message: expect.stringContaining('Every try') },
  ]);
  // The alarm is on the number of dead letters that are received.
  expect(deadLetters).toEqual([1]);

  emulator.servers.intercept = undefined;
  await drop({ 'cases.zip': zipOfFiles(cases) });
  expect(await students()).toMatchObject([{ mark: 100 }, { mark: 90 }]);
});

it('says at once that the flags are at fault, and raises no alarm', async () => {
  const invoked = new Set();
  const { drop, students } = await stackWith({ onInvoked: (lambda) => invoked.add(lambda) });
  const withFlags = { ...cases, 'cases/assignment.yaml': 'flags: [-fno-such-flag]\n' };
  await drop({ 'cases.zip': zipOfFiles(withFlags), 'students/ann/boggle.c': right });
  expect(await students()).toMatchObject([{ status: 'error', message: expect.stringContaining('-fno-such-flag') }]);
  expect(invoked).not.toContain('dead-letter');
});
