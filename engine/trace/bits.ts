// Sets of up to 32 small numbers, each held in one number. `set &= set - 1` takes out the lowest member.

/** How many members a set has. It adds up the bits in twos, then in fours, then in bytes. */
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
