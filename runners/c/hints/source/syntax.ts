// A C file as a tree of plain objects. tree-sitter's own nodes are slow to visit, and must be freed.
import type { Parser, TreeCursor } from 'web-tree-sitter';
import { parseWithinLimit } from '../../rules/parser.ts';
import { withExplicitInts } from '../../rules/source-text.ts';

export interface Syntax {
  /** As tree-sitter's grammar names it. An operator or a bracket is its own type. */
  readonly type: string;
  /** Its part in its parent, such as `condition`. */
  readonly role: string | null;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
  /** The parser could not make sense of some of it, as with a macro that stands for `for (...)`. */
  readonly isBroken: boolean;
  readonly parent: Syntax | undefined;
  /** Without comments. */
  readonly children: readonly Syntax[];
}

/** Each is far beyond what a student writes. */
const longestSource = 128 * 1024;
const deepestNode = 300;

/** The root's text is the whole source. It has the same lines, and ends with a line feed. */
export function parseC(parser: Parser, source: string): Syntax | undefined {
  if (source.length > longestSource) return undefined;
  const text = `${source.replace(/\r\n?/g, '\n')}\n`;
  const asWritten = treeOf(parser, text, text);
  if (!asWritten?.isBroken) return asWritten;
  const modern = treeOf(parser, withExplicitInts(text), text);
  return modern?.isBroken === false ? modern : asWritten;
}

/** The student's text, and where each offset of the parsed text lies in it. */
interface Written {
  readonly text: string;
  readonly offsets: readonly number[];
}

/** An `int` that was added for the parser becomes a node with no text, so that it reaches no compiler or message. */
function offsetsIn(text: string, parsed: string): number[] {
  const offsets: number[] = [];
  for (let offset = 0; offset <= text.length; offset++) {
    const isAdded = parsed.startsWith('int ', offsets.length) && !text.startsWith('int ', offset);
    if (isAdded) offsets.push(offset, offset, offset, offset);
    offsets.push(offset);
  }
  return offsets;
}

function treeOf(parser: Parser, parsed: string, text: string): Syntax | undefined {
  const tree = parseWithinLimit(parser, parsed);
  if (tree === null) return undefined;
  const cursor = tree.walk();
  try {
    return copyAt(cursor, { text, offsets: parsed === text ? [] : offsetsIn(text, parsed) }, undefined, 0);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** Undefined if the tree is too deep. */
function copyAt(cursor: TreeCursor, written: Written, parent: Syntax | undefined, depth: number): Syntax | undefined {
  if (depth > deepestNode) return undefined;
  const { startIndex, endIndex } = cursor;
  const start = parent ? (written.offsets[startIndex] ?? startIndex) : 0;
  const end = parent ? (written.offsets[endIndex] ?? endIndex) : written.text.length;
  const type = cursor.nodeType;
  const children: Syntax[] = [];
  const node = {
    type,
    role: cursor.currentFieldName,
    text: written.text.slice(start, end),
    start,
    end,
    line: cursor.startPosition.row + 1,
    isBroken: type === 'ERROR' || cursor.nodeIsMissing,
    parent,
    children,
  };
  if (!cursor.gotoFirstChild()) return node;
  do {
    const child = copyAt(cursor, written, node, depth + 1);
    if (!child) return undefined;
    if (child.type !== 'comment') children.push(child);
    node.isBroken ||= child.isBroken;
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

export const part = (node: Syntax | undefined, role: string): Syntax | undefined =>
  node?.children.find((child) => child.role === role);

/** The node and all below it, in the order of the text. */
export function nodesIn(node: Syntax, found: Syntax[] = []): Syntax[] {
  found.push(node);
  for (const child of node.children) nodesIn(child, found);
  return found;
}

export function siblingBefore(node: Syntax): Syntax | undefined {
  const siblings = node.parent?.children ?? [];
  return siblings[siblings.indexOf(node) - 1];
}

/** The nearest first. */
export function ancestorsOf({ parent }: Syntax): Syntax[] {
  const ancestors: Syntax[] = [];
  for (let outer = parent; outer; outer = outer.parent) ancestors.push(outer);
  return ancestors;
}

export const lastLineOf = ({ line, text }: Syntax): number => line + text.split('\n').length - 1;

export const holds = (outer: Syntax, inner: Syntax): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The new text of a node, or undefined to keep it. `within` gives the text with the nodes below it rewritten. */
export type Rewrite = (node: Syntax, within: () => string) => string | undefined;

export function rewritten(node: Syntax, rewrite: Rewrite): string {
  function within(): string {
    let text = '';
    let copiedUpTo = 0;
    for (const child of node.children) {
      text += node.text.slice(copiedUpTo, child.start - node.start) + rewritten(child, rewrite);
      copiedUpTo = child.end - node.start;
    }
    return text + node.text.slice(copiedUpTo);
  }
  return rewrite(node, within) ?? within();
}

/** The text of `outer`, with some of its nodes replaced. */
export const withReplaced = (outer: Syntax, replacements: ReadonlyMap<Syntax, string>): string =>
  rewritten(outer, (node) => replacements.get(node));
