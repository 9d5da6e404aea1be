// The WebAssembly instructions that clang writes for C. Any other is refused, since it could get round the guards.
import { type BinaryReader, valueType } from '../binary.ts';

export const op = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Load: 0x28,
  i64Load32Unsigned: 0x35,
  i32Store: 0x36,
  i64Store32: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32IsZero: 0x45,
  i32LessSigned: 0x48,
  i32LessUnsigned: 0x49,
  i64LessSigned: 0x53,
  i32ShiftRightUnsigned: 0x76,
  i64Subtract: 0x7d,
  i64FromUnsignedI32: 0xad,
  i64Extend32: 0xc4,
  /** Its first operand is one of `extendedOp`. */
  extended: 0xfc,
} as const;

export const extendedOp = { lastConversion: 7, memoryCopy: 10, memoryFill: 11 } as const;

export const isLoad = (code: number): boolean => code >= op.i32Load && code <= op.i64Load32Unsigned;
export const isStore = (code: number): boolean => code >= op.i32Store && code <= op.i64Store32;
export const isCall = (code: number): boolean => code === op.call || code === op.callIndirect;
export const isArithmetic = (code: number): boolean => code >= op.i32IsZero && code <= op.i64Extend32;
/** Whether control may leave from here, or arrive here from elsewhere. */
export const isBranchPoint = (code: number): boolean => code >= op.loop && code <= op.return;

const { i32, i64, f32, f64 } = valueType;
const storedTypes = [i32, i64, f32, f64, i32, i32, i64, i64, i64];

/** The type of the value that a store takes. */
export const storedType = (code: number): number => storedTypes[code - op.i32Store] ?? i32;

export class UnknownInstruction extends Error {}

const withNoOperand = new Set<number>([op.unreachable, op.nop, op.else, op.end, op.return, op.drop, op.select]);
const withOneNumber = new Set<number>([
  ...[op.block, op.loop, op.if, op.br, op.brIf, op.call],
  ...[op.localGet, op.localSet, op.localTee, op.globalGet, op.globalSet],
  ...[op.memorySize, op.memoryGrow, op.i32Const, op.i64Const],
]);

/** Reads past an instruction's operands, and gives those that are whole numbers. */
export function readOperands(code: number, reader: BinaryReader): number[] {
  if (isArithmetic(code) || withNoOperand.has(code)) return [];
  if (withOneNumber.has(code)) return [reader.number()];
  if (isLoad(code) || isStore(code) || code === op.callIndirect) return [reader.number(), reader.number()];
  if (code === op.brTable) return [...reader.list(() => reader.number()), reader.number()];
  if (code === op.f32Const || code === op.f64Const) {
    reader.skip(code === op.f32Const ? Float32Array.BYTES_PER_ELEMENT : Float64Array.BYTES_PER_ELEMENT);
    return [];
  }
  if (code === op.extended) return readExtendedOperands(reader);
  throw new UnknownInstruction();
}

function readExtendedOperands(reader: BinaryReader): number[] {
  const code = reader.number();
  if (code <= extendedOp.lastConversion) return [code];
  if (code === extendedOp.memoryCopy) return [code, reader.number(), reader.number()];
  if (code === extendedOp.memoryFill) return [code, reader.number()];
  throw new UnknownInstruction();
}
