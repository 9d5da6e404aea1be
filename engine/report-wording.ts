// The wording of a report, as values. Each course sets its own.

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

export const PLACEHOLDER = /\{(\w+)\}/g;

/** A part of a report with its values put in. A value that looks like a placeholder stays as it is. */
export function fillIn(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(PLACEHOLDER, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}
