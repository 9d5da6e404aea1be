// Marks 100 Java students by skill on 20 cases, into an empty store. BOGGLE_BENCH_STUDENTS=8 is quicker, but the cost of
// starting then spoils the ratio. Each student has the model-written answer in java/, with a class of their own so that
// no two are alike. The baseline is a serial shell loop of plain javac, and one plain java for each case.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CASES, writeCases } from './cases.ts';
import { bin, root, scratchFolder, target } from './measure.ts';
import { measureTree, type TreeUse } from './process-tree.ts';

const STUDENTS = Number(process.env.BOGGLE_BENCH_STUDENTS ?? 100);

const SHELL_LOOP = `for student in students/*; do
  javac -d classes "$student/Boggle.java" || exit 1
  for case in cases/*/; do (cd "$case" && java -cp ../../classes Boggle | diff - expected.txt) || exit 1; done
done`;

const describe = ({ seconds, cpuSeconds, megabytes }: TreeUse): string =>
  `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`;

export async function run(): Promise<void> {
  const folder = scratchFolder();
  writeStudents(folder);
  writeCases(folder, 'scheme: skills\nprogram: { language: java }\n');
  mkdirSync(join(folder, 'classes'));
  console.log(`${STUDENTS} students on ${CASES} cases`);

  const loop = await measureTree('bash', ['-c', SHELL_LOOP], folder);
  console.log(`shell loop: ${describe(loop)}`);
  const args = [
    bin,
    'mark',
    'students',
    '--cases',
    'cases',
    '--data',
    'data',
    '--format',
    'json',
    '--out',
    'marks.json',
  ];
  const marking = await measureTree(process.execPath, args, folder);
  console.log(`mark: ${describe(marking)}`);

  const rows: { earned: number }[] = JSON.parse(readFileSync(join(folder, 'marks.json'), 'utf8'));
  target('students who earn 100', rows.filter(({ earned }) => earned === 100).length, { atLeast: STUDENTS });
  target('mark / shell loop', marking.seconds / loop.seconds, { atMost: 0.5 });
  target('MB, for all its processes at once', marking.megabytes, { atMost: 2000 });
}

function writeStudents(folder: string): void {
  const answer = readFileSync(join(root, 'bench/java/Boggle.java'), 'utf8');
  for (let index = 0; index < STUDENTS; index++) {
    mkdirSync(join(folder, 'students', `s${index}`), { recursive: true });
    writeFileSync(join(folder, 'students', `s${index}`, 'Boggle.java'), `${answer}\nclass Student${index} {}\n`);
  }
}
