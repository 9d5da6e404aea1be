// The searches know a letter by its number: 1 for A to 26 for Z. In either case that is its character code & 31,
// which the tuned loops write out. A set of letters is one number, with the bit of each letter's number.

export const Q = 17;
export const U = 21;

/** The length of an array that has an entry at each letter's number. */
export const BY_LETTER = 27;

export const EVERY_LETTER = 2 ** BY_LETTER - 2;

export const letterNumber = (code: number): number => code & 31;

/** The character code of a letter's capital. */
export const capitalCode = (letter: number): number => 64 + letter;

/** Whether a character code, or a byte of UTF-8, is A to Z in either case. It folds the case and compares once. */
export const isLetter = (code: number): boolean => ((code | 32) - 97) >>> 0 < 26;

export const isLetters = (text: string): boolean => /^[A-Za-z]+$/.test(text);
