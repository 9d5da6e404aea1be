// A word's line in the report is made of phrases and the word. Each is copied in whole blocks of 16 bytes, and the next
// overwrites the excess. That is several times faster than a loop whose length changes with every word.

import { utf8 } from '../byte-writer.ts';
import { isLetter } from '../letters.ts';
import type { Wording } from '../report-wording.ts';
import { NOT_LETTERS, VALID } from '../verdict.ts';
import type { JudgedWords } from './judged-words.ts';
import { BLOCK, type Line, lineOf, viewOf } from './report-lines.ts';

/** An AND with this makes capitals of four letters at once. */
const CAPITALS = ~0x20202020;

/** As a double, UTF-8 is never NaN, so its bytes come through unchanged. */
function copyPhrase(source: DataView, from: number, length: number, target: DataView, to: number): void {
  let copied = 0;
  do {
    target.setFloat64(to + copied, source.getFloat64(from + copied, true), true);
    target.setFloat64(to + copied + 8, source.getFloat64(from + copied + 8, true), true);
    copied += BLOCK;
  } while (copied < length);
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
function writeLines(
  { rules, words, verdicts }: JudgedWords,
  wording: Wording,
  report: Uint8Array,
  from: number,
): number {
  const { count, text, starts } = words;
  const source = viewOf(text);
  const target = viewOf(report);
  // A valid word's line is at the word's length. No word has the length 0, so the invalid word's is there.
  const lines = new Array<Line | undefined>(BLOCK + 1).fill(undefined);
  lines[0] = lineOf(wording.invalid, 0);
  let to = from;
  for (let index = 0; index < count; index++) {
    const start = starts[index]!;
    const length = starts[index + 1]! - 1 - start;
    const kind = verdicts[index] === VALID ? length : 0;
    lines[kind] ??= lineOf(wording.valid, rules.scoreOf(length));
    const { bytes, lengths } = lines[kind];
    const fitsBlock = length <= BLOCK && start + BLOCK <= text.length && verdicts[index] !== NOT_LETTERS;
    let phraseStart = lengths[0]!;
    copyPhrase(bytes, 0, phraseStart, target, to);
    to += phraseStart;
    for (let phrase = 1; phrase < lengths.length; phrase++) {
      if (fitsBlock) copyLetters(source, start, target, to);
      else copyAnyWord(text, start, start + length, report, to);
      const phraseLength = lengths[phrase]!;
      copyPhrase(bytes, phraseStart, phraseLength, target, to + length);
      phraseStart += phraseLength;
      to += length + phraseLength;
    }
  }
  return to;
}

/** Enough for the lines, and for the excess of the last block. */
function roomForLines({ words, counts, topScore }: JudgedWords, wording: Wording): number {
  const valid = lineOf(wording.valid, topScore);
  const invalid = lineOf(wording.invalid, 0);
  const bytesOf = (line: Line): number => line.bytes.byteLength - BLOCK;
  const forPhrases = counts[VALID]! * bytesOf(valid) + (words.count - counts[VALID]!) * bytesOf(invalid);
  const copiesOfWord = Math.max(valid.lengths.length, invalid.lengths.length) - 1;
  return forPhrases + copiesOfWord * words.text.length + BLOCK;
}

/** The report, exact to the byte. */
export function writeReport(judged: JudgedWords, wording: Wording): Uint8Array {
  const board = judged.board.map((row) => row.join(' ')).join('\n');
  // Not `fillIn`: its pattern is a large part of the cost of a short report.
  const head = utf8(wording.board.replaceAll('{board}', board));
  const tail = utf8(wording.total.replaceAll('{total}', String(judged.score)));
  const report = new Uint8Array(head.length + roomForLines(judged, wording) + tail.length);
  report.set(head);
  const end = writeLines(judged, wording, report, head.length);
  report.set(tail, end);
  return report.subarray(0, end + tail.length);
}
