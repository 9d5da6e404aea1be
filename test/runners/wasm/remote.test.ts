// Both sides of an invocation, around workers that stand in for the compiler and the sandbox.
import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { defaultLimits, limitsWith } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { runnerAssets } from '../../../client/assets.ts';
import { examSetup } from '../../../marking/runner.ts';
import { answerRequest } from '../../../runners/wasm/remote/answer-request.ts';
import { pack, unpack } from '../../../runners/wasm/remote/pack.ts';
import { remoteRunner } from '../../../runners/wasm/remote/remote-runner.ts';
import { whyNotInTheCloud } from '../../../runners/wasm/remote/why-not-in-the-cloud.ts';

const MiB = 1_048_576;
const program = new Uint8Array([1, 2, 3]);
const pairsOf = (...lists: string[]) => lists.map((words) => ({ board: 'AB\nCD\n', words }));
const attemptFor = (printed: Uint8Array) => ({ printed, ending: { kind: 'exited', code: 0 } });
const echo = ({ pairs }) => pairs.map(({ words }) => attemptFor(Buffer.from(words[0])));
const firstLetters = (attempts) => attempts.map(({ printed }) => String.fromCharCode(printed[0])).join('');

async function start(tasks: object = {}) {
  const all = { clangVersion: () => 'clang 1', compile: () => ({ log: '', output: program }), execute: echo, ...tasks };
  const workers = { call: async (name: string, input: unknown) => all[name](input) };
  const seen = { requests: [] as string[], largest: 0, inFlight: 0, mostInFlight: 0 };
  const runner = await remoteRunner(runnerAssets(), examSetup, async (request) => {
    seen.requests.push(request);
    seen.mostInFlight = Math.max(seen.mostInFlight, ++seen.inFlight);
    await setImmediate();
    seen.inFlight--;
    const answer = JSON.stringify(await answerRequest(workers, JSON.parse(request)));
    seen.largest = Math.max(seen.largest, request.length, answer.length);
    return answer;
  });
  seen.requests.length = 0;
  return { runner, seen };
}

describe('the remote runner', () => {
  it('packs files under any name, and any text', () => {
    const names = ['__proto__', 'bytes', 'list', 'fields', 'é\n.c'];
    const files = Object.fromEntries(names.map((name, index) => [name, new Uint8Array([10, index, 255])]));
    const value = { files, empty: new Uint8Array(), rest: ['\ud800\n', 0.5, true, null] };
    const back = unpack(pack(value));
    expect(back).toEqual(value);
    expect(Object.keys(back.files)).toHaveLength(5);
  });

  it('sends the same bytes for the same task, whatever the order of its fields', async () => {
    const [one, other] = [await start(), await start()];
    await one.runner.run(program, [{ board: 'A', words: 'a' }], defaultLimits);
    const reversed = Object.fromEntries(Object.entries(defaultLimits).reverse());
    await other.runner.run(Buffer.from(program), [{ stdin: undefined, words: 'a', board: 'A' }], reversed);
    await other.runner.run(program, [{ board: 'A', words: 'b' }], defaultLimits);
    expect(other.seen.requests.map((request) => request === one.seen.requests[0])).toEqual([true, false]);
  });

  it('has one request in flight at a time, and sends none once it is closed', async () => {
    const { runner, seen } = await start();
    const runThree = () => Promise.all([...'abc'].map((words) => runner.run(program, pairsOf(words), defaultLimits)));
    await runThree();
    expect([seen.requests.length, seen.mostInFlight]).toEqual([3, 1]);
    const cutShort = runThree();
    await runner.close();
    await expect(cutShort).rejects.toMatchObject({ code: 'aborted' });
    expect(seen.requests).toHaveLength(3);
  });

  it('asks for the rest where the function stops early', async () => {
    const { runner, seen } = await start({ execute: ({ pairs }) => echo({ pairs: pairs.slice(0, 2) }) });
    expect(firstLetters(await runner.run(program, pairsOf(...'abcde'), defaultLimits))).toBe('abcde');
    expect(seen.requests).toHaveLength(3);
  });

  it('splits cases that one request cannot carry, and outputs that one answer cannot', async () => {
    const noise = randomBytes(2.5 * MiB);
    const { runner, seen } = await start({
      execute: ({ pairs }) => pairs.map(({ words }) => attemptFor(Buffer.concat([Buffer.from(words[0]), noise]))),
    });
    const pairs = pairsOf(...[...'abc'].map((letter) => letter + randomBytes(2 * MiB).toString('base64')));
    expect(firstLetters(await runner.run(program, pairs, defaultLimits))).toBe('abc');
    expect(seen.largest).toBeLessThanOrEqual(6 * MiB);
  });

  it('says what is too large where it cannot be split', async () => {
    const noise = randomBytes(5 * MiB);
    const { runner, seen } = await start({ compile: () => ({ log: '', output: noise }) });
    await expect(runner.run(noise, pairsOf('a', 'b'), defaultLimits)).rejects.toThrow(
      /^The program, with one case.* is too large.* 6\.7 MiB.* 6\.0 MiB.*mark --stack/,
    );
    const hugeSource = { 'boggle.c': Buffer.from(`/* ${noise.toString('base64')} */`) };
    await expect(runner.compile(hugeSource, [])).rejects.toThrow(/^The source is too large/);
    expect(seen.requests).toEqual([]);
    await expect(runner.compile({ 'boggle.c': Buffer.from('int main;') }, [])).rejects.toThrow(
      /^The compiler's output is too large/,
    );
  });

  it('passes on the very error that the caller throws', async () => {
    const error = new Error('Out of time.');
    const fail = () => Promise.reject(error);
    const { runner } = await start({ compile: fail, execute: fail });
    const files = { 'boggle.c': Buffer.from('struct cell { int row; };') };
    await expect(runner.compile(files, [])).rejects.toBe(error);
    await expect(runner.findViolations(files, [])).rejects.toBe(error);
    await expect(runner.run(program, pairsOf('a'), defaultLimits)).rejects.toBe(error);
  });

  it('gives no answer to keep where its worker has stalled', async () => {
    const stalled = { call: async () => undefined };
    await expect(answerRequest(stalled, { task: 'clangVersion', seconds: 1 })).rejects.toThrow('stopped answering');
  });

  it('blames the source where the compiler runs out of time, but not a program where its worker does', async () => {
    const isSlow = ({ files }) => Buffer.from(files['boggle.c']).includes('slow');
    const { runner } = await start({
      compile: (request) => (isSlow(request) ? undefined : { log: '', output: program }),
      execute: () => undefined,
    });
    expect(await runner.compile({ 'boggle.c': Buffer.from('int slow;') }, [])).toMatchObject({
      ok: false,
      passedLimit: true,
    });
    await expect(runner.run(program, pairsOf('a'), defaultLimits)).rejects.toThrow('stopped answering');
  });
});

describe('what the cloud refuses', () => {
  const withDictionary = resolveCourse({ game: { dictionary: 'dictionary.txt' } });

  it("takes the exam's limits, and the larger ones of a course with a dictionary", () => {
    expect(whyNotInTheCloud(examSetup, defaultLimits)).toBeUndefined();
    const setup = { course: withDictionary, dictionary: 'lap\n'.repeat(2 * MiB) };
    expect(whyNotInTheCloud(setup, limitsWith({}, withDictionary))).toBeUndefined();
  });

  it.each([
    ['cpp', 'C++'],
    ['java', 'Java'],
    ['python', 'Python'],
  ])('sends a class in %s to a machine', async (language, name) => {
    const setup = { course: resolveCourse({ program: { language } }) };
    const refusal = `The stack runs only C, and this assignment is in ${name}. To mark this class, run mark --stack from a machine.`;
    expect(whyNotInTheCloud(setup, defaultLimits)).toBe(refusal);
    await expect(remoteRunner(runnerAssets(), setup, () => expect.unreachable())).rejects.toThrow(refusal);
  });

  it('names every limit that one invocation cannot hold', () => {
    const most = { ...defaultLimits, cpuSeconds: 30, memoryMiB: 1024, outputKiB: 4096 };
    expect(whyNotInTheCloud(examSetup, most)).toBeUndefined();
    expect(whyNotInTheCloud(examSetup, { ...most, cpuSeconds: 31, memoryMiB: 1025, outputKiB: 4097 })).toMatch(
      /cpuSeconds is 31.* 30\..*memoryMiB is 1025.* 1024\..*outputKiB is 4097.* 4096\..*mark --stack/,
    );
  });

  it.each([
    ['a dictionary', (text: string) => ({ course: withDictionary, dictionary: text })],
    ['provided data', (base64: string) => ({ ...examSetup, provided: [{ file: 'data.bin', source: '', base64 }] })],
    ['a provided header', (source: string) => ({ ...examSetup, provided: [{ file: 'table.h', source }] })],
  ])('refuses %s that is too large to send', (_what, setupWith) => {
    const setup = setupWith(randomBytes(3.2 * MiB).toString('base64'));
    expect(whyNotInTheCloud(setup, defaultLimits)).toMatch(/provided files take 4\.3 MiB.* 4\.0 MiB.*mark --stack/);
  });
});
