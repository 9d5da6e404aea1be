// The code that is put into a function. Each piece leaves the operand stack as it found it.
import { encodeNumber, valueType } from '../binary.ts';
import { firstReadable } from '../memory-layout.ts';
import { extendedOp, isLoad, isStore, op, storedType } from './instructions.ts';

/** What the guards need to know about one program. */
export interface ProgramLayout {
  readonly firstWritable: number;
  readonly stackEnd: number;
  readonly stackPointerGlobal: number;
  readonly fuelGlobal: number;
}

type Code = readonly number[];

/** The locals that each function gains, to hold operands while they are checked. */
export const addedLocals: readonly { count: number; type: number }[] = [
  { count: 3, type: valueType.i32 },
  { count: 1, type: valueType.i64 },
  { count: 1, type: valueType.f32 },
  { count: 1, type: valueType.f64 },
];
/** Their positions. */
const slot = { address: 0, source: 1, i32: 2, i64: 3, f32: 4, f64: 5 } as const;
const slotForType = new Map<number, number>([
  [valueType.i32, slot.i32],
  [valueType.i64, slot.i64],
  [valueType.f32, slot.f32],
  [valueType.f64, slot.f64],
]);

const noResult = 0x40;
const minusOne = 0x7f;

/** Takes a condition from the stack. */
const onlyIf = (code: Code): Code => [op.if, noResult, ...code, op.end];

/** A load from the last address traps in the same way as any other access out of bounds. */
const faultIfTrue = onlyIf([op.i32Const, minusOne, op.i32Load, 0, 0, op.drop]);

/** A copy or a fill burns one unit of fuel per 2 ** 4 bytes. */
const bulkFuelShift = 4;

export interface Guards {
  burnFuel(amount: number): Code;
  readonly stopIfOutOfFuel: Code;
  /** What must run before an instruction, which for most is nothing. */
  before(code: number, operands: readonly number[]): Code;
}

/** The guards for a function whose added locals start at the index `firstAdded`. */
export function guardsFor(layout: ProgramLayout, firstAdded: number): Guards {
  const get = (position: number): Code => [op.localGet, ...encodeNumber(firstAdded + position)];
  const set = (position: number): Code => [op.localSet, ...encodeNumber(firstAdded + position)];
  const tee = (position: number): Code => [op.localTee, ...encodeNumber(firstAdded + position)];

  const getFuel = [op.globalGet, ...encodeNumber(layout.fuelGlobal)];
  const setFuel = [op.globalSet, ...encodeNumber(layout.fuelGlobal)];
  const burn = (pushAmount: Code): Code => [...getFuel, ...pushAmount, op.i64Subtract, ...setFuel];
  const stopIfOutOfFuel = [...getFuel, op.i64Const, 0, op.i64LessSigned, ...onlyIf([op.unreachable])];

  /** Checks the address on top of the stack. */
  function faultBelow(least: number, position: number = slot.address, less: number = op.i32LessUnsigned): Code {
    if (least <= 0) return [];
    return [...tee(position), op.i32Const, ...encodeNumber(least), less, ...faultIfTrue, ...get(position)];
  }

  /** The address lies under the value. */
  function beforeStore(code: number, offset: number): Code {
    const value = slotForType.get(storedType(code)) ?? slot.i32;
    return [...set(value), ...faultBelow(layout.firstWritable - offset), ...get(value)];
  }

  /** memory.copy takes (address, source, size), and memory.fill takes (address, byte, size). */
  function beforeCopyOrFill(isCopy: boolean): Code {
    const size = slot.i32;
    const checkTarget = [...get(slot.address), ...faultBelow(layout.firstWritable), op.drop];
    const checkSource = isCopy ? [...get(slot.source), ...faultBelow(firstReadable, slot.source), op.drop] : [];
    const pushCost = [...get(size), op.i32Const, bulkFuelShift, op.i32ShiftRightUnsigned, op.i64FromUnsignedI32];
    return [
      ...set(size),
      ...set(slot.source),
      ...tee(slot.address),
      // With a size of 0, any address will do.
      ...get(size),
      ...onlyIf([...checkTarget, ...checkSource]),
      ...burn(pushCost),
      ...stopIfOutOfFuel,
      ...get(slot.source),
      ...get(size),
    ];
  }

  function before(code: number, operands: readonly number[]): Code {
    // A load or a store has an alignment, and then an offset to add to the address.
    if (isLoad(code)) return faultBelow(firstReadable - (operands[1] ?? 0));
    if (isStore(code)) return beforeStore(code, operands[1] ?? 0);
    if (code === op.globalSet && operands[0] === layout.stackPointerGlobal) {
      // Signed, because a huge frame takes the stack pointer below zero.
      return faultBelow(layout.stackEnd, slot.address, op.i32LessSigned);
    }
    if (code === op.extended && operands[0] === extendedOp.memoryCopy) return beforeCopyOrFill(true);
    if (code === op.extended && operands[0] === extendedOp.memoryFill) return beforeCopyOrFill(false);
    return [];
  }

  return { burnFuel: (amount) => burn([op.i64Const, ...encodeNumber(amount)]), stopIfOutOfFuel, before };
}
