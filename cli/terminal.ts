// Results go to standard output. Progress, warnings and errors go to standard error.
import { once } from 'node:events';
import { pacedProgress } from '../client/paced-progress.ts';
import { type Progress, type Reporter, type Reporting, reporterFor } from '../client/reporter.ts';
import { type Chunk, type Chunks, forTerminal } from '../views/for-terminal.ts';
import { formatNotice, type Notice } from '../views/notice.ts';

const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 24;
const BAR_EVERY_MS = 80;
const LOG_EVERY_MS = 10_000;

/** The one place where a command's operations are heard. Any error among their notices makes it exit with 1. */
export class Terminal {
  /** For the client's methods. */
  readonly reporting: Reporting = {
    onNotice: (notice) => this.#hear(notice),
    onProgress: (progress) => (process.stderr.isTTY ? this.#bar.report(progress) : this.#logProgress(progress)),
  };
  /** For the operations that use no store. */
  readonly reporter: Reporter = reporterFor(this.reporting);

  readonly #closing: Notice[] = [];
  readonly #bar = pacedProgress(BAR_EVERY_MS, (progress) => this.#drawBar(progress));
  #logged = { task: '', at: 0 };
  #isBarShown = false;

  /** Undefined for a file or a pipe, and for a terminal that does not know its size. */
  get width(): number | undefined {
    return process.stdout.columns || undefined;
  }

  /** Writes a result to standard output, or to the file named by `--out`. A file or a pipe gets it as it is. */
  async print(content: Chunk | Chunks, out?: string): Promise<void> {
    this.#clearBar();
    const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    if (out !== undefined) {
      const { isDevice, writeWhole } = await import('../client/disk/write-whole.ts');
      return writeWhole(out, (await isDevice(out)) ? forTerminal(chunks) : chunks);
    }
    for await (const chunk of process.stdout.isTTY ? forTerminal(chunks) : chunks) {
      if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    }
  }

  /** Shows the notices that were kept for after the result. */
  end(): void {
    this.#clearBar();
    for (const notice of this.#closing.splice(0)) this.#show(notice);
  }

  #hear(notice: Notice): void {
    if (notice.level === 'error') process.exitCode = 1;
    if (notice.closing) this.#closing.push(notice);
    else this.#show(notice);
  }

  #show(notice: Notice): void {
    this.#clearBar();
    process.stderr.write(formatNotice(notice));
  }

  /** A log has no bar, so it gets a line now and then. */
  #logProgress({ task, done, total }: Progress): void {
    if (task !== this.#logged.task) this.#logged = { task, at: Date.now() };
    if (Date.now() - this.#logged.at < LOG_EVERY_MS) return;
    this.#logged = { task, at: Date.now() };
    process.stderr.write(`${task} ${done}/${total}\n`);
  }

  #drawBar({ task, done, total }: Progress): void {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
    process.stderr.write(`${CLEAR_LINE}${task} [${bar}] ${done}/${total}`);
    this.#isBarShown = true;
  }

  #clearBar(): void {
    this.#bar.stop();
    if (this.#isBarShown) process.stderr.write(CLEAR_LINE);
    this.#isBarShown = false;
  }
}
