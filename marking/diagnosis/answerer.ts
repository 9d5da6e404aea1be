import type { Sheet } from '../mistakes/sheet.ts';
import { longestForm } from '../output/compare-output.ts';
import { type Reading, readingOf } from '../output/reading.ts';
import type { Answer } from './findings.ts';

/** Answers with the same serial number are the same output on the same case. */
export interface Numbered extends Answer {
  readonly serial: number;
}

const unreadable: Reading = { board: '', verdicts: [], total: undefined, clear: false };
const bytesRemembered = 16 << 20;

const sameBytes = (a: Uint8Array, b: Uint8Array): boolean => {
  if (a.length !== b.length) return false;
  // From the end, where the total differs.
  for (let index = a.length - 1; index >= 0; index--) if (a[index] !== b[index]) return false;
  return true;
};

/** Reads each different output once: students who make the same mistake print the same bytes. */
export function answerer(): (sheet: Sheet, printed: Uint8Array) => Numbered {
  const known = new Map<Sheet, Numbered[]>();
  let [serial, bytes] = [0, 0];
  return (sheet, printed) => {
    const answers = known.get(sheet) ?? [{ sheet, printed: sheet.report, reading: sheet.right, serial: serial++ }];
    known.set(sheet, answers);
    const same = answers.find((answer) => sameBytes(answer.printed, printed));
    if (same) return same;
    if (printed.length > longestForm(sheet.report)) return { sheet, printed, reading: unreadable, serial: serial++ };
    const answer = { sheet, printed, reading: readingOf(printed), serial: serial++ };
    bytes += printed.length;
    if (bytes <= bytesRemembered) answers.push(answer);
    return answer;
  };
}
