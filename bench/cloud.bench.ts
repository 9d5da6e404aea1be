// 300 students are marked by skill on 20 cases, with hints, by the Lambdas' own bundles on the emulator. Every request
// and every second of a function is counted and priced. The sources are the model-written programs of test/programs:
// two in five have a fault. BOGGLE_BENCH_STUDENTS=20 is quicker.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { clientConfigFor } from '../emulator/local-aws.ts';
import { CASES, writeCases } from './cases.ts';
import { scratchFolder, target } from './measure.ts';
import { meteredStack, priceOf } from './metered-stack.ts';
import { writeTypicalClass } from './students.ts';

const STUDENTS = Number(process.env.BOGGLE_BENCH_STUDENTS ?? 300);

export async function run(): Promise<void> {
  const folder = scratchFolder();
  writeTypicalClass(folder, STUDENTS);
  writeCases(folder, 'scheme: skills\nmendedCredit: 70\n');
  for (const name of ['cases', 'students']) execFileSync('zip', ['-qr', `${name}.zip`, name], { cwd: folder });

  const { emulator, requests, overhead, seconds } = await meteredStack({ marking: true });
  const s3 = new S3Client(clientConfigFor(emulator.servers.endpoint));
  const Bucket = emulator.environment.BUCKET_NAME;
  const drop = (name: string, Key: string): Promise<unknown> =>
    s3.send(new PutObjectCommand({ Bucket, Key, Body: readFileSync(join(folder, name)) }));

  const start = performance.now();
  await drop('cases.zip', 'inbox/exam/cases.zip');
  await drop('students.zip', 'inbox/exam/downloads/students.zip');
  await emulator.untilQuiet();
  const minutes = (performance.now() - start) / 60_000;
  const { Body } = await s3.send(new GetObjectCommand({ Bucket, Key: 'handback/exam/marks.json' }));
  const marks: { mark: number | null }[] = JSON.parse((await Body?.transformToString()) ?? '');
  s3.destroy();
  await emulator.stop();
  const marked = marks.filter(({ mark }) => mark !== null).length;
  if (marked !== STUDENTS) throw new Error(`The stack marked ${marked} students.`);

  console.log(`${STUDENTS} students on ${CASES} cases: ${minutes.toFixed(1)} minutes on this machine`);
  for (const [item, count] of Object.entries({ ...requests, ...overhead })) {
    console.log(`  ${item}: ${count.toFixed(0)}, $${(priceOf({ [item]: count }) / 1e6).toFixed(4)}`);
  }
  for (const [lambda, time] of Object.entries(seconds)) console.log(`  ${lambda} ran for ${time.toFixed(0)} s`);
  const dollars = (priceOf(requests) + priceOf(overhead)) / 1e6;
  target('dollars for 300 students', (dollars * 300) / STUDENTS, { atMost: 1 });
}
