import type { Parser } from 'web-tree-sitter';
import type { SourceRule, Violation } from '../../../marking/marks/violation.ts';
import { editEach, type SourceTexts } from '../main-file.ts';
import { type ForbiddenUse, findForbiddenUses } from './forbidden-uses.ts';
import { findPlainUses } from './plain-uses.ts';
import { type ExpandedLine, readPreprocessed } from './preprocessed.ts';
import { replaceDirectives, withoutComments } from './source-text.ts';
import { suspectWord } from './suspect-words.ts';

export interface SourceReaders {
  readonly mainFile: string;
  /** The file that is preprocessed: the main file, or another that is compiled with it. */
  readonly source: string;
  /** The output of `cc -E -dD` for these files, or undefined if they are refused. It may throw TooLargeToExpand. */
  preprocess(texts: SourceTexts): Promise<string | undefined>;
  parser(): Promise<Parser>;
}

/** The preprocessor was stopped at one of its limits. */
export class TooLargeToExpand extends Error {}

/** Of each rule, so that many breaches of one cannot hide a breach of the other. */
const mostViolations = 100;

/** `#line 500`, or the preprocessor's own form of it, `# 500`. */
const renumbering = /^(line\b|\d)/;

/** Where a student's files break these rules: one violation for each word on each line. */
export async function findViolations(
  texts: SourceTexts,
  rules: readonly SourceRule[],
  readers: SourceReaders,
): Promise<Violation[]> {
  const sources = editEach(texts, (text) => text.replace(/\r\n?/g, '\n'));
  const trulyNumbered = editEach(sources, (source) =>
    replaceDirectives(source, renumbering, (directive) => directive.replace(/[^\n]/g, '')),
  );
  const violations = await violationsIn(trulyNumbered, rules, readers);
  if ([...sources].every(([file, source]) => trulyNumbered.get(file) === source)) return violations;

  // `#if __LINE__ > 900` can hold code that is only there with the student's own numbering.
  const unbroken = rules.filter((rule) => !violations.some((violation) => violation.rule === rule));
  const hidden = unbroken.length > 0 ? await violationsIn(sources, unbroken, readers) : [];
  return [...violations, ...hidden.map((violation) => ({ ...violation, line: null }))];
}

async function violationsIn(
  sources: SourceTexts,
  rules: readonly SourceRule[],
  readers: SourceReaders,
): Promise<Violation[]> {
  const { expanded, uses } = await findUses(sources, readers);
  const sourceLines = new Map([...sources].map(([file, source]) => [file, withoutComments(source).split(/[\r\n]/)]));
  const violations = new Map<string, Violation>();
  for (const use of firstUses(uses, rules)) {
    const file = expanded[use.lineIndex]?.file ?? readers.source;
    const line = lineOf(use, expanded, sourceLines.get(file) ?? []);
    violations.set(
      `${file} ${line} ${use.word}`,
      violationOf(use.word, file === readers.mainFile ? undefined : file, line),
    );
  }
  return [...violations.values()];
}

const ruleAgainst = (word: string): SourceRule => (word === 'struct' ? 'struct' : 'dynamic-allocation');

/** The first few uses that break each of these rules, with one for each word on each line. */
function firstUses(uses: readonly ForbiddenUse[], rules: readonly SourceRule[]): ForbiddenUse[] {
  const room = new Map(rules.map((rule) => [rule, mostViolations]));
  const first = new Map<string, ForbiddenUse>();
  for (const use of uses) {
    const rule = ruleAgainst(use.word);
    const left = room.get(rule) ?? 0;
    const place = `${use.lineIndex} ${use.word}`;
    if (left === 0 || first.has(place)) continue;
    first.set(place, use);
    room.set(rule, left - 1);
  }
  return [...first.values()];
}

/** `file` is undefined for the main file. */
function violationOf(word: string, file: string | undefined, line: number): Violation {
  const rule = ruleAgainst(word);
  const message = rule === 'struct' ? 'uses a structure (struct)' : `uses dynamic allocation (${word})`;
  return file === undefined ? { rule, line, message } : { rule, line, file, message: `${message} in ${file}` };
}

const holdsSuspectWord = (lines: readonly ExpandedLine[]): boolean => lines.some(({ code }) => suspectWord.test(code));

interface Found {
  readonly expanded: readonly ExpandedLine[];
  readonly uses: readonly ForbiddenUse[];
}

const codeOf = (lines: readonly ExpandedLine[]): string => lines.map(({ code }) => code).join('\n');

/** Code that is too much for the preprocessor or the parser is judged by its words. */
async function findUses(sources: SourceTexts, readers: SourceReaders): Promise<Found> {
  try {
    const expanded = await expand(sources, readers);
    if (!holdsSuspectWord(expanded)) return { expanded, uses: [] };
    const code = codeOf(expanded);
    return { expanded, uses: findForbiddenUses(await readers.parser(), code) ?? findPlainUses(code) };
  } catch (error) {
    const filledTheStack = error instanceof RangeError && error.message.includes('stack');
    if (!(error instanceof TooLargeToExpand) && !filledTheStack) throw error;
    const written = [...sources].flatMap(([file, source]) => linesAsWritten(file, source));
    return { expanded: written, uses: findPlainUses(codeOf(written)) };
  }
}

/** Every line but the includes, where `<malloc.h>` is no use of `malloc`. Macros stay as they are defined. */
function linesAsWritten(file: string, source: string): ExpandedLine[] {
  const lines = withoutComments(source).split(/[\r\n]/);
  return lines.flatMap((code, index) => (/^\s*#\s*include/.test(code) ? [] : { code, file, line: index + 1 }));
}

/** Preprocesses, but leaves as they were written any macros of the system's that stand for a suspect word. */
async function expand(sources: SourceTexts, readers: SourceReaders): Promise<readonly ExpandedLine[]> {
  const { lines, systemMacros } = readPreprocessed((await readers.preprocess(sources)) ?? '', sources, readers.source);
  if (!holdsSuspectWord(lines)) return lines;
  const suspectMacros = [...systemMacros].filter(([, body]) => suspectWord.test(body)).map(([name]) => name);
  if (suspectMacros.length === 0) return lines;
  const again = await readers.preprocess(editEach(sources, (source) => withMacrosDisabled(source, suspectMacros)));
  return again === undefined ? lines : readPreprocessed(again, sources, readers.source).lines;
}

/** After each `#include`, makes each of these macros stand for its own name. */
function withMacrosDisabled(source: string, macros: readonly string[]): string {
  const disabling = macros.map((name) => `#ifdef ${name}\n#undef ${name}\n#define ${name} ${name}\n#endif\n`).join('');
  // Lines added in a group that is skipped would count, so the numbering is also put right after each group.
  return replaceDirectives(source, /^(include|else|elif|endif)/, (directive, nextLine) => {
    const added = directive.includes('include') ? disabling : '';
    return `${directive}\n${added}#line ${nextLine}`;
  });
}

/** How many expanded lines to search for one that comes from further down the source. */
const mostLinesAhead = 100;

/** Preprocessors differ in how they join a statement of several lines, so the word is looked for in the source. */
function lineOf(use: ForbiddenUse, expanded: readonly ExpandedLine[], sourceLines: readonly string[]): number {
  const word = new RegExp(`\\b${use.word}\\b`);
  const { file, line: first } = expanded[use.lineIndex] ?? { line: 1 };
  const ahead = expanded.slice(use.lineIndex + 1, use.lineIndex + mostLinesAhead);
  const next = ahead.find((each) => each.file === file && each.line > first);
  let last = next?.line ?? sourceLines.length;
  // The statement may end on the line where the next starts, but not if the word there is the next one's.
  if (next !== undefined && word.test(next.code)) last--;

  for (let line = first; line <= last; line++) {
    const text = sourceLines[line - 1] ?? '';
    const isDirective = /^\s*#/.test(text);
    if (isDirective) break;
    if (word.test(text)) return line;
  }
  return first;
}
