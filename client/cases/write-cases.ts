import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasWordList } from '../../assignment/course.ts';
import { GraderError, messageOf } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';

export function filesOf({ exercise, board, words, report }: Case): [name: string, content: Uint8Array][] {
  const list: [string, Uint8Array][] = hasWordList(exercise.course) ? [['words.txt', Buffer.from(words)]] : [];
  return [['board.txt', Buffer.from(board)], ...list, ['expected.txt', report]];
}

/** Writes every case into a new folder of its own, and the texts of `beside` next to them, or else nothing. Nothing is overwritten. */
export function writeCases(root: string, cases: readonly Case[], beside: Readonly<Record<string, string>> = {}): void {
  const made: string[] = [];
  try {
    mkdirSync(root, { recursive: true });
    for (const testCase of cases) {
      const folder = join(root, testCase.name);
      mkdirSync(folder);
      made.push(folder);
      for (const [name, content] of filesOf(testCase)) writeFileSync(join(folder, name), content);
    }
    for (const [name, text] of Object.entries(beside)) {
      writeFileSync(join(root, name), text, { flag: 'wx' });
      made.push(join(root, name));
    }
  } catch (cause) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw new GraderError('cannot-write', `No case was written to ${root}: ${messageOf(cause)}`, { cause });
  }
}
