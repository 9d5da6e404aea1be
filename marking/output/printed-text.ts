import { decodeAs } from '../../engine/read/decode-text.ts';

/**
 * What a program printed, as text. PowerShell saves it as UTF-16, with a BOM. Nothing else is guessed: a stray NUL or
 * 0xFF is a fault of the program, and taking it for another encoding would change the outcome.
 */
export function printedText(printed: Uint8Array): string {
  return decodeAs(printed, 'utf-8');
}
