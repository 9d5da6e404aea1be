// What Linux says about the processes that a test has started.
import { readFileSync } from 'node:fs';

function childrenOf(pid: number | string) {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
}

export const descendantsOf = (pid: number | string): string[] =>
  childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);

export const nameOf = (pid: string) => readFileSync(`/proc/${pid}/comm`, 'utf8').trim();
