import type { Token } from '../token.ts';

/** What the outline needs to know of a language. Every language is first rewritten to look like C. */
export interface Dialect {
  /** Splits a source into comments, line ends and tokens. */
  readonly piece: RegExp;
  readonly comment: RegExp;
  /** How a piece starts that is a string, and not a character. */
  readonly string: RegExp;
  /** With C's `;`, its brackets around conditions, and declarations that start with two names. */
  asC(tokens: readonly Token[]): readonly Token[];
  /** A statement that starts with one of these is a declaration. Elsewhere they are left out. */
  readonly types: ReadonlySet<string>;
  /** Keywords and the library's names, which a student cannot change. */
  readonly keptNames: ReadonlySet<string>;
  /** Besides those of C. */
  readonly synonyms?: ReadonlyMap<string, string>;
}

export const words = (...texts: string[]): Set<string> => new Set(texts.join(' ').trim().split(/\s+/));

export const isName = (text: string): boolean => /^[\p{L}_$]/u.test(text);
