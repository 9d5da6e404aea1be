import pMap from 'p-map';

// A call left running after its job has failed could be frozen with the Lambda and land much later, over a newer
// result. So these two wait for every call that they started before they throw.

/** As `Promise.all`. */
export async function allDone<T extends readonly unknown[] | []>(
  calls: T,
): Promise<{ -readonly [Index in keyof T]: Awaited<T[Index]> }> {
  try {
    return await Promise.all(calls);
  } catch (error) {
    await Promise.allSettled(calls);
    throw error;
  }
}

/** Acts on each item, `concurrency` at a time, and starts no more after a failure. */
export async function eachDone<T>(
  items: Iterable<T>,
  concurrency: number,
  act: (item: T) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  async function attempt(item: T): Promise<void> {
    if (failures.length > 0) return;
    try {
      await act(item);
    } catch (error) {
      failures.push(error);
    }
  }
  await pMap(items, attempt, { concurrency });
  if (failures.length > 0) throw failures[0];
}
