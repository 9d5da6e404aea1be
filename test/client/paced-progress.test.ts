import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pacedProgress } from '../../client/paced-progress.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function paced() {
  const shown: string[] = [];
  const { report, stop } = pacedProgress(100, ({ task, done }) => shown.push(`${task} ${done}`));
  return { shown, stop, count: (done: number, task = 'Marking') => report({ task, done, total: 9 }) };
}

it('shows the latest of several quick counts, though no other follows it', () => {
  const { shown, count } = paced();
  count(0);
  count(1);
  vi.advanceTimersByTime(99);
  count(2);
  expect(shown).toEqual(['Marking 0']);
  vi.advanceTimersByTime(1);
  expect(shown).toEqual(['Marking 0', 'Marking 2']);
});

it('shows the end of a task and the start of the next at once, and no older count after them', () => {
  const { shown, count } = paced();
  for (const done of [0, 8, 9]) count(done);
  count(0, 'Finding hints');
  vi.runAllTimers();
  expect(shown).toEqual(['Marking 0', 'Marking 9', 'Finding hints 0']);
});

it('shows nothing more once it is stopped', () => {
  const { shown, count, stop } = paced();
  count(0);
  count(1);
  stop();
  vi.runAllTimers();
  expect(shown).toEqual(['Marking 0']);
});
