// The wording of a report, as values. Each course sets its own.

import { isRecord } from './rulebook.ts';

/** The four parts of a report. A name in braces stands for a value, and a part may be empty. */
export interface Wording {
  /** `{board}` is the rows, with a space between tiles and no newline after the last row. */
  readonly board: string;
  /** For each valid word: `{word}` and `{score}`. */
  readonly valid: string;
  /** For each invalid word: `{word}`, and `{score}`, which is 0. */
  readonly invalid: string;
  /** `{total}`. */
  readonly total: string;
}

export const examWording: Wording = {
  board: 'Boggle board:\n\n{board}\n\n',
  valid: 'Valid word: {word}, score: {score}.\n',
  invalid: 'Invalid word: {word}.\n',
  total: '\nTotal score: {total}.\n',
};

/** What is left out is as in the exam, and other keys are ignored. Throws for a part that is not text. */
export function wordingOf(given?: Partial<Wording>): Wording {
  if (given === undefined) return examWording;
  if (!isRecord(given)) throw new TypeError('wording must be an object such as { total: "Total: {total}\\n" }.');
  const partOf = (name: keyof Wording): string => {
    const { [name]: part = examWording[name] } = given;
    if (typeof part !== 'string') throw new TypeError(`wording.${name} must be a string.`);
    return part;
  };
  return { board: partOf('board'), valid: partOf('valid'), invalid: partOf('invalid'), total: partOf('total') };
}

export const PLACEHOLDER = /\{(\w+)\}/g;

/** A part of a report with its values put in. A value that looks like a placeholder stays as it is. */
export function fillIn(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(PLACEHOLDER, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}
