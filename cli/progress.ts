export interface Progress {
  advance(count?: number): void;
  end(): void;
}

const WIDTH = 24;

/** A bar on a terminal; in a log, a line every ten seconds. */
export function showProgress(label: string, total: number): Progress {
  const { stderr } = process;
  const interval = stderr.isTTY ? 80 : 10_000;
  let done = 0;
  let shownAt = stderr.isTTY ? 0 : Date.now();

  function advance(count = 1): void {
    done += count;
    if (total === 0 || Date.now() - shownAt < interval) return;
    shownAt = Date.now();
    const filled = Math.min(WIDTH, Math.floor((WIDTH * done) / total));
    const bar = '#'.repeat(filled).padEnd(WIDTH, '-');
    stderr.write(stderr.isTTY ? `\r\x1b[K${label} [${bar}] ${done}/${total}` : `${label} ${done}/${total}\n`);
  }

  advance(0);
  return { advance, end: () => void (stderr.isTTY && stderr.write('\r\x1b[K')) };
}
