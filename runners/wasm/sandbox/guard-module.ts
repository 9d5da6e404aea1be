import { KiB, MiB } from '../../sandbox.ts';
import {
  BinaryReader,
  encodeNumber,
  encodeSized,
  joinBytes,
  readExports,
  readSections,
  sectionId,
  valueType,
  writeSections,
} from '../binary.ts';
import { landmarks } from '../memory-layout.ts';
import { guardFunction } from './guard-function.ts';
import type { ProgramLayout } from './guards.ts';
import { op } from './instructions.ts';

type Sections = Map<number, Uint8Array>;

const pageBytes = 64 * KiB;
/** Higher addresses would be negative to the guard on the stack pointer. */
const mostMemoryMiB = 2048;

// Bytes of the binary format.
const hasMaximum = 1;
const mutable = 1;
const exportOfGlobal = 3;

/**
 * Gives a linked program what WebAssembly lacks: a cap on memory, an exported `fuel` that runs down as it works, and
 * traps on null pointers, writes to constants and stack overflow. Editing the binary covers the C library too.
 * Undefined if its variables and stack alone pass the cap.
 */
export function guardModule(module: Uint8Array, memoryMiB: number): Uint8Array<ArrayBuffer> | undefined {
  const sections = readSections(module);
  const initialPages = initialPagesOf(sections);
  const mostPages = Math.ceil((Math.min(memoryMiB, mostMemoryMiB) * MiB) / pageBytes);
  if (initialPages > mostPages) return undefined;
  const memory = joinBytes([hasMaximum], encodeNumber(initialPages), encodeNumber(mostPages));
  sections.set(sectionId.memory, encodeList([memory]));

  const layout = layoutOf(sections);
  append(sections, sectionId.global, joinBytes([valueType.i64, mutable, op.i64Const, 0, op.end]));
  const fuelExport = joinBytes(encodeSized(Buffer.from('fuel')), [exportOfGlobal], encodeNumber(layout.fuelGlobal));
  append(sections, sectionId.export, fuelExport);
  sections.set(sectionId.code, encodeList(guardedBodies(sections, layout)));
  return new Uint8Array(writeSections(sections));
}

const encodeList = (items: readonly Uint8Array[]): Buffer =>
  Buffer.concat([Buffer.from(encodeNumber(items.length)), ...items]);

/** Adds an item to a section that is a list. */
function append(sections: Sections, id: number, item: Uint8Array): void {
  const reader = new BinaryReader(sections.get(id));
  const count = reader.number();
  sections.set(id, joinBytes(encodeNumber(count + 1), reader.rest(), item));
}

function initialPagesOf(sections: Sections): number {
  const reader = new BinaryReader(sections.get(sectionId.memory));
  reader.number(); // The count of memories, which is 1.
  reader.byte(); // Whether it has a maximum.
  return reader.number();
}

/** The linker exports the address of a symbol as a constant global. Fuel will be the next global. */
function layoutOf(sections: Sections): ProgramLayout {
  const values = new BinaryReader(sections.get(sectionId.global)).list((reader) => {
    reader.skip(3); // Its type, whether it is mutable, and i32.const.
    const value = reader.number();
    reader.byte(); // end
    return value;
  });
  const indices = readExports(sections);
  const addressOf = (name: string): number => values[indices.get(name) ?? -1] ?? 0;
  return {
    firstWritable: addressOf(landmarks.firstVariable),
    stackEnd: addressOf(landmarks.stackEnd),
    stackPointerGlobal: indices.get(landmarks.stackPointer) ?? 0,
    fuelGlobal: values.length,
  };
}

function guardedBodies(sections: Sections, layout: ProgramLayout): Uint8Array[] {
  const parameterCountOfType = new BinaryReader(sections.get(sectionId.type)).list((reader) => {
    reader.byte(); // Says that this is a function's type.
    const parameters = reader.sized();
    reader.sized(); // Its results.
    return parameters.length;
  });
  const typeOfFunction = new BinaryReader(sections.get(sectionId.function)).list((reader) => reader.number());
  const bodies = new BinaryReader(sections.get(sectionId.code)).list((reader) => reader.sized());
  return bodies.map((body, index) => {
    const parameterCount = parameterCountOfType[typeOfFunction[index] ?? 0] ?? 0;
    return encodeSized(guardFunction(body, parameterCount, layout));
  });
}
