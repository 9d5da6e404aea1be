import { upperCase } from './lines.ts';

/** The words of a file, packed so that half a million need no object each. Only `count` is for use outside. */
export interface WordList {
  readonly count: number;
  /** @internal UTF-8, with LF after each word, in the letter case of the file. */
  readonly text: Uint8Array;
  /** @internal Where each word starts in `text`, and then where the text ends. */
  readonly starts: Int32Array;
  /** @internal The line of the file that each word was on. Without it, each line had one word. */
  readonly lines?: Int32Array;
}

const decoder = new TextDecoder();

/** Part of a word list's `text`, as a string. */
export const unpackText = (bytes: Uint8Array, start = 0, end = bytes.length): string =>
  decoder.decode(bytes.subarray(start, end));

/** @internal */
export const lineAt = ({ lines }: WordList, index: number): number => (lines ? lines[index]! : index + 1);

/** @internal A word as the report prints it. */
export const wordAt = ({ text, starts }: WordList, index: number): string =>
  upperCase(unpackText(text, starts[index]!, starts[index + 1]! - 1));
