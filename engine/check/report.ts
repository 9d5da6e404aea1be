// A word's line in the report is an opening, the word and an ending. Each is copied as a whole block of 16 bytes, and
// the next overwrites the excess. That is several times faster than a loop whose length changes with every word.

import { utf8 } from '../byte-writer.ts';
import { isLetter } from '../letters.ts';
import { scoreOf, TOP_SCORE_LENGTH } from '../score.ts';
import { NOT_LETTERS, VALID } from '../verdict.ts';
import type { JudgedWords } from './judged-words.ts';

const BLOCK = 16;

/** The openings and endings. A valid word's ending is at the word's length, and the constants below name the rest. */
const PHRASES = [
  ...Array.from({ length: TOP_SCORE_LENGTH + 1 }, (_, length) => `, score: ${scoreOf(length)}.\n`),
  '.\n',
  'Valid word: ',
  'Invalid word: ',
];
const INVALID_ENDING = TOP_SCORE_LENGTH + 1;
const VALID_OPENING = TOP_SCORE_LENGTH + 2;
const INVALID_OPENING = TOP_SCORE_LENGTH + 3;

/** The most that a line adds to its word. */
const MAX_PHRASE_BYTES = PHRASES[VALID_OPENING]!.length + PHRASES[TOP_SCORE_LENGTH]!.length;

/** An AND with this makes capitals of four letters at once. */
const CAPITALS = ~0x20202020;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const phraseBlocks = viewOf(utf8(PHRASES.map((phrase) => phrase.padEnd(BLOCK)).join('')));
const phraseLengths = Uint8Array.from(PHRASES, (phrase) => phrase.length);

/** Returns where the phrase ends. As a double, ASCII is never NaN, so its bytes come through unchanged. */
function copyPhrase(phrase: number, target: DataView, to: number): number {
  target.setFloat64(to, phraseBlocks.getFloat64(phrase * BLOCK, true), true);
  target.setFloat64(to + 8, phraseBlocks.getFloat64(phrase * BLOCK + 8, true), true);
  return to + phraseLengths[phrase]!;
}

/** Copies a block that starts with a word of letters, upper-cased. */
function copyLetters(source: DataView, from: number, target: DataView, to: number): void {
  target.setInt32(to, source.getInt32(from, true) & CAPITALS, true);
  target.setInt32(to + 4, source.getInt32(from + 4, true) & CAPITALS, true);
  target.setInt32(to + 8, source.getInt32(from + 8, true) & CAPITALS, true);
  target.setInt32(to + 12, source.getInt32(from + 12, true) & CAPITALS, true);
}

/** Copies any word, a byte at a time, with its letters upper-cased. */
function copyAnyWord(text: Uint8Array, start: number, end: number, report: Uint8Array, to: number): void {
  for (let at = start; at < end; at++) {
    const byte = text[at]!;
    report[to + at - start] = isLetter(byte) ? byte & CAPITALS : byte;
  }
}

/** Returns where the lines end. */
function writeLines({ words, verdicts }: JudgedWords, report: Uint8Array, from: number): number {
  const { count, text, starts } = words;
  const source = viewOf(text);
  const target = viewOf(report);
  let to = from;
  for (let index = 0; index < count; index++) {
    const start = starts[index]!;
    const length = starts[index + 1]! - 1 - start;
    const valid = verdicts[index] === VALID;
    to = copyPhrase(valid ? VALID_OPENING : INVALID_OPENING, target, to);
    const fitsBlock = length <= BLOCK && start + BLOCK <= text.length && verdicts[index] !== NOT_LETTERS;
    if (fitsBlock) copyLetters(source, start, target, to);
    else copyAnyWord(text, start, start + length, report, to);
    to = copyPhrase(valid ? Math.min(length, TOP_SCORE_LENGTH) : INVALID_ENDING, target, to + length);
  }
  return to;
}

/** The exam's report, exact to the byte. */
export function writeReport(judged: JudgedWords): Uint8Array {
  const { board, words, score } = judged;
  const rows = board.map((row) => `${row.join(' ')}\n`).join('');
  const head = utf8(`Boggle board:\n\n${rows}\n`);
  const tail = utf8(`\nTotal score: ${score}.\n`);
  const roomForLines = words.text.length + MAX_PHRASE_BYTES * words.count + BLOCK;
  const report = new Uint8Array(head.length + roomForLines + tail.length);
  report.set(head);
  const end = writeLines(judged, report, head.length);
  report.set(tail, end);
  return report.subarray(0, end + tail.length);
}
