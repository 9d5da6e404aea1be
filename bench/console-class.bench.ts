// The console's pages of a class of 1,000 students, against those of a class of 10, each just as `mark` stored it.
// The first page is the first request that a new server gets. Each figure is the median of seven servers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { writeCases } from './cases.ts';
import { markLargeClass } from './large-class.ts';
import { bin, median, scratchFolder, target } from './measure.ts';

const STUDENTS = Number(process.env.BOGGLE_BENCH_STUDENTS ?? 1000);
const SERVERS = 7;

/** In the order in which each server is asked. */
const pages = {
  'first page': '/students?run=exam',
  'first page again': '/students?run=exam',
  'sorted by mark': '/students?run=exam&sort=mark',
  'one student': '/student?run=exam&student=s1',
  'the next student': '/student?run=exam&student=s2',
  overview: '/overview?run=exam',
};

/** Milliseconds for each of the pages. */
async function timeNewServer(data: string): Promise<number[]> {
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', data], {
    cwd: data,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const { origin, searchParams } = new URL(String(await once(server.stdout, 'data')).trim());
    const times: number[] = [];
    for (const page of Object.values(pages)) {
      const start = performance.now();
      const answer = await fetch(`${origin}${page}&${searchParams}`);
      const text = await answer.text();
      times.push(performance.now() - start);
      if (!answer.ok) throw new Error(`${page}: ${text}`);
    }
    return times;
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

export async function run(): Promise<void> {
  const folder = scratchFolder();
  writeCases(folder, 'scheme: skills\n');
  const smallStore = await markLargeClass(Math.ceil(STUDENTS / 100), join(folder, 'cases'));
  const largeStore = await markLargeClass(STUDENTS, join(folder, 'cases'));

  const small: number[][] = [];
  const large: number[][] = [];
  for (let round = 0; round < SERVERS; round++) {
    small.push(await timeNewServer(smallStore));
    large.push(await timeNewServer(largeStore));
  }

  const timeOf = (rounds: number[][], place: number): number => median(rounds.flatMap((times) => times[place] ?? []));
  for (const [place, name] of Object.keys(pages).entries()) {
    const [ofLarge, ofSmall] = [large, small].map((rounds) => timeOf(rounds, place).toFixed(0));
    console.log(`${name}: ${ofLarge} ms for ${STUDENTS} students, ${ofSmall} ms for a hundredth of them`);
  }
  target("the first page, times the small class's", timeOf(large, 0) / timeOf(small, 0), { atMost: 3 });
}
