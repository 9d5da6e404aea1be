import { leb, Reader } from './binary.ts';

/** Memory is laid out as: nothing, constants, variables, the stack growing down, the heap. */
export interface Layout {
  readonly firstReadable: number;
  readonly firstWritable: number;
  readonly stackEnd: number;
  /** Indices of globals. */
  readonly stackPointer: number;
  readonly fuel: number;
}

export class UnknownInstruction extends Error {}

const op = {
  unreachable: 0x00,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  brTable: 0x0e,
  drop: 0x1a,
  get: 0x20,
  set: 0x21,
  tee: 0x22,
  getGlobal: 0x23,
  setGlobal: 0x24,
  load: 0x28,
  i32: 0x41,
  i64: 0x42,
  f32: 0x43,
  f64: 0x44,
  below: 0x49,
  lessThan: 0x48,
  lessThan64: 0x53,
  shiftRight: 0x76,
  subtract64: 0x7d,
  widen: 0xad,
  extended: 0xfc,
} as const;
const noResult = 0x40;
const minusOne = 0x7f;

/** The locals that each function gains: an address, a second i32, then a value of each type. */
const addedLocals = [3, 0x7f, 1, 0x7e, 1, 0x7d, 1, 0x7c];
/** Which of them holds the value for each store, from i32.store to i64.store32. */
const storedIn = [2, 3, 4, 5, 2, 2, 3, 3, 3];

const isLoad = (code: number): boolean => code >= 0x28 && code <= 0x35;
const isStore = (code: number): boolean => code >= 0x36 && code <= 0x3e;
const isCall = (code: number): boolean => code === 0x10 || code === 0x11;
const endsStraightRun = (code: number): boolean => code >= op.loop && code <= 0x0f;

const bare = new Set([op.unreachable, 0x01, 0x05, op.end, 0x0f, op.drop, 0x1b]);
const withOneNumber = new Set([0x02, op.loop, op.if, 0x0c, 0x0d, 0x10, 0x3f, 0x40, op.i32, op.i64]);

/** Reads past an instruction's operands, and gives those that a check may need. */
function operandsOf(code: number, reader: Reader): number[] {
  if ((code >= 0x45 && code <= 0xc4) || bare.has(code)) return [];
  if ((code >= op.get && code <= op.setGlobal) || withOneNumber.has(code)) return [reader.number()];
  if (isLoad(code) || isStore(code) || code === 0x11) return [reader.number(), reader.number()];
  if (code === op.brTable) return [...reader.list(() => reader.number()), reader.number()];
  if (code === op.f32 || code === op.f64) {
    reader.at += code === op.f32 ? 4 : 8;
    return [];
  }
  const extension = code === op.extended ? reader.number() : -1;
  if (extension >= 0 && extension <= 7) return [extension];
  if (extension === 10) return [extension, reader.number(), reader.number()];
  if (extension === 11) return [extension, reader.number()];
  throw new UnknownInstruction();
}

/**
 * Rewrites one function so that it burns fuel and traps where a native program would get a segmentation fault.
 * A unit of fuel is a load, store, call or branch: about what takes time in code built without optimising.
 */
export function guardFunction(body: Uint8Array, parameters: number, layout: Layout): number[] {
  const reader = new Reader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.byte() }));
  const first = locals.reduce((sum, { count }) => sum + count, parameters);
  const local = (code: number, index: number): number[] => [code, ...leb(first + index)];
  const fuel = leb(layout.fuel);

  const burn = (amount: number[]): number[] => [op.getGlobal, ...fuel, ...amount, op.subtract64, op.setGlobal, ...fuel];
  const stopIfEmpty = [op.getGlobal, ...fuel, op.i64, 0, op.lessThan64, op.if, noResult, op.unreachable, op.end];
  const faultIf = [op.if, noResult, op.i32, minusOne, op.load, 0, 0, op.drop, op.end];
  /** Checks the address on top of the stack, and leaves it there. */
  const atLeast = (least: number, index = 0, compare: number = op.below): number[] =>
    least <= 0 ? [] : [...local(op.tee, index), op.i32, ...leb(least), compare, ...faultIf, ...local(op.get, index)];

  function checksBefore(code: number, [kind = 0, offset = 0]: number[]): number[] {
    if (isLoad(code)) return atLeast(layout.firstReadable - offset);
    if (isStore(code)) {
      const value = storedIn[code - 0x36] ?? 0;
      return [...local(op.set, value), ...atLeast(layout.firstWritable - offset), ...local(op.get, value)];
    }
    // Signed, because a huge frame takes the stack pointer below zero.
    if (code === op.setGlobal && kind === layout.stackPointer) return atLeast(layout.stackEnd, 0, op.lessThan);
    if (code !== op.extended || kind < 10) return [];
    // memory.copy (to, from, size) and memory.fill (to, byte, size). Of no bytes, they may have any address.
    return [
      ...[...local(op.set, 2), ...local(op.set, 1), ...local(op.tee, 0), ...local(op.get, 2), op.if, noResult],
      ...[...local(op.get, 0), ...atLeast(layout.firstWritable), op.drop],
      ...(kind === 10 ? [...local(op.get, 1), ...atLeast(layout.firstReadable, 1), op.drop] : []),
      ...[op.end, ...burn([...local(op.get, 2), op.i32, 4, op.shiftRight, op.widen]), ...stopIfEmpty],
      ...[...local(op.get, 1), ...local(op.get, 2)],
    ];
  }

  const guarded = [
    ...leb(locals.length + 4),
    ...locals.flatMap(({ count, type }) => [...leb(count), type]),
    ...addedLocals,
    ...stopIfEmpty,
  ];
  let cost = 0;
  while (!reader.done) {
    const start = reader.at;
    const code = reader.byte();
    guarded.push(...checksBefore(code, operandsOf(code, reader)));
    // Arithmetic counts a little, so that no loop is long and yet free.
    cost += isLoad(code) || isStore(code) || isCall(code) ? 1 : code >= 0x45 ? 1 / 4 : 1 / 32;
    if (endsStraightRun(code) || isCall(code)) {
      if (code !== op.end || cost >= 1) guarded.push(...burn([op.i64, ...leb(Math.ceil(cost))]));
      cost = 0;
    }
    for (let at = start; at < reader.at; at++) guarded.push(body[at] ?? 0);
    if (code !== op.loop) continue;
    guarded.push(...stopIfEmpty);
    cost = 3; // The check itself, which is most of an empty loop's time.
  }
  return guarded;
}
