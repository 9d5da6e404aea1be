// The process of one of the console's jobs. Its first message is the order, and any later one cancels it.
import { Worker } from 'node:worker_threads';
import { doTask, type Order } from '../console/jobs/do-task.ts';
import { GRACE_MS } from '../console/jobs/job-process.ts';
import type { News } from '../console/jobs/task.ts';
import { keepTheHeapSmall, prepareToRunPrograms } from './process-settings.ts';

keepTheHeapSmall();
prepareToRunPrograms();

// Nobody could follow or cancel the work once the console has gone.
process.once('disconnect', () => process.exit());
// It may have gone while this was loading.
if (!process.connected) process.exit();

let allSent = Promise.resolve();
function tell(news: News): void {
  allSent = new Promise((resolve) => process.send?.(news, () => resolve()));
}

function send(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Within an endless query or a long loop this thread hears nothing, so another looks whether the console has been killed. */
function dieWithTheConsole(graceMs: number): void {
  const watch = `setInterval(() => {
    try { process.kill(${process.ppid}, 0); } catch { setTimeout(() => process.kill(process.pid, 'SIGKILL'), ${graceMs}); }
  }, 1000);`;
  new Worker(watch, { eval: true, stdout: true, stderr: true }).unref();
}

process.once('message', async (order: Order) => {
  dieWithTheConsole(order.mayBeKilled ? 0 : GRACE_MS);
  const stop = new AbortController();
  process.on('message', () => stop.abort());
  await doTask(order, tell, send, stop.signal);
  await allSent;
  process.exit();
});
