import type { Parser } from 'web-tree-sitter';
import type { Violation } from '../../../marking/marks/violation.ts';
import { type Preprocessed, readPreprocessed } from './preprocessed.ts';
import { type Breach, findBreaches, suspectWord } from './source-rules.ts';
import { replaceDirectives, withoutComments } from './source-text.ts';

export interface Tools {
  /** The output of `cc -E -dD` for this text as boggle.c, or undefined if it is refused. */
  preprocess(source: string): Promise<string | undefined>;
  parser(): Promise<Parser>;
}

const mostViolations = 100;
const mostCode = 2 ** 21;

const plainHeader = /^[ \t]*#[ \t]*include[ \t]*<(assert|ctype|errno|limits|math|std\w+|strings?|time|unistd)\.h>/gm;

/** False only where no suspect word is written and none can be pieced together, which spares most the preprocessor. */
export function mayBreakRules(text: string): boolean {
  const rest = text.replace(plainHeader, '');
  return suspectWord.test(rest) || /##|%:|\?\?[=/]|__|\\\s*[\r\n]|include|import|imacros/.test(rest);
}

/** Where the source uses structures or dynamic allocation: one violation for each word on each line. */
export async function findViolations(text: string, tools: Tools): Promise<Violation[]> {
  const source = text.replace(/\r\n?/g, '\n');
  const trulyNumbered = replaceDirectives(source, /^(line\b|\d)/, (directive) => directive.replace(/[^\n]/g, ''));
  const violations = await violationsIn(trulyNumbered, tools);
  if (violations.length > 0 || trulyNumbered === source) return violations;
  // `#if __LINE__ > 900` can hold code that is only there with the student's own numbering.
  return (await violationsIn(source, tools)).map((violation) => ({ ...violation, line: null }));
}

async function violationsIn(source: string, tools: Tools): Promise<Violation[]> {
  const { rows } = await expand(source, tools);
  if (!isSuspect(rows)) return [];
  const code = rows.map((row) => row.code).join('\n');
  if (code.length > mostCode) throw new Error('The source expands to too much code to check against the rules.');
  const breaches = findBreaches(await tools.parser(), code);
  const lines = withoutComments(source).split(/[\r\n]/);
  const violations = new Map<string, Violation>();
  for (const breach of breaches) {
    if (violations.size === mostViolations) break;
    const line = lineOf(breach, rows, lines);
    const message = breach.rule === 'struct' ? 'uses a structure (struct)' : `uses dynamic allocation (${breach.word})`;
    violations.set(`${line} ${breach.word}`, { rule: breach.rule, line, message });
  }
  return [...violations.values()];
}

const isSuspect = (rows: Preprocessed['rows']): boolean => rows.some(({ code }) => suspectWord.test(code));

/** Preprocesses, leaving as they were written any system macros that stand for a suspect word. */
async function expand(source: string, tools: Tools): Promise<Preprocessed> {
  const whole = readPreprocessed((await tools.preprocess(source)) ?? '');
  if (!isSuspect(whole.rows)) return whole;
  const kept = [...whole.systemMacros].filter(([, body]) => suspectWord.test(body)).map(([name]) => name);
  if (kept.length === 0) return whole;
  const keeping = kept.map((name) => `#ifdef ${name}\n#undef ${name}\n#define ${name} ${name}\n#endif\n`).join('');
  // Lines added in a group that is skipped would count, so the numbering is also put right after each group.
  const changed = replaceDirectives(source, /^(include|else|elif|endif)/, (directive, nextLine) =>
    /include/.test(directive) ? `${directive}\n${keeping}#line ${nextLine}` : `${directive}\n#line ${nextLine}`,
  );
  const text = await tools.preprocess(changed);
  return text === undefined ? whole : readPreprocessed(text);
}

/** Preprocessors differ in how they join a statement of several lines, so the word is looked for in the source. */
function lineOf({ word, row }: Breach, rows: Preprocessed['rows'], lines: readonly string[]): number {
  const first = rows[row]?.line ?? 1;
  const next = rows.slice(row + 1, row + 100).find(({ line }) => line > first);
  const written = new RegExp(`\\b${word}\\b`);
  const last = next === undefined ? lines.length : next.line - Number(written.test(next.code));
  for (let line = first; line <= last; line++) {
    const text = lines[line - 1] ?? '';
    if (/^\s*#/.test(text)) break;
    if (written.test(text)) return line;
  }
  return first;
}
