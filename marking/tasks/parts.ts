// Cuts what a program printed into the parts of its report.
import type { Report } from '../../assignment/course.ts';
import { PLACEHOLDER } from '../../engine/report-wording.ts';
import type { Case, PartName } from '../cases/case.ts';
import { printedText } from '../output/printed-text.ts';
import { literally } from '../output/reader/match-line.ts';
import { CALL_PREFIX } from '../presets/expected-calls.ts';

/** A case of one part is that part. */
export function partsOf(testCase: Case): [PartName, Case][] {
  if (testCase.parts) return Object.entries(testCase.parts) as [PartName, Case][];
  return [[testCase.exercise.course.task === 'solve' ? 'solve' : 'check', testCase]];
}

export function printedFor(part: PartName, { parts, exercise }: Case, printed: Uint8Array): Uint8Array {
  if (!parts) return printed;
  const lines = printedText(printed).split(/(?<=\n)/);
  const isCall = (line: string): boolean => parts.calls !== undefined && line.startsWith(CALL_PREFIX);
  if (part === 'calls') return bytesOf(lines.filter(isCall));
  const ofTheReport = lines.filter((line) => !isCall(line));
  if (!parts.check) return bytesOf(ofTheReport);
  const end = endOfJudgedList(ofTheReport, exercise.course.report);
  return bytesOf(part === 'check' ? ofTheReport.slice(0, end) : ofTheReport.slice(end));
}

const bytesOf = (lines: readonly string[]): Uint8Array => new TextEncoder().encode(lines.join(''));

/** How many lines are about the list. They end with the last verdict or total, and what the wording puts after it. */
function endOfJudgedList(lines: readonly string[], report: Report): number {
  const { valid, invalid, total, missed, missedTotal } = report;
  const likeTheList = testFor([valid, invalid, total], loosePattern);
  const ofTheList = testFor([valid, invalid, total], exactPattern);
  const ofTheMissed = testFor([missed, missedTotal], exactPattern);
  // Punctuation may be all that tells the two apart, as in `+WORD` and `WORD`.
  let end = lines.findLastIndex((line) => likeTheList(line) && (ofTheList(line) || !ofTheMissed(line))) + 1;
  const blankLines = Math.max(0, (/\n*$/.exec(total)?.[0].length ?? 0) - 1);
  for (let taken = 0; taken < blankLines && lines[end]?.trim() === ''; taken++) end++;
  return end;
}

/** Whether a line fits one of the lines of these templates. */
function testFor(templates: readonly string[], patternOf: (line: string) => RegExp): (line: string) => boolean {
  const lines = templates.flatMap((template) => template.split('\n')).filter((line) => line.trim() !== '');
  const patterns = lines.map(patternOf);
  return (line) => patterns.some((pattern) => pattern.test(line));
}

function exactPattern(template: string): RegExp {
  const pieces = template.trim().replace(PLACEHOLDER, '\0').split('\0');
  return new RegExp(`^\\s*${pieces.map(literally).join('\\w+')}\\s*$`);
}

function loosePattern(template: string): RegExp {
  const pieces = template.replace(PLACEHOLDER, ' \0 ').match(/\0|[\p{L}\p{N}]+/gu) ?? [];
  const gap = '[^\\p{L}\\p{N}]*';
  return new RegExp(`^${gap}${pieces.map((piece) => (piece === '\0' ? '\\w+' : piece)).join(gap)}${gap}$`, 'iu');
}
