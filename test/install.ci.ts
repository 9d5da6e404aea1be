import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { browserOf } from './console/runs/as-a-browser.ts';
import { serve } from './console/serve.ts';
import { folderOf, root, writeFiles } from './support/command.ts';
import { pair, report } from './support/exam.ts';

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const compile = (cwd: string, ...args: string[]) =>
  run(cwd, join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', ...args);

const commandIn = (cwd: string, ...args: string[]) => run(cwd, join(cwd, 'node_modules/.bin/boggle-grader'), ...args);

// Installing is slow, so the tests of one install share it.
const scratch = mkdtempSync(join(tmpdir(), 'boggle-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function copyOfCheckout() {
  const copy = mkdtempSync(join(scratch, 'checkout-'));
  const files = run(root, 'git', 'ls-files', '-z').split('\0').filter(Boolean);
  for (const file of files) cpSync(join(root, file), join(copy, file));
  return copy;
}

let tarball: string;
beforeAll(() => {
  // Packing rebuilds dist/, which other tests are using.
  const copy = copyOfCheckout();
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
  tarball = join(copy, run(copy, 'npm', 'pack', '--silent').trim());
});

function install(source: string, ...flags: string[]) {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  writeFiles(cwd, { 'package.json': '{"type":"module"}', ...pair('exam') });
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...flags, source);
  return cwd;
}

// With nothing on the PATH there is no gcc and no bubblewrap.
const withoutTools = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, args, { cwd, env: { PATH: '' }, encoding: 'utf8', timeout: 300_000 });

const samples = 'node_modules/boggle-grader/samples';
const markSamples = [
  'node_modules/boggle-grader/dist/bin.cjs',
  ...['mark', `${samples}/class`, '--cases', `${samples}/class-cases`, '--format', 'json'],
];

const silentScript = `import { GraderError, openClient, type StudentMark } from 'boggle-grader/client';
  const client = await openClient({ data: 'quiet' });
  const rows = await client.grade('${samples}/exam');
  const marks: StudentMark[] = await client.mark('${samples}/class', { cases: '${samples}/class-cases' });
  const error = await client.marks('absent').catch((thrown: unknown) => thrown);
  await client.close();
  // @ts-expect-error Marking needs cases.
  export const unused = () => client.mark('class', {});
  if (rows[0]?.score !== 12) throw new Error('The score is wrong.');
  if (marks.find(({ student }) => student === 'trailing-spaces')?.mark !== 90) throw new Error('The mark is wrong.');
  if (!(error instanceof GraderError) || error.code !== 'not-found') throw new Error('The error is wrong.');`;

function linkCdk(cwd: string) {
  for (const peer of ['aws-cdk-lib', 'constructs']) {
    symlinkSync(join(root, 'node_modules', peer), join(cwd, 'node_modules', peer));
  }
}

const markingApp = `import { App, Stack } from 'aws-cdk-lib';
  import { BoggleGrader } from 'boggle-grader/cdk';
  const app = new App({ outdir: 'marks.out' });
  new BoggleGrader(new Stack(app, 'Mine'), 'Grader', { marking: true });
  app.synth();`;

describe.each([
  ['npm pack', () => tarball],
  ['a git URL', () => `git+${pathToFileURL(root)}`],
])('installed from %s', (origin, source) => {
  let cwd: string;
  beforeAll(() => {
    cwd = install(source());
  });

  it('has the command and the engine, without CDK or the emulators', () => {
    expect(commandIn(cwd, 'check', 'exam')).toBe(report);
    expect(commandIn(cwd, 'grade', 'exam')).toMatch(/\. +graded +12 /);
    writeFiles(cwd, {
      'use.ts': `import { check, readBoard, readWords } from 'boggle-grader';
        console.log(String(check(readBoard('AB\\nCD'), readWords('cab')).totals.score));`,
    });
    expect(compile(cwd, 'use.ts')).toBe('');
    expect(run(cwd, 'node', 'use.js')).toBe('1\n');
    const installed = readdirSync(join(cwd, 'node_modules'), { recursive: true, encoding: 'utf8' });
    expect(installed.filter((path) => /aws-cdk|constructs|cdk-nag|fauxqs|dynalite|emulator/.test(path))).toEqual([]);
  });

  it('has a client with which a script type-checks, grades, marks, prints nothing and ends by itself', () => {
    writeFiles(cwd, { 'silent.ts': silentScript });
    expect(compile(cwd, 'silent.ts')).toBe('');
    const ended = spawnSync(process.execPath, ['silent.js'], { cwd, encoding: 'utf8', timeout: 300_000 });
    expect(ended).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  if (origin !== 'npm pack') return;

  it("runs the manual's example of the client", () => {
    const [, example] = readFileSync(join(root, 'docs/client.md'), 'utf8').match(/```ts\n(.*?)```/s)!;
    writeFiles(cwd, { 'example.ts': example });
    expect(compile(cwd, 'example.ts')).toBe('');
    expect(run(cwd, 'node', 'example.js')).toMatch(/12.*right-answer\W+100/s);
  });

  it("carries no clang itself, and gives a CDK app that marks the runner's bundle with it", () => {
    const own = readdirSync(join(cwd, 'node_modules/boggle-grader'), { recursive: true, encoding: 'utf8' });
    expect(own.filter((path) => /llvm\.core|llvm-resources/.test(path))).toEqual([]);
    linkCdk(cwd);
    writeFiles(cwd, { 'marks.js': markingApp });
    run(cwd, 'node', 'marks.js');
    expect(readdirSync(join(cwd, 'marks.out'), { recursive: true })).toEqual(
      expect.arrayContaining(
        [/runner\.mjs$/, /llvm\.core\.wasm$/, /piscina.dist.worker\.js$/].map((name) => expect.stringMatching(name)),
      ),
    );
  });

  it('serves the console with its own assets, and does its long work', async () => {
    const bin = join(cwd, 'node_modules/boggle-grader/dist/bin.cjs');
    const { markup, text, upload, submit, ended } = browserOf(await serve(folderOf(), { bin }));
    expect(await markup('/console.js')).toContain('htmx');
    expect(await markup('/console.css')).toContain('prefers-color-scheme');
    const choices = { kind: 'pairs', run: 'dropped', upload: await upload('pairs.zip', pair('exam')) };
    expect(await ended(await submit('/upload/start', choices))).toContain('Done');
    expect(await text('/pairs', { run: 'dropped' })).toMatch(/graded 12 /);
  });

  it('marks the sample class with nothing on the PATH', () => {
    const { stdout, stderr } = withoutTools(cwd, ...markSamples, '--run', 'bare');
    expect(stderr).toContain('wasm runner');
    const marks = Object.fromEntries(JSON.parse(stdout).map(({ student, mark }) => [student, mark]));
    expect(marks).toMatchObject({ 'right-answer': 100, 'trailing-spaces': 90, 'uses-a-struct': 0 });
  });
});

describe('installed without optional packages', () => {
  let cwd: string;
  beforeAll(() => {
    cwd = install(tarball, '--omit=optional');
  });

  it('grades, and says how to get clang for marking', () => {
    expect(existsSync(join(cwd, 'node_modules/@yowasp/clang'))).toBe(false);
    expect(commandIn(cwd, 'grade', 'exam')).toMatch(/\. +graded +12 /);
    expect(withoutTools(cwd, ...markSamples)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/npm install .*@yowasp\/clang/),
    });
  });

  it("gives another CDK app the construct, with the Lambdas' bundle and its types", () => {
    linkCdk(cwd);
    writeFiles(cwd, {
      'app.ts': `import { App, Stack } from 'aws-cdk-lib';
        import { readBoard } from 'boggle-grader';
        import { BoggleGrader } from 'boggle-grader/cdk';
        const app = new App({ outdir: 'out' });
        new BoggleGrader(new Stack(app, 'Mine'), 'Grader', { maxConcurrency: 3 });
        // @ts-expect-error A number is no board.
        export const unused = () => readBoard(1);
        app.synth();`,
    });
    compile(cwd, '--skipLibCheck', 'app.ts');
    run(cwd, 'node', 'app.js');
    expect(readdirSync(join(cwd, 'out'), { recursive: true })).toContainEqual(
      expect.stringMatching(/^asset.*grade\.mjs$/),
    );

    writeFiles(cwd, { 'marks.js': markingApp });
    expect(() => run(cwd, 'node', 'marks.js')).toThrow(/npm install .*@yowasp\/clang@\d.*or turn marking off/);
  });
});

it('passes npm ci on a system that libsql has no binary for, where only the embedded store fails', () => {
  // npm takes from the lock file which systems a package is for.
  const cwd = copyOfCheckout();
  const lock = JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8'));
  for (const path of Object.keys(lock.packages).filter((each) => /\/(libsql$|@libsql\/)/.test(each))) {
    lock.packages[path].cpu = [`!${process.arch}`];
  }
  writeFiles(cwd, { 'package-lock.json': JSON.stringify(lock) });
  run(cwd, 'npm', 'ci', '--no-audit', '--no-fund', '--prefer-offline');
  expect(existsSync(join(cwd, 'node_modules/libsql'))).toBe(false);

  expect(withoutTools(cwd, 'dist/bin.cjs', 'check', 'samples/exam').stdout).toBe(report);
  expect(withoutTools(cwd, 'dist/bin.cjs', 'grade', 'samples/exam')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: The embedded store needs SQLite.*--stack/s),
  });
});
