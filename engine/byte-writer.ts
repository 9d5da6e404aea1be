const encoder = new TextEncoder();

/** For ASCII text shorter than this, a loop is several times faster than a call to the encoder. */
const SHORT_TEXT = 400;

/** The most bytes of UTF-8 that one unit of a string's length can need. */
export const MAX_BYTES_PER_UNIT = 3;

const isShortAscii = (text: string): boolean => text.length < SHORT_TEXT && !/[^\n -~]/.test(text);

export function utf8(text: string): Uint8Array {
  if (!isShortAscii(text)) return encoder.encode(text);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Builds UTF-8 text in a buffer that grows, with no string or object for each piece. */
export class ByteWriter {
  #bytes: Uint8Array;
  #length = 0;

  constructor(capacity: number) {
    this.#bytes = new Uint8Array(capacity);
  }

  get length(): number {
    return this.#length;
  }

  /** The buffer, with room for `count` more bytes. */
  #reserve(count: number): Uint8Array {
    if (this.#length + count > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(2 * this.#bytes.length, this.#length + count));
      larger.set(this.#bytes.subarray(0, this.#length));
      this.#bytes = larger;
    }
    return this.#bytes;
  }

  byte(value: number): void {
    const bytes = this.#reserve(1);
    bytes[this.#length++] = value;
  }

  text(piece: string): void {
    if (isShortAscii(piece)) {
      this.ascii(piece);
      return;
    }
    const room = this.#reserve(MAX_BYTES_PER_UNIT * piece.length).subarray(this.#length);
    this.#length += encoder.encodeInto(piece, room).written;
  }

  /** Part of a text that is known to be ASCII. */
  ascii(text: string, start = 0, end = text.length): void {
    const bytes = this.#reserve(end - start);
    let length = this.#length;
    for (let at = start; at < end; at++) bytes[length++] = text.charCodeAt(at);
    this.#length = length;
  }

  /** Part of a text that is known to be letters, upper-cased: a capital lacks only the bit for 32. */
  capitals(text: Uint8Array, start: number, end: number): void {
    const bytes = this.#reserve(end - start);
    let length = this.#length;
    for (let at = start; at < end; at++) bytes[length++] = text[at]! & ~32;
    this.#length = length;
  }

  finish(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }
}
