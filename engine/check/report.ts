import { utf8 } from '../byte-writer.ts';
import { scoreOf } from '../score.ts';
import { NOT_LETTERS, VALID } from '../verdict.ts';
import type { JudgedWords } from './judged-words.ts';

// A line is a start, the word and an end. Each is copied a whole block at a time, and the next overwrites the excess:
// that is several times faster than a loop whose length changes with every word.
const BLOCK = 16;
const PIECES = [
  ...Array.from({ length: 9 }, (_, length) => `, score: ${scoreOf(length)}.\n`),
  '.\n',
  'Valid word: ',
  'Invalid word: ',
];
const [INVALID_END, VALID_START, INVALID_START] = [9, 10, 11];
const LONGEST_PIECES = 25;
const CAPITALS = ~0x20202020;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const pieceBlocks = viewOf(utf8(PIECES.map((piece) => piece.padEnd(BLOCK)).join('')));
const pieceLengths = Uint8Array.from(PIECES, (piece) => piece.length);

/** Returns where the piece ends. As a double, ASCII is never NaN, so its bytes come through unchanged. */
function copyPiece(piece: number, target: DataView, to: number): number {
  target.setFloat64(to, pieceBlocks.getFloat64(piece * BLOCK, true), true);
  target.setFloat64(to + 8, pieceBlocks.getFloat64(piece * BLOCK + 8, true), true);
  return to + pieceLengths[piece]!;
}

function copyLetters(source: DataView, from: number, target: DataView, to: number): void {
  target.setInt32(to, source.getInt32(from, true) & CAPITALS, true);
  target.setInt32(to + 4, source.getInt32(from + 4, true) & CAPITALS, true);
  target.setInt32(to + 8, source.getInt32(from + 8, true) & CAPITALS, true);
  target.setInt32(to + 12, source.getInt32(from + 12, true) & CAPITALS, true);
}

function copyUpperCased(text: Uint8Array, start: number, end: number, report: Uint8Array, to: number): void {
  for (let at = start; at < end; at++)
    report[to + at - start] = text[at]! - (text[at]! >= 97 && text[at]! <= 122 ? 32 : 0);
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
    to = copyPiece(valid ? VALID_START : INVALID_START, target, to);
    const fitsBlock = length <= BLOCK && start + BLOCK <= text.length && verdicts[index] !== NOT_LETTERS;
    if (fitsBlock) copyLetters(source, start, target, to);
    else copyUpperCased(text, start, start + length, report, to);
    to = copyPiece(valid ? Math.min(length, 8) : INVALID_END, target, to + length);
  }
  return to;
}

/** The exam's report, exact to the byte. */
export function writeReport(judged: JudgedWords, score: number): Uint8Array {
  const { board, words } = judged;
  const head = utf8(`Boggle board:\n\n${board.map((row) => `${row.join(' ')}\n`).join('')}\n`);
  const tail = utf8(`\nTotal score: ${score}.\n`);
  const report = new Uint8Array(head.length + words.text.length + LONGEST_PIECES * words.count + BLOCK + tail.length);
  report.set(head);
  const end = writeLines(judged, report, head.length);
  report.set(tail, end);
  return report.subarray(0, end + tail.length);
}
