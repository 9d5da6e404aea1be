// The process of one of the console's jobs. Its first message is the order, and any later one cancels it.
import { doTask, type Order } from '../console/jobs/do-task.ts';
import type { News } from '../console/jobs/task.ts';
import { keepTheHeapSmall, prepareToRunPrograms } from './process-settings.ts';

keepTheHeapSmall();
prepareToRunPrograms();

// Nobody could follow or cancel the work once the console has gone.
process.once('disconnect', () => process.exit());

let allSent = Promise.resolve();
function tell(news: News): void {
  allSent = new Promise((resolve) => process.send?.(news, () => resolve()));
}

process.once('message', async (order: Order) => {
  const stop = new AbortController();
  process.on('message', () => stop.abort());
  await doTask(order, tell, stop.signal);
  await allSent;
  process.exit();
});
