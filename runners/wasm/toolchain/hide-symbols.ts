import { allSectionsOf, BinaryReader, sectionId, splitSections } from '../binary.ts';

// From the format of the "linking" section that LLVM puts in an object file.
const symbolTableId = 8;
const symbolKind = { data: 1, section: 3 } as const;
const symbolFlag = { weak: 0x01, local: 0x02, undefined: 0x10, named: 0x40 } as const;

interface DefinedSymbol {
  readonly name: string;
  /** Where in the table its flags start. */
  readonly flagsAt: number;
}

/**
 * Makes all that an object file defines private to it, in place, but for the names in `shown`. The C library is linked
 * statically, and would otherwise call a student's own `read`, `close` or `free` in place of its own.
 */
export function hideSymbols(object: Uint8Array, shown: readonly string[]): void {
  const table = symbolTableOf(object);
  if (table === undefined) return;
  for (const symbol of new BinaryReader(table).list(readSymbol)) {
    if (symbol === undefined || shown.includes(symbol.name)) continue;
    const flags = table[symbol.flagsAt] ?? 0;
    table[symbol.flagsAt] = (flags & ~symbolFlag.weak) | symbolFlag.local;
  }
}

export function definedSymbols(object: Uint8Array): string[] {
  const table = symbolTableOf(object);
  return table ? new BinaryReader(table).list(readSymbol).flatMap((symbol) => symbol?.name ?? []) : [];
}

/** Whether an object file defines or imports this. Either way it holds the name, after its length. */
export function namesSymbol({ buffer, byteOffset, length }: Uint8Array, name: string): boolean {
  const bytes = Buffer.from(name);
  const lengthInOneByte = bytes.length < 0x80 ? [bytes.length] : [];
  return Buffer.from(buffer, byteOffset, length).includes(Buffer.from([...lengthInOneByte, ...bytes]));
}

function symbolTableOf(object: Uint8Array): Uint8Array | undefined {
  for (const { id, content } of allSectionsOf(object)) {
    const reader = new BinaryReader(content);
    if (id !== sectionId.custom || reader.name() !== 'linking') continue;
    reader.number(); // Its version.
    return splitSections(reader.rest()).find((part) => part.id === symbolTableId)?.content;
  }
  return undefined;
}

/** Reads past one entry of the table. Undefined for a section, or for what is defined elsewhere. */
function readSymbol(reader: BinaryReader): DefinedSymbol | undefined {
  const kind = reader.byte();
  const flagsAt = reader.at;
  const flags = reader.number();
  const isDefined = (flags & symbolFlag.undefined) === 0;

  if (kind === symbolKind.data) {
    const name = reader.name();
    if (!isDefined) return undefined;
    reader.number(); // Its segment,
    reader.number(); // its offset
    reader.number(); // and its size.
    return { name, flagsAt };
  }
  reader.number(); // Its index.
  if (kind === symbolKind.section) return undefined;
  if (isDefined) return { name: reader.name(), flagsAt };
  if (flags & symbolFlag.named) reader.name();
  return undefined;
}
