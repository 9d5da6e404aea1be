import { BinaryReader, encodeNumber } from '../binary.ts';
import { addedLocals, guardsFor, type ProgramLayout } from './guards.ts';
import { isArithmetic, isBranchPoint, isCall, isLoad, isStore, op, readOperands } from './instructions.ts';

/**
 * A unit of fuel is a load, store, call or branch: about what takes time in code built without optimising.
 * The rest count a little, so that no loop is long and yet free.
 */
function fuelFor(code: number): number {
  if (isLoad(code) || isStore(code) || isCall(code)) return 1;
  if (isArithmetic(code) || code === op.extended) return 1 / 4;
  return 1 / 32;
}

/** Looking at the fuel is most of an empty loop's time. */
const fuelPerLoop = 3;

/** Rewrites one function so that it burns fuel, and traps where a native program would get a segmentation fault. */
export function guardFunction(body: Uint8Array, parameterCount: number, layout: ProgramLayout): number[] {
  const reader = new BinaryReader(body);
  const ownLocals = reader.list(() => ({ count: reader.number(), type: reader.byte() }));
  const firstAdded = ownLocals.reduce((sum, { count }) => sum + count, parameterCount);
  const guards = guardsFor(layout, firstAdded);

  const locals = [...ownLocals, ...addedLocals];
  const guarded = [
    ...encodeNumber(locals.length),
    ...locals.flatMap(({ count, type }) => [...encodeNumber(count), type]),
    ...guards.stopIfOutOfFuel,
  ];
  // Fuel is burnt once for each straight run of instructions, just before its last.
  let fuelOwed = 0;
  while (!reader.done) {
    const start = reader.at;
    const code = reader.byte();
    guarded.push(...guards.before(code, readOperands(code, reader)));
    fuelOwed += fuelFor(code);
    if (isBranchPoint(code) || isCall(code)) {
      const isNegligible = code === op.end && fuelOwed < 1;
      if (!isNegligible) guarded.push(...guards.burnFuel(Math.ceil(fuelOwed)));
      fuelOwed = 0;
    }
    for (let at = start; at < reader.at; at++) guarded.push(body[at] ?? 0);
    if (code === op.loop) {
      guarded.push(...guards.stopIfOutOfFuel);
      fuelOwed = fuelPerLoop;
    }
  }
  return guarded;
}
