// Published scores of outside word lists and boards, which are not part of this project.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bestScore, check, readBoard, readDictionary, readWords, solve } from '../../../engine/index.ts';
import { accepted } from '../plain.ts';

const data = join(process.env.BOGGLE_GRADER_SHARED ?? '../shared', 'data');
const bytesOf = (file: string) => readFileSync(join(data, file));

/** The score by each of the three ways to it: scoring, listing, and checking the whole dictionary as a list of words. */
function scoresOf(boardText: string | Uint8Array, dictionaryFile: string) {
  const [board, dictionary] = [readBoard(boardText, { qIsQu: true }), readDictionary(bytesOf(dictionaryFile))];
  return [
    bestScore(accepted(board), accepted(dictionary)),
    accepted(solve(accepted(board), accepted(dictionary))).totals.score,
    check(board, readWords(bytesOf(dictionaryFile)), dictionary).totals.score,
  ];
}

it('scores the best 4x4 board 3625 with ENABLE', () => {
  expect(scoresOf('PERS\nLATG\nSINE\nTERS', 'enable2k.txt')).toEqual([3625, 3625, 3625]);
});

it("scores each of Princeton's board-pointsN.txt N with YAWL", () => {
  const scores = readdirSync(join(data, 'princeton')).flatMap(
    (file) => /^board-points(\d+)\.txt$/.exec(file)?.[1] ?? [],
  );
  expect(scores.length).toBeGreaterThanOrEqual(10);
  for (const score of scores) {
    expect(scoresOf(bytesOf(`princeton/board-points${score}.txt`), 'yawl.txt')).toEqual(Array(3).fill(Number(score)));
  }
});

it.each([
  ['board4x4.txt', 33],
  ['board-q.txt', 84],
])("scores Princeton's %s %i", (file, score) => {
  expect(scoresOf(bytesOf(`princeton/${file}`), 'princeton/dictionary-algs4.txt')).toEqual([score, score, score]);
});

it.each(['antidisestablishmentarianisms', 'inconsequentially'])('finds %s on its board', (word) => {
  const board = accepted(readBoard(bytesOf(`princeton/board-${word}.txt`), { qIsQu: true }));
  const { words } = accepted(solve(board, accepted(readDictionary(bytesOf('yawl.txt')))));
  expect(words.map((found) => found.word)).toContain(word.toUpperCase());
});
