// The line for a word in a report, cut up so that it can be copied in blocks.

import { utf8 } from '../byte-writer.ts';
import { fillIn } from '../report-wording.ts';

/** How many bytes are copied at once. */
export const BLOCK = 16;

/** A line is its phrases, with the word between each and the next. */
export interface Line {
  /** The phrases, one after another, and then a block of padding. */
  readonly bytes: DataView;
  /** The length of each phrase, in bytes. */
  readonly lengths: readonly number[];
}

const MAX_KEPT_LINES = 1024;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function cutUp(template: string, score: number): Line {
  const phrases = template.split('{word}').map((phrase) => utf8(fillIn(phrase, { score })));
  const lengths = phrases.map((phrase) => phrase.length);
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length, BLOCK));
  let end = 0;
  for (const phrase of phrases) {
    bytes.set(phrase, end);
    end += phrase.length;
  }
  return { bytes: viewOf(bytes), lengths };
}

// Cutting up a line costs more than writing a short report.
const linesByTemplate = new Map<string, Map<number, Line>>();
let keptLines = 0;

export function lineOf(template: string, score: number): Line {
  const known = linesByTemplate.get(template)?.get(score);
  if (known) return known;
  if (keptLines === MAX_KEPT_LINES) {
    linesByTemplate.clear();
    keptLines = 0;
  }
  const line = cutUp(template, score);
  const byScore = linesByTemplate.get(template) ?? new Map<number, Line>();
  linesByTemplate.set(template, byScore.set(score, line));
  keptLines++;
  return line;
}
