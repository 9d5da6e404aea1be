import { join, leb, Reader, readExports, readSections, section, sized, writeSections } from './binary.ts';
import { guardFunction, type Layout } from './guard-function.ts';

/** As on Linux, the lowest addresses belong to nothing. */
export const firstReadable = 65536;

const pageBytes = 65536;

/**
 * Gives a linked program what WebAssembly lacks: a cap on memory, an exported `fuel` that runs down as it works, and
 * traps on null pointers, writes to constants and stack overflow. Editing the binary covers the C library too.
 * Undefined if its variables and stack alone pass the cap.
 */
export function guardModule(module: Uint8Array, memoryMiB: number): Uint8Array<ArrayBuffer> | undefined {
  const sections = readSections(module);
  const read = (id: number): Reader => new Reader(sections.get(id) ?? new Uint8Array());
  const append = (id: number, item: Uint8Array): void => {
    const reader = read(id);
    sections.set(id, join(leb(reader.number() + 1), reader.rest(), item));
  };

  const memory = read(section.memory);
  const [, , pages] = [memory.number(), memory.byte(), memory.number()] as const;
  const mostPages = Math.min(Math.ceil((memoryMiB * 2 ** 20) / pageBytes), 2 ** 31 / pageBytes);
  if (pages > mostPages) return undefined;
  sections.set(section.memory, join([1, 1], leb(pages), leb(mostPages)));

  const layout = layoutOf(read(section.global), readExports(sections));
  append(section.global, join([0x7e, 1, 0x42, 0, 0x0b])); // A mutable i64, at first 0.
  append(section.export, join(sized(Buffer.from('fuel')), [3], leb(layout.fuel)));

  const parameterCounts = read(section.type).list((reader) => {
    const [, parameters] = [reader.byte(), reader.sized(), reader.sized()] as const;
    return parameters.length;
  });
  const types = read(section.function).list((reader) => reader.number());
  const bodies = read(section.code)
    .list((reader) => reader.sized())
    .map((body, index) => sized(guardFunction(body, parameterCounts[types[index] ?? 0] ?? 0, layout)));
  sections.set(section.code, Buffer.concat([join(leb(bodies.length)), ...bodies]));
  return new Uint8Array(writeSections(sections));
}

/** The linker exports the address of a symbol as a constant global. */
function layoutOf(globals: Reader, indices: ReadonlyMap<string, number>): Layout {
  const values = globals.list((reader) => {
    reader.at += 3; // Its type, whether it is mutable, and i32.const.
    const [value] = [reader.number(), reader.byte()] as const;
    return value;
  });
  const addressOf = (name: string): number => values[indices.get(name) ?? -1] ?? 0;
  return {
    firstReadable,
    firstWritable: addressOf('__boggle_argv'),
    stackEnd: addressOf('__stack_low'),
    stackPointer: indices.get('__stack_pointer') ?? 0,
    fuel: values.length,
  };
}
