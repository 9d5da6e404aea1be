// Timing the console's pages, on a small store and on a large one. Each figure is the median of seven new servers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bin, median } from './measure.ts';

const SERVERS = 7;

/** Addresses by name, in the order in which each server is asked. The first is the first request that it gets. */
export type Pages = Readonly<Record<string, string>>;

export interface Visit {
  /** The store's folder. */
  readonly data: string;
  readonly pages: Pages;
}

/** Milliseconds for each of the pages. */
async function timeNewServer({ data, pages }: Visit): Promise<number[]> {
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', data], {
    cwd: data,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const { origin, searchParams } = new URL(String(await once(server.stdout, 'data')).trim());
    const times: number[] = [];
    for (const page of Object.values(pages)) {
      const start = performance.now();
      const answer = await fetch(`${origin}${page}${page.includes('?') ? '&' : '?'}${searchParams}`);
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

/** Prints each page's two times, and returns how many times as long the large store's first page takes. */
export async function timePages(small: Visit, large: Visit, sizeOfLarge: string): Promise<number> {
  const smallRounds: number[][] = [];
  const largeRounds: number[][] = [];
  for (let round = 0; round < SERVERS; round++) {
    smallRounds.push(await timeNewServer(small));
    largeRounds.push(await timeNewServer(large));
  }

  const timeOf = (rounds: number[][], place: number): number => median(rounds.flatMap((times) => times[place] ?? []));
  for (const [place, name] of Object.keys(large.pages).entries()) {
    const [ofLarge, ofSmall] = [largeRounds, smallRounds].map((rounds) => timeOf(rounds, place).toFixed(0));
    console.log(`${name}: ${ofLarge} ms for ${sizeOfLarge}, ${ofSmall} ms for a hundredth of them`);
  }
  return timeOf(largeRounds, 0) / timeOf(smallRounds, 0);
}
