// Counts, lists and users' own text, as they appear in messages.

// Not toLocaleString, whose first call costs a tenth of Node's start-up.
const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 word", "2,000 words". */
export const plural = (count: number, noun: string): string => `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "a, b and c". */
export const allOf = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** "a, b or c". */
export const oneOf = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** What a terminal or a browser would obey: control characters, line ends, and changes of direction. */
const OBEYED = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Those, and all others that leave no mark. */
const UNSEEN = /[\p{C}\u2028\u2029]/gu;

/** Users' text made harmless: each of `characters` is written as its escape, such as `\u001b`. */
export function visible(text: string, characters: RegExp = OBEYED): string {
  return text.replace(characters, (character) => {
    const digits = (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0');
    return digits.length > 4 ? `\\u{${digits}}` : `\\u${digits}`;
  });
}

const QUOTED_LENGTH = 40;

/** A piece of a file, for a message. It is cut short, and shows every character, since any may be the fault. */
export function quote(text: string): string {
  // Cut between characters, each of which may be two units of the string.
  const characters = [...text.slice(0, 2 * QUOTED_LENGTH)];
  const shown = characters.slice(0, QUOTED_LENGTH).join('');
  const ellipsis = shown.length < text.length ? '...' : '';
  return `"${visible(shown, UNSEEN)}${ellipsis}"`;
}

const PATH_END_LENGTH = 100;

/** A path, for a message. A long one loses its middle. */
export function quotePath(path: string): string {
  const isLong = path.length > 2 * PATH_END_LENGTH;
  const shown = isLong ? `${path.slice(0, PATH_END_LENGTH)}...${path.slice(-PATH_END_LENGTH)}` : path;
  return `"${visible(shown)}"`;
}
