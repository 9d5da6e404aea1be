// Just enough of WebAssembly's binary format to edit what the compiler and the linker write.

export const sectionId = { custom: 0, type: 1, function: 3, memory: 5, global: 6, export: 7, code: 10 } as const;

export const valueType = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c } as const;

/** "\0asm", and version 1. */
const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

// A number is in LEB128: seven bits to a byte, lowest first, and the top bit set in every byte but the last.
const digitBase = 128;
const moreDigits = 0x80;
/** In the last byte of a signed number. */
const signBit = 0x40;

export class BinaryReader {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  skip(count: number): void {
    this.at += count;
  }

  /** An unsigned number. It skips a signed one just as well. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= digitBase) {
      const byte = this.byte();
      value += (byte % digitBase) * scale;
      if (byte < moreDigits) return value;
    }
  }

  /** Bytes that follow their count. */
  sized(): Uint8Array {
    const size = this.number();
    const start = this.at;
    this.skip(size);
    return this.bytes.subarray(start, this.at);
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  /** Items that follow their count. */
  list<T>(readItem: (reader: BinaryReader) => T): T[] {
    return Array.from({ length: this.number() }, () => readItem(this));
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }
}

/** A number that is not negative, in a form that reads the same signed or unsigned. */
export function encodeNumber(value: number): number[] {
  if (value < signBit) return [value];
  return [(value % digitBase) | moreDigits, ...encodeNumber(Math.floor(value / digitBase))];
}

type Bytes = Uint8Array | readonly number[];

export const joinBytes = (...parts: Bytes[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));

export const encodeSized = (bytes: Bytes): Buffer => joinBytes(encodeNumber(bytes.length), bytes);

/** A section of a module, or a subsection of one, which has the same form. */
export interface Section {
  readonly id: number;
  /** A view of the module's own bytes. */
  readonly content: Uint8Array;
}

export function splitSections(bytes: Uint8Array): Section[] {
  const reader = new BinaryReader(bytes);
  const sections: Section[] = [];
  while (!reader.done) {
    const id = reader.byte();
    sections.push({ id, content: reader.sized() });
  }
  return sections;
}

export const allSectionsOf = (module: Uint8Array): Section[] => splitSections(module.subarray(header.length));

/** The sections by id, in order. Custom sections, which in a linked program hold only names and notes, are dropped. */
export function readSections(module: Uint8Array): Map<number, Uint8Array> {
  const standard = allSectionsOf(module).filter(({ id }) => id !== sectionId.custom);
  return new Map(standard.map(({ id, content }) => [id, content]));
}

export const writeSections = (sections: ReadonlyMap<number, Uint8Array>): Buffer =>
  joinBytes(header, ...[...sections].map(([id, content]) => joinBytes([id], encodeSized(content))));

/** The index of each exported function or global, by name. */
export function readExports(sections: ReadonlyMap<number, Uint8Array>): Map<string, number> {
  const entries = new BinaryReader(sections.get(sectionId.export)).list((reader): [string, number] => {
    const name = reader.name();
    reader.byte(); // Its kind.
    return [name, reader.number()];
  });
  return new Map(entries);
}
