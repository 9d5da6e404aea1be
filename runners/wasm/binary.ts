// Just enough of WebAssembly's binary format to edit what the linker writes.

export class Reader {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  /** An unsigned LEB128 number. It skips a signed one just as well. */
  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 128) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that follow their count. */
  sized(): Uint8Array {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  /** Items that follow their count. */
  list<T>(item: (reader: Reader) => T): T[] {
    return Array.from({ length: this.number() }, () => item(this));
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }
}

/** LEB128 for a number that is not negative, in a form that reads the same signed or unsigned. */
export const leb = (value: number): number[] =>
  value < 64 ? [value] : [(value % 128) | 0x80, ...leb(Math.floor(value / 128))];

type Bytes = Uint8Array | number[];

export const join = (...parts: Bytes[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));

export const sized = (bytes: Bytes): Buffer => join(leb(bytes.length), bytes);

export const section = { type: 1, function: 3, memory: 5, global: 6, export: 7, code: 10 } as const;

/** The sections by id, in order. Custom sections, which hold only names and notes, are dropped. */
export function readSections(module: Uint8Array): Map<number, Uint8Array> {
  const reader = new Reader(module.subarray(8));
  const sections = new Map<number, Uint8Array>();
  while (!reader.done) sections.set(reader.byte(), reader.sized());
  sections.delete(0);
  return sections;
}

export const writeSections = (sections: ReadonlyMap<number, Uint8Array>): Buffer =>
  join([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], ...[...sections].map(([id, content]) => join([id], sized(content))));

/** The index of each exported function or global, by name. */
export const readExports = (sections: ReadonlyMap<number, Uint8Array>): Map<string, number> =>
  new Map(
    new Reader(sections.get(section.export) ?? new Uint8Array()).list((reader) => {
      const [name, , index] = [reader.name(), reader.byte(), reader.number()] as const;
      return [name, index] as const;
    }),
  );
