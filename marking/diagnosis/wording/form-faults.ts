// The kinds of fault in a report's form. Each completes "Your program ...", and gives nothing of a case away.
import type { Line } from '../../output/differences/lines.ts';
import type { LinePair } from '../../output/differences/pair-gap.ts';

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');
const withoutPunctuation = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

function nameOf({ meaning: { statement } }: Line): string {
  if (statement?.kind === 'row') return "the board's rows";
  if (statement?.kind === 'verdict') return 'a verdict';
  return statement?.kind === 'total' ? "the total's line" : 'the title';
}

function faultsAtLineEnd({ meaning: { text }, isLast }: Line): string[] {
  const faults: string[] = [];
  const withoutNewline = text.replace(/\r?\n?$/, '');
  if (withoutNewline.endsWith(' ')) faults.push('prints a space at the end of a line');
  if (withoutNewline.endsWith('\t')) faults.push('prints a tab at the end of a line');
  if (text.endsWith('\r\n')) faults.push('ends lines with \\r\\n instead of \\n');
  if (!text.endsWith('\n')) faults.push(`leaves out the newline at the end of ${isLast ? 'the report' : 'a line'}`);
  return faults;
}

function faultWithinLine(expected: Line, printed: Line): string | undefined {
  const wanted = expected.meaning.text.trimEnd();
  const found = printed.meaning.text.trimEnd();
  const name = nameOf(expected);
  if (found === wanted) return undefined;
  if (found.includes('\n')) return 'keeps the newline at the end of a word';
  if (withoutSpaces(found) === withoutSpaces(wanted)) return `has the wrong spacing in ${name}`;
  if (withoutPunctuation(found) === withoutPunctuation(wanted)) return `has the wrong punctuation in ${name}`;
  const differsInCase = withoutPunctuation(found).toLowerCase() === withoutPunctuation(wanted).toLowerCase();
  if (differsInCase) return `has the wrong capital letters in ${name}`;
  return expected.meaning.statement?.kind === 'row' ? otherLayout : `misspells or rewords ${name}`;
}

const otherLayout = 'lays the board out in another way';

function describeMissing({ meaning: { subject, statement } }: Line): string {
  if (subject === '') return 'leaves out a blank line';
  if (!statement) return 'leaves out the title';
  return statement.kind === 'row' ? otherLayout : 'puts a line in the wrong place';
}

function describeExtra({ meaning: { subject }, isLast }: Line): string {
  if (subject === '') return 'prints an extra blank line';
  return isLast ? 'prints extra text after the report' : 'prints extra lines that are not part of the report';
}

/** For two lines that differ, where the report says just what the program did. */
export function formFaultsIn({ expected, printed }: LinePair): string[] {
  if (!expected) return printed ? [describeExtra(printed)] : [];
  if (!printed) return [describeMissing(expected)];
  const within = faultWithinLine(expected, printed);
  return within ? [within, ...faultsAtLineEnd(printed)] : faultsAtLineEnd(printed);
}
