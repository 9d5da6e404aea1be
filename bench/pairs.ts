import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffle } from '../engine/index.ts';
import { root, scratchFolder } from './measure.ts';

export const nameOfPair = (place: number): string => `case-${String(place).padStart(6, '0')}`;

/** A folder of pairs like the exam's: its board's letters shuffled, and its nine words. */
export function folderOfPairs(count: number): string {
  const random = seededRandom(count);
  const letters = [...readFileSync(join(root, 'samples/exam/board.txt'), 'utf8').replace(/\s/g, '')];
  const words = readFileSync(join(root, 'samples/exam/words.txt'));
  const folder = join(scratchFolder(), 'pairs');
  for (let n = 0; n < count; n++) {
    const pair = join(folder, nameOfPair(n));
    mkdirSync(pair, { recursive: true });
    writeFileSync(join(pair, 'board.txt'), shuffle(letters, random).join('').replace(/..../g, '$&\n'));
    writeFileSync(join(pair, 'words.txt'), words);
  }
  return folder;
}
