import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { byteLimits, formatProblem, tooLarge } from '../../../engine/index.ts';
import { type Notice, warning } from '../../../engine/notice.ts';
import { decodeFile } from '../../../engine/read/plain-text.ts';
import { firstDifferences } from '../../../marking/output/compare-output.ts';
import { DamagedZip, type Entry } from '../../upload/archive/entry.ts';

type ExpectedFile = Pick<Entry, 'size' | 'read'>;

function tidied(text: string): Uint8Array {
  const lines = text.trim().split(/\r\n?|\n/);
  return new TextEncoder().encode(lines.map((line) => `${line.trimEnd()}\n`).join(''));
}

/** Throws unless an expected.txt holds the engine's report. What an editor does to line ends does not matter. */
export async function checkExpected(file: string, expected: ExpectedFile, report: Uint8Array): Promise<void> {
  const oversize = expected.size > byteLimits.output ? tooLarge('output', file) : undefined;
  if (oversize?.ok === false) throw new GraderError('bad-input', oversize.errors.map(formatProblem).join('\n'));
  const written = decodeFile(await expected.read(), file);
  // A course's wording may itself start with an empty line, or end a line with a space.
  const [difference] = firstDifferences(tidied(new TextDecoder().decode(report)), tidied(written));
  if (!difference) return;
  const shown = (line: string | null): string => (line === null ? 'nothing' : `"${line}"`);
  const cause = `By the rules this line is ${shown(difference.expected)}, but the file has ${shown(difference.printed)}.`;
  throw inputError(
    file,
    difference.line,
    `${cause} Correct or delete the file. If you have changed the rules, generate the cases again.`,
  );
}

/** The same as a warning, for where no mark rests on the file. */
export async function expectedWarnings(file: string, expected: ExpectedFile, report: Uint8Array): Promise<Notice[]> {
  try {
    await checkExpected(file, expected, report);
    return [];
  } catch (error) {
    if (error instanceof GraderError || error instanceof DamagedZip) return [warning(error.message)];
    throw error;
  }
}
