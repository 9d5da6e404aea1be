// The wording and the points that a program's own output shows.
import type { Course, Report } from '../../assignment/course.ts';
import type { Points } from '../../engine/rules.ts';
import type { Case } from '../cases/case.ts';
import { groupBy } from '../names.ts';
import { partsOf } from '../tasks/parts.ts';

export interface PrintedOnCase {
  readonly testCase: Case;
  readonly text: string;
}

/** A printed line about one of the case's words. */
interface WordLine {
  readonly template: string;
  /** The part of the report in which the assignment has that word. */
  readonly due: 'valid' | 'invalid' | 'missed';
}

function duesOf(testCase: Case): Map<string, WordLine['due']> {
  const dues = new Map<string, WordLine['due']>();
  for (const [name, { result }] of partsOf(testCase).toReversed()) {
    const ofValid = name === 'solve' && testCase.exercise.course.task === 'both' ? 'missed' : 'valid';
    for (const { word, valid } of result.words) dues.set(word, valid ? ofValid : 'invalid');
  }
  return dues;
}

/** Words of one or two letters could be tiles of the board, or words of the wording. */
const LONGER_WORD = /\b[A-Z]{3,}\b/g;

/** A line with `{word}` and `{score}` put back. */
const templateOf = (line: string, word: string): string =>
  line.replace(new RegExp(`\\b${word}\\b`, 'g'), '{word}').replace(/\d+/, '{score}');

/** The word that a line is about, if it is made from one of these templates. */
const wordIn = (line: string, templates: readonly string[]): string | undefined =>
  line.match(/\b[A-Z]+\b/g)?.find((word) => templates.includes(templateOf(line, word)));

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

function wordLinesIn({ testCase, text }: PrintedOnCase): WordLine[] {
  const dues = duesOf(testCase);
  return linesOf(text).flatMap((line) => {
    const word = line.match(LONGER_WORD)?.find((each) => dues.has(each));
    const due = dues.get(word ?? '');
    if (word === undefined || due === undefined) return [];
    return { template: templateOf(line, word), due };
  });
}

const commonestFirst = (items: readonly string[]): string[] =>
  [...groupBy(items, (item) => item)].sort(([, a], [, b]) => b.length - a.length).map(([item]) => item);

/** Each way to read the output. Under other rules many verdicts are reversed, so either common line may be the valid one. */
export function wordingsShownBy(outputs: readonly PrintedOnCase[], { task, report }: Course): Report[] {
  const lines = outputs.flatMap(wordLinesIn);
  const templatesOf = (...dues: WordLine['due'][]): string[] =>
    commonestFirst(lines.filter(({ due }) => dues.includes(due)).map(({ template }) => template));
  const [missed = report.missed] = templatesOf('missed');
  const [first, second = ''] = templatesOf('valid', 'invalid').filter((each) => task !== 'both' || each !== missed);
  if (first === undefined) return [];

  const frames = outputs.map((output) => frameOf(output, [first, second], missed));
  const usual = (part: keyof Frame): string =>
    commonestFirst(frames.flatMap((frame) => frame?.[part] ?? []))[0] ?? report[part];
  const framed = { ...report, board: usual('board'), total: usual('total') };
  if (task === 'solve') return [{ ...framed, valid: first }];
  const whole = task === 'both' ? { ...framed, missed, missedTotal: usual('missedTotal') } : framed;
  return [
    { ...whole, valid: first, invalid: second },
    { ...whole, valid: second, invalid: first },
  ].filter(({ valid }) => valid !== '');
}

/** What is printed round the lines about words. */
type Frame = Pick<Report, 'board' | 'total'> & Partial<Pick<Report, 'missedTotal'>>;

function frameOf({ testCase, text }: PrintedOnCase, verdicts: readonly string[], missed: string): Frame | undefined {
  const rows = testCase.result.board.map((row) => row.join(' ')).join('\n');
  const lines = linesOf(text.replace(rows, '{board}'));
  const isLike = (templates: readonly string[]) => (line: string) => wordIn(line, templates) !== undefined;
  const start = lines.findIndex(isLike(verdicts));
  if (start < 0) return undefined;
  const end = lines.findLastIndex(isLike(verdicts)) + 1;
  const asTotal = (some: readonly string[]): string => some.join('').replace(/\d+(?=\D*$)/, '{total}');
  const board = lines.slice(0, start).join('');
  if (testCase.exercise.course.task !== 'both') return { board, total: asTotal(lines.slice(end)) };

  const firstMissed = lines.findIndex(isLike([missed]));
  if (firstMissed < end) return undefined;
  const missedTotal = asTotal(lines.slice(lines.findLastIndex(isLike([missed])) + 1));
  return { board, total: asTotal(lines.slice(end, firstMissed)), missedTotal };
}

/** A report has no more kinds of line about a word. */
const KINDS_OF_LINE = 3;

/** The points that the output gives to each length, as a formula where one fits. Undefined if it prints none. */
export function pointsShownBy(outputs: readonly PrintedOnCase[]): Points | undefined {
  const scoring = commonestFirst(outputs.flatMap(wordLinesIn).map(({ template }) => template)).slice(0, KINDS_OF_LINE);
  const byLength = new Map<number, number>();
  for (const line of outputs.flatMap(({ text }) => linesOf(text))) {
    const score = Number(/\d+/.exec(line)?.[0]);
    const word = score > 0 ? wordIn(line, scoring) : undefined;
    if (word !== undefined) byLength.set(word.length, score);
  }
  const entries = [...byLength].sort(([a], [b]) => a - b);
  if (entries.length === 0) return undefined;
  const [shortfall = 0, ...others] = new Set(entries.map(([length, score]) => length - score));
  if (others.length === 0 && entries.length > 2) return formulaOf(shortfall);
  return Object.fromEntries(entries.filter(([, score], index) => score !== entries[index - 1]?.[1]));
}

export function formulaOf(shortfall: number): string {
  if (shortfall === 0) return 'length';
  return shortfall > 0 ? `length - ${shortfall}` : `length + ${-shortfall}`;
}
