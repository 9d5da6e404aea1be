import type { Statement } from '../read-line.ts';
import { examReader, type ReportReader } from '../reader/report-reader.ts';

/** One character for each byte, so that a place in the text is a place in the bytes. */
const byteByByte = new TextDecoder('latin1');
const utf8 = new TextDecoder();

// As in reader/report-reader.ts: a word that keeps its newline carries a line on, and a forgotten newline still ends one.
const lineEnd = /\n(?!,|\.\r?\n)|\r(?![\r\n,])|\.(?= ?(?:(?:in)?valid word|total score))/gi;

/** What a line says. */
export interface Meaning {
  readonly text: string;
  readonly statement: Statement | undefined;
  /** The same for two lines about the same thing, such as two verdicts on one word. Empty for a blank line. */
  readonly subject: string;
}

function subjectOf(text: string, statement: Statement | undefined): string {
  if (statement?.kind === 'verdict') return `word ${statement.word.toUpperCase()}`;
  if (statement?.kind === 'row') return `row ${statement.letters.toUpperCase()}`;
  if (statement?.kind === 'total') return 'total';
  return text.trim() === '' ? '' : `text ${text.replace(/\W+/g, '').toLowerCase()}`;
}

/** Longer than any line that `readLine` understands. */
const mostBytesRead = 65_536;

/** A line of a report or of a program's output. Most are right, and so are never read for their meaning. */
export class Line {
  readonly number: number;
  /** With its line end. */
  readonly bytes: Uint8Array;
  readonly isLast: boolean;
  readonly #reader: ReportReader;
  readonly #twin: Line | undefined;
  #meaning: Meaning | undefined;

  /** `twin` is an earlier line with the same bytes. */
  constructor(number: number, bytes: Uint8Array, isLast: boolean, reader: ReportReader, twin?: Line) {
    this.number = number;
    this.bytes = bytes;
    this.isLast = isLast;
    this.#reader = reader;
    this.#twin = twin;
  }

  get meaning(): Meaning {
    if (this.#twin) return this.#twin.meaning;
    if (this.#meaning) return this.#meaning;
    const text = utf8.decode(this.bytes.subarray(0, mostBytesRead));
    const statement = this.#reader.readLine(text);
    this.#meaning = { text, statement, subject: subjectOf(text, statement) };
    return this.#meaning;
  }
}

/** An endless loop prints a few lines over and over, and each is read once. */
const mostLinesRemembered = 500;

/** The lines of some bytes, cut only as far as they are looked at. */
export class Lines {
  readonly #bytes: Uint8Array;
  readonly #text: string;
  readonly #reader: ReportReader;
  readonly #seen = new Map<string, Line>();
  #ahead: Line[] = [];
  #taken = 0;
  #start = 0;
  #number = 1;

  constructor(bytes: Uint8Array, reader: ReportReader = examReader) {
    this.#reader = reader;
    this.#bytes = bytes;
    this.#text = byteByByte.decode(bytes);
  }

  /** The line this far after the next one. */
  peek(distance = 0): Line | undefined {
    const index = this.#taken + distance;
    while (this.#ahead.length <= index && this.#start < this.#text.length) this.#ahead.push(this.#cut());
    return this.#ahead[index];
  }

  /** Of the lines that have been peeked at. */
  take(count: number): Line[] {
    const lines = this.#ahead.slice(this.#taken, this.#taken + count);
    this.#taken += lines.length;
    if (this.#taken === this.#ahead.length) {
      this.#ahead = [];
      this.#taken = 0;
    }
    return lines;
  }

  #cut(): Line {
    lineEnd.lastIndex = this.#start;
    const end = lineEnd.test(this.#text) ? lineEnd.lastIndex : this.#text.length;
    const text = this.#text.slice(this.#start, end);
    const twin = this.#seen.get(text);
    const bytes = twin?.bytes ?? this.#bytes.subarray(this.#start, end);
    const line = new Line(this.#number, bytes, end === this.#text.length, this.#reader, twin);
    if (!twin && this.#seen.size < mostLinesRemembered) this.#seen.set(text, line);
    for (let at = this.#start; at < end; at++) {
      if (this.#text[at] === '\n') this.#number++;
    }
    this.#start = end;
    return line;
  }
}

/** How many bytes the two start with in common. */
export function commonStart(a: Uint8Array, b: Uint8Array): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function areSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  // From the end, where the total differs.
  for (let index = a.length - 1; index >= 0; index--) {
    if (a[index] !== b[index]) return false;
  }
  return true;
}
