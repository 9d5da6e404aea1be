// Marks 300 distinct sources by skill on 20 cases, each time into an empty store. BOGGLE_BENCH_STUDENTS=20 is quicker.
// The sources are the model-written programs of test/programs in turn, each with a declaration of its own so that no
// two are alike. The one that never ends and the one that prints for ever are left out: the bare loop has no limits.
// The baseline is a serial shell loop of gcc, run and diff. "Busy" adds a spinning process for every core.
// Diagnosis is timed by itself, start-up included, on what the same programs printed, and set against the rest of mark.
// A class of 60 is also marked as `generate` sets it up, before and after three of its programs are made endless.

import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { starterAssignment } from '../assignment/starter-file.ts';
import { asFolder } from '../client/disk/folder.ts';
import { reporterFor } from '../client/reporter.ts';
import { diagnoser } from '../marking/diagnosis/diagnose.ts';
import { readCases } from '../pipeline/exam/cases/read-cases.ts';
import { inputKey } from '../pipeline/keys.ts';
import { openEmbeddedStore } from '../stores/embedded/embedded-store.ts';
import { CASES, writeCases } from './cases.ts';
import { measureCommand, scratchFolder, secondsOf, target } from './measure.ts';
import { endingPrograms, makeThreeEndless, writeStudents } from './students.ts';

const STUDENTS = Number(process.env.BOGGLE_BENCH_STUDENTS ?? 300);

const SMALL_CLASS = 60;

const SHELL_LOOP = `for student in students/*; do
  gcc -std=gnu17 -w "$student/boggle.c" -o program -lm || exit 1
  for case in cases/*/; do (cd "$case" && ../../program | diff - expected.txt); done
done >/dev/null 2>&1; exit 0`;

export async function run(): Promise<void> {
  const folder = scratchFolder();
  writeStudents(folder, STUDENTS, (index) => endingPrograms[index % endingPrograms.length]);
  writeCases(folder, 'scheme: skills\n');

  function mark(label: string, data: string, runner: string): { seconds: number; marks: string[] } {
    const args = ['mark', 'students', '--cases', 'cases', '--no-hints', '--runner', runner, '--data', data];
    const { seconds, megabytes } = measureCommand([...args, '--format', 'json', '--out', 'marks.json'], folder);
    console.log(`${label}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
    const rows: { mark: number; diagnoses: { id: string }[] }[] = JSON.parse(
      readFileSync(join(folder, 'marks.json'), 'utf8'),
    );
    if (rows.length !== STUDENTS) throw new Error(`${label} marked ${rows.length} students.`);
    return { seconds, marks: rows.map((row) => `${row.mark} ${row.diagnoses.map(({ id }) => id)}`) };
  }

  const loop = secondsOf('bash', ['-c', SHELL_LOOP], folder);
  console.log(`${STUDENTS} students on ${CASES} cases\nshell loop: ${loop.toFixed(1)} s`);
  const native = mark('native', 'native', 'native');
  const differing = (other: { marks: string[] }): number =>
    other.marks.filter((each, i) => each !== native.marks[i]).length;
  mark('native again, nothing changed', 'native', 'native');
  target('mark / shell loop', native.seconds / loop, { atMost: 0.5 });

  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', `const parent = process.ppid; for (;;) process.kill(parent, 0);`], {
      stdio: 'ignore',
    }),
  );
  try {
    target('marks that differ with every core busy', differing(mark('native, busy', 'busy', 'native')), { atMost: 0 });
  } finally {
    for (const spinner of spinners) spinner.kill();
  }

  const diagnosing = await secondsToDiagnose(folder);
  console.log(`diagnosis: ${diagnosing.toFixed(2)} s`);
  target('diagnosis / the rest of mark', diagnosing / (native.seconds - diagnosing), { atMost: 0.2 });

  const wasm = mark('wasm', 'wasm', 'wasm');
  console.log(`students whose mark or diagnosis differs between the runners: ${differing(wasm)}`);
  target('wasm / native', wasm.seconds / native.seconds, { atMost: 5 });

  measureEndless();
}

function measureEndless(): void {
  const folder = scratchFolder();
  writeStudents(folder, SMALL_CLASS, (index) => endingPrograms[index % endingPrograms.length]);
  writeCases(folder, starterAssignment([]));

  function mark(label: string, flags: readonly string[]): number {
    const args = ['mark', 'students', '--cases', 'cases', '--runner', 'native', '--data', scratchFolder(), ...flags];
    const { seconds } = measureCommand(args, folder);
    console.log(`${SMALL_CLASS} students, ${label}: ${seconds.toFixed(1)} s`);
    return seconds;
  }

  const withoutHints = mark('no hints', ['--no-hints']);
  const withHints = mark('with hints', []);
  makeThreeEndless(folder, SMALL_CLASS);
  target('three endless / none, no hints', mark('three endless, no hints', ['--no-hints']) / withoutHints, {
    atMost: 3,
  });
  target('three endless / none, with hints', mark('three endless, with hints', []) / withHints, { atMost: 3 });
}

async function secondsToDiagnose(folder: string): Promise<number> {
  const cases = await readCases(asFolder(join(folder, 'cases')), reporterFor({}));
  const store = await openEmbeddedStore(join(folder, 'native'));
  const stored = async (path: string, file: 'output.txt' | 'ending.json'): Promise<Buffer> =>
    Buffer.from((await store.bucket.get(inputKey({ run: 'students', path }, file)))?.body ?? []);
  const attemptAt = async (path: string) => ({
    printed: await stored(path, 'output.txt'),
    ending: JSON.parse(String(await stored(path, 'ending.json'))),
  });
  const attemptsOf = (student: string) => Promise.all(cases.map(({ name }) => attemptAt(`${student}/${name}`)));
  const students = await Promise.all(readdirSync(join(folder, 'students')).map(attemptsOf));
  store.close();

  const start = performance.now();
  const diagnose = diagnoser(cases);
  for (const attempts of students) diagnose(attempts);
  return (performance.now() - start) / 1000;
}
