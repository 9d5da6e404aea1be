// Functions, declarations and statements, rewritten so that watch.h knows the line, the loops and the arrays.
import { type CSource, nameOfFunction } from '../source/c-source.ts';
import { calledName, followsMacro, hasWord, isBlock, isLoop } from '../source/shapes.ts';
import { part, type Syntax } from '../source/syntax.ts';
import { isArray, isNumber, type Variable } from '../source/variables.ts';
import type { Watcher } from './watcher.ts';

/** The functions whose result is used somewhere. */
export function usedResultsIn({ nodes }: CSource): Set<string> {
  return new Set(nodes.flatMap((node) => (calledName(node) && isUsed(node) ? (calledName(node) ?? []) : [])));
}

function isUsed({ parent, role }: Syntax): boolean {
  if (!parent || parent.type === 'expression_statement') return false;
  if (parent.type === 'for_statement') return role === 'condition';
  if (parent.type === 'cast_expression') return part(parent, 'type')?.text !== 'void';
  if (parent.type === 'comma_expression') return role === 'right' && isUsed(parent);
  const passesItOn = /^(parenthesized|conditional)_expression$/.test(parent.type) && role !== 'condition';
  return passesItOn ? isUsed(parent) : true;
}

export function watchedBody(definition: Syntax, body: string, usedResults: Set<string>, { siteOf }: Watcher): string {
  const name = nameOfFunction(definition);
  const isVoid = part(definition, 'type')?.text === 'void';
  const site = siteOf(definition);
  const owesResult = !isVoid && name !== 'main' && usedResults.has(name);
  const atTheEnd = owesResult ? `__boggle_note("no-return", ${site}, 0, 0);` : '';
  return `{ __BOGGLE_ENTER(${site}) ${body} ${atTheEnd} }`;
}

/** Lists an array. A struct is listed too, with no site, so that no array that was once in its place is taken for it. */
export function listing(variable: Variable, { source, siteOf }: Watcher): string {
  const { name, declaration, layers } = variable;
  const mayBeStruct = layers.length === 0 && !isNumber(variable) && !source.macros.has(variable.baseType);
  if (hasWord(declaration, 'register') || !(isArray(variable) || mayBeStruct)) return '';
  return ` __boggle_declare(${mayBeStruct ? 0 : siteOf(name)}, (const void *)&${name.text}, sizeof ${name.text});`;
}

/** Adds what keeps track of the line and of loops. */
export function inItsPlace(node: Syntax, text: string, watcher: Watcher): string {
  const { role, parent, line } = node;
  const watched = asStatement(node, text, watcher);
  if (!parent?.type.endsWith('_statement') || parent.isBroken) return watched;
  if (role === 'body' && isLoop(parent)) return `{ __boggle_round(${watcher.siteOf(parent)}); ${watched} }`;
  return role === 'condition' || role === 'update' ? `(__boggle.line = ${line}, ${watched})` : watched;
}

function asStatement(node: Syntax, text: string, { source, siteOf }: Watcher): string {
  const { type, parent } = node;
  const setLine = `__boggle.line = ${node.line};`;
  if (type === 'goto_statement') return `{ __boggle_round(${siteOf(node)}); ${text} }`;
  if (isLoop(node)) return `{ ${setLine} __boggle_loop_starts(${siteOf(node)}); ${text} }`;
  if (type !== 'expression_statement' && type !== 'return_statement') return text;

  // Braces would hide what a macro declares, and the value of `({ ...; x; })`.
  const startsWithMacro = source.macros.has(/^\w+/.exec(node.text)?.[0] ?? '');
  const isInExpression = parent?.parent?.type === 'parenthesized_expression';
  const goesBare = (startsWithMacro || isInExpression) && isBlock(parent) && !followsMacro(node);
  return goesBare ? `${setLine} ${text}` : `{ ${setLine} ${text} }`;
}
