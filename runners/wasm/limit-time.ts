/** The reason of a task that was aborted for using up its time. */
export const OUT_OF_TIME = 'out of time';

const tickMs = 100;

/** A task that is held up for this many times its limit, and a minute more, is given up on. */
const worstSlowdown = 30;
const graceMs = 60_000;

function processCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Aborts a worker's task once it has computed for `seconds`. Node cannot tell one thread's CPU time, so the process's
 * is shared among the tasks that are running. The caller clears the timer.
 */
export function limitTime(task: AbortController, seconds: number, tasksRunning: () => number): NodeJS.Timeout {
  const limitMs = seconds * 1000;
  let computedMs = 0;
  let patienceMs = worstSlowdown * limitMs + graceMs;
  let lastCpuMs = processCpuMs();
  let lastTick = performance.now();

  return setInterval(() => {
    const cpuMs = processCpuMs();
    const now = performance.now();
    // One thread cannot compute for longer than the time that has passed.
    computedMs += Math.min((cpuMs - lastCpuMs) / tasksRunning(), now - lastTick);
    patienceMs -= tickMs;
    lastCpuMs = cpuMs;
    lastTick = now;

    if (computedMs >= limitMs) task.abort(OUT_OF_TIME);
    else if (patienceMs < 0) task.abort(new Error('The machine is too busy to give a program a core. Mark again.'));
  }, tickMs);
}
