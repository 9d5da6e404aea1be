import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import { GraderError, messageOf } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';

export const filesOf = ({ board, words, report }: Case): [name: string, content: Uint8Array][] => [
  ['board.txt', Buffer.from(board)],
  ['words.txt', Buffer.from(words)],
  ['expected.txt', report],
];

/** Writes every case into a new folder of its own, and any text for assignment.yaml, or else nothing. Nothing is overwritten. */
export function writeCases(root: string, cases: readonly Case[], assignment?: string): void {
  const made: string[] = [];
  try {
    mkdirSync(root, { recursive: true });
    for (const testCase of cases) {
      const folder = join(root, testCase.name);
      mkdirSync(folder);
      made.push(folder);
      for (const [name, content] of filesOf(testCase)) writeFileSync(join(folder, name), content);
    }
    if (assignment !== undefined) writeFileSync(join(root, ASSIGNMENT_FILE), assignment, { flag: 'wx' });
  } catch (cause) {
    for (const folder of made) rmSync(folder, { recursive: true, force: true });
    throw new GraderError('cannot-write', `No case was written to ${root}: ${messageOf(cause)}`, { cause });
  }
}
