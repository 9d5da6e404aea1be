import { Reader } from './binary.ts';

export const mainNames: readonly string[] = ['main', '__main_argc_argv'];

const flag = { weak: 0x01, local: 0x02, undefined: 0x10, named: 0x40 } as const;
const kind = { data: 1, section: 3 } as const;
const symbolTable = 8;

/** The content of the first part with this id that `isWanted`, which may read into it. */
function find(parts: Reader, id: number, isWanted: (part: Reader) => boolean = () => true): Reader {
  while (!parts.done) {
    const [partId, part] = [parts.byte(), new Reader(parts.sized())] as const;
    if (partId === id && isWanted(part)) return part;
  }
  return new Reader(Uint8Array.of(0));
}

/**
 * Makes all that an object file defines private to it, in place, but for `main`. The C library is linked statically,
 * and would otherwise call a student's own `read`, `close` or `free` in place of its own.
 */
export function hideSymbols(object: Uint8Array): void {
  const linking = find(new Reader(object.subarray(8)), 0, (part) => part.name() === 'linking');
  linking.number(); // Its version.
  find(linking, symbolTable).list((symbol) => {
    const [type, flagsAt, flags] = [symbol.byte(), symbol.at, symbol.number()] as const;
    const isDefined = !(flags & flag.undefined);
    if (type !== kind.data) symbol.number();
    if (type === kind.section) return;
    const name = type === kind.data || isDefined || flags & flag.named ? symbol.name() : '';
    if (!isDefined) return;
    if (type === kind.data) for (let field = 0; field < 3; field++) symbol.number();
    if (!mainNames.includes(name)) symbol.bytes[flagsAt] = ((symbol.bytes[flagsAt] ?? 0) & ~flag.weak) | flag.local;
  });
}
