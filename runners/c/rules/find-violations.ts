import type { Parser } from 'web-tree-sitter';
import type { Violation } from '../../../marking/marks/violation.ts';
import { type ForbiddenUse, findForbiddenUses } from './forbidden-uses.ts';
import { type ExpandedLine, readPreprocessed } from './preprocessed.ts';
import { replaceDirectives, withoutComments } from './source-text.ts';
import { suspectWord } from './suspect-words.ts';

export interface SourceReaders {
  /** The output of `cc -E -dD` for this text as the main file, or undefined if it is refused. */
  preprocess(source: string): Promise<string | undefined>;
  parser(): Promise<Parser>;
}

const mostViolations = 100;
const longestCode = 2 ** 21;

/** `#line 500`, or the preprocessor's own form of it, `# 500`. */
const renumbering = /^(line\b|\d)/;

/** Where the source uses structures or dynamic allocation: one violation for each word on each line. */
export async function findViolations(text: string, readers: SourceReaders): Promise<Violation[]> {
  const source = text.replace(/\r\n?/g, '\n');
  const trulyNumbered = replaceDirectives(source, renumbering, (directive) => directive.replace(/[^\n]/g, ''));
  const violations = await violationsIn(trulyNumbered, readers);
  if (violations.length > 0 || trulyNumbered === source) return violations;
  // `#if __LINE__ > 900` can hold code that is only there with the student's own numbering.
  const hidden = await violationsIn(source, readers);
  return hidden.map((violation) => ({ ...violation, line: null }));
}

async function violationsIn(source: string, readers: SourceReaders): Promise<Violation[]> {
  const expanded = await expand(source, readers);
  if (!holdsSuspectWord(expanded)) return [];
  const code = expanded.map((line) => line.code).join('\n');
  if (code.length > longestCode) throw new Error('The source expands to too much code to check against the rules.');

  const sourceLines = withoutComments(source).split(/[\r\n]/);
  const violations = new Map<string, Violation>();
  for (const use of findForbiddenUses(await readers.parser(), code)) {
    if (violations.size === mostViolations) break;
    const line = lineOf(use, expanded, sourceLines);
    violations.set(`${line} ${use.word}`, violationOf(use.word, line));
  }
  return [...violations.values()];
}

function violationOf(word: string, line: number): Violation {
  if (word === 'struct') return { rule: 'struct', line, message: 'uses a structure (struct)' };
  return { rule: 'dynamic-allocation', line, message: `uses dynamic allocation (${word})` };
}

const holdsSuspectWord = (lines: readonly ExpandedLine[]): boolean => lines.some(({ code }) => suspectWord.test(code));

/** Preprocesses, but leaves as they were written any macros from headers that stand for a suspect word. */
async function expand(source: string, readers: SourceReaders): Promise<readonly ExpandedLine[]> {
  const { lines, headerMacros } = readPreprocessed((await readers.preprocess(source)) ?? '');
  if (!holdsSuspectWord(lines)) return lines;
  const suspectMacros = [...headerMacros].filter(([, body]) => suspectWord.test(body)).map(([name]) => name);
  if (suspectMacros.length === 0) return lines;
  const again = await readers.preprocess(withMacrosDisabled(source, suspectMacros));
  return again === undefined ? lines : readPreprocessed(again).lines;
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
  const first = expanded[use.lineIndex]?.line ?? 1;
  const next = expanded.slice(use.lineIndex + 1, use.lineIndex + mostLinesAhead).find(({ line }) => line > first);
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
