// Marks 100 students by skill on 20 cases, with and without hints, each time into an empty store. Two in every five
// have a faulty program. The time of the hints is the difference. BOGGLE_BENCH_RUNNERS=native is quicker.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CASES, writeCases } from './cases.ts';
import { measureCommand, scratchFolder, target } from './measure.ts';
import { writeTypicalClass } from './students.ts';

const STUDENTS = Number(process.env.BOGGLE_BENCH_STUDENTS ?? 100);
const RUNNERS = (process.env.BOGGLE_BENCH_RUNNERS ?? 'native,wasm').split(',');

export async function run(): Promise<void> {
  const folder = scratchFolder();
  const faultyCount = writeTypicalClass(folder, STUDENTS);
  writeCases(folder, 'scheme: skills\nmendedCredit: 70\n');
  console.log(`${STUDENTS} students on ${CASES} cases, ${faultyCount} of them faulty`);

  function mark(label: string, flags: readonly string[]): number {
    const args = ['mark', 'students', '--cases', 'cases', '--data', label, '--format', 'json', '--out', 'marks.json'];
    const { seconds, megabytes } = measureCommand([...args, ...flags], folder);
    const rows: { hints: { kind: string }[] }[] = JSON.parse(readFileSync(join(folder, 'marks.json'), 'utf8'));
    const fixed = rows.filter(({ hints }) => hints.some(({ kind }) => kind === 'fix')).length;
    console.log(`${label}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB, ${fixed} with a fix`);
    return seconds;
  }

  for (const runner of RUNNERS) {
    const marking = mark(`${runner}, no hints`, ['--runner', runner, '--no-hints']);
    const withHints = mark(`${runner}, with hints`, ['--runner', runner]);
    target(`${runner}: hints / marking`, (withHints - marking) / marking, { atMost: 2 });
  }
}
