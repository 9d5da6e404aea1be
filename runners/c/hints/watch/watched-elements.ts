// Elements of arrays and pointers that are followed, rewritten so that watch.h checks each before it is used.
import type { CSource } from '../source/c-source.ts';
import { calledName, hasNoEffect, isAddress, operatorOf, subscriptsOf } from '../source/shapes.ts';
import { part, type Syntax } from '../source/syntax.ts';
import { variableCalled } from '../source/variables.ts';
import type { Watcher } from './watcher.ts';

/** A note has room for this many. */
const mostIndices = 4;

export function watchedElement(node: Syntax, { source, siteOf, watch }: Watcher): string | undefined {
  const { base, indices } = subscriptsOf(node);
  const isKnown =
    base.type === 'field_expression' ? hasNoEffect(base) : variableCalled(base, source.variables) !== undefined;
  if (!isKnown || indices.length > mostIndices || base.text.includes('\n')) return undefined;
  if (isOnlyPointedAt(node) || isOnlyARow(node, source)) return undefined;

  const site = siteOf(node);
  const values = `__boggle_at_${site}`;
  const array = isOpenEnded(base, source) ? `(${base.text} + 0)` : base.text;
  const upTo = (count: number): string =>
    array + Array.from({ length: count }, (_, which) => `[${values}[${which}]]`).join('');
  const whole = upTo(indices.length);
  const fits = indices.map((_, which) => `__BOGGLE_FITS(${site}, ${which}, ${values}, ${upTo(which)})`).join(' && ');
  const worked = indices.map((index, which) => `${values}[${which}] = (${watch(index)});`).join(' ');
  const address = `${fits} ? &${whole} : (__typeof__(&${whole}))__boggle_spare(sizeof ${whole})`;
  return `(*({ long ${values}[${mostIndices}]; ${worked} ${address}; }))`;
}

export function watchedPointer(node: Syntax, { source, siteOf }: Watcher): string | undefined {
  const { parent, role, text } = node;
  if (role !== 'argument' || !parent || isOnlyPointedAt(parent)) return undefined;
  const isFollowed = operatorOf(parent) === (parent.type === 'field_expression' ? '->' : '*');
  if (!isFollowed || variableCalled(node, source.variables)?.layers[0]?.type !== 'pointer_declarator') return undefined;
  return `(__boggle_needs(${siteOf(node)}, ${text}), ${text})`;
}

/** `&a[n]`, `&(a[n][0])` and `&a[n].x` may rightly point just past the end, though not for `scanf` to store there. */
function isOnlyPointedAt({ parent, role }: Syntax): boolean {
  if (!parent) return false;
  if (isAddress(parent)) return !calledName(parent.parent?.parent)?.endsWith('scanf');
  const isPartOfPlace = role === 'argument' && (parent.type === 'subscript_expression' || operatorOf(parent) === '.');
  return (isPartOfPlace || parent.type === 'parenthesized_expression') && isOnlyPointedAt(parent);
}

/** In `p < grid[4]` or `end = grid[4]`, a row stands only for its address. */
function isOnlyARow(node: Syntax, { variables }: CSource): boolean {
  const { base, indices } = subscriptsOf(node);
  const isRow = variableCalled(base, variables)?.layers[indices.length]?.type === 'array_declarator';
  return isRow && /^(binary_expression|assignment_expression|init_declarator)$/.test(node.parent?.type ?? '');
}

/** A struct that ends with `char text[]`, `[0]` or `[1]` is given more room by `malloc`. */
function isOpenEnded(base: Syntax, { root }: CSource): boolean {
  const field = part(base, 'field')?.text;
  return (
    field !== undefined && /^\w+$/.test(field) && new RegExp(`\\b${field}\\s*\\[[01]?\\]\\s*;\\s*}`).test(root.text)
  );
}
