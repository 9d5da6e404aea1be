// A small edit, as changes that can be switched on one at a time inside one program.
import { code } from '../source/c-source.ts';
import { isLoop, isRunTime, standsInBlock } from '../source/shapes.ts';
import { ancestorsOf, holds, lastLineOf, type Syntax, withReplaced } from '../source/syntax.ts';

export type Change =
  /** `node` is a whole expression, as `wholeExpressionOf` gives it, or a statement. */
  | { readonly kind: 'replace' | 'before' | 'after'; readonly node: Syntax; readonly text: string }
  /** A statement to run before `main`. */
  | { readonly kind: 'at-start'; readonly text: string };

/** A teacher would sooner make an edit of a lower rank. */
export const rank = { suggested: 0, boundary: 1, token: 2, name: 3, statement: 4, unusual: 5 } as const;

export interface Edit {
  readonly rank: number;
  readonly line: number;
  readonly message: string;
  /** None for an edit that needs a build of its own. */
  readonly changes: readonly Change[];
  /** The edit as the student would make it, where `changes` only have the same effect. */
  readonly inSource?: ReadonlyMap<Syntax, string>;
}

/** Each edit copies its whole expression, and a long one has many edits. */
const longestExpression = 2000;

/** The whole condition, value or statement that this is a part of. Undefined where that is fixed before the program runs. */
export function wholeExpressionOf(node: Syntax): Syntax | undefined {
  if (!isRunTime(node)) return undefined;
  const whole = [node, ...ancestorsOf(node)].find(({ type, role, parent }) => {
    if (type === 'expression_statement') return true;
    if (role === 'value') return parent?.type === 'init_declarator';
    const isOfStatement = parent?.type.endsWith('_statement') && parent.type !== 'expression_statement';
    const isInTestsBrackets = parent?.type === 'parenthesized_expression' && parent.role === 'condition';
    return isOfStatement || (isInTestsBrackets && parent.parent?.type.endsWith('_statement'));
  });
  if (!whole || whole.isBroken || !whole.parent || whole.text.length > longestExpression) return undefined;
  if (whole.type === 'expression_statement') return whole;
  // An array's first value is written out, and cannot be chosen.
  const isOfArray = whole.role === 'value' && /\[/.test(whole.parent.children[0]?.text ?? '');
  const isExpression = /_expression$|_literal$|^(identifier|true|false|null)$/.test(whole.type);
  return isExpression && !isOfArray ? whole : undefined;
}

const longestContext = 70;

/** Enough of the line for a student to find the place. */
function contextOf(nodes: readonly Syntax[], whole: Syntax): Syntax {
  const [first = whole] = nodes;
  const isOfMore = (whole.role === 'value' && whole.children.length === 0) || whole.parent?.type === 'return_statement';
  const widest = isOfMore ? (whole.parent ?? whole) : whole;
  const around = [first, ...ancestorsOf(first)].filter(
    (each) => holds(widest, each) && nodes.every((node) => holds(each, node)),
  );
  return around.findLast(({ text }) => text.length <= longestContext && !text.includes('\n')) ?? around[0] ?? whole;
}

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** A piece of code, and which one is meant where its line has it more than once. */
function whichCode(node: Syntax): string {
  const onItsLine = (outer: Syntax): Syntax[] =>
    outer.line > node.line || lastLineOf(outer) < node.line ? [] : [outer, ...outer.children.flatMap(onItsLine)];
  const root = ancestorsOf(node).at(-1) ?? node;
  const { text } = root;
  const line = text.slice(text.lastIndexOf('\n', node.start) + 1, text.indexOf('\n', node.end));
  if (line.indexOf(node.text) === line.lastIndexOf(node.text)) return code(node);
  const twins = onItsLine(root).filter((each) => each.type === node.type && each.text === node.text);
  const ordinal = twins.length > 1 ? ordinals[twins.indexOf(node)] : undefined;
  return ordinal ? `the ${ordinal} ${code(node)}` : code(node);
}

export const changeMessage = (line: number, from: Syntax | string, to: string): string =>
  `On line ${line}, change ${typeof from === 'string' ? code(from) : whichCode(from)} to ${code(to)}.`;

/** Replaces some parts of one expression. */
export function replacing(rank: number, ...replacements: [Syntax, string][]): Edit[] {
  const nodes = replacements.map(([node]) => node);
  const [first] = nodes;
  const whole = first && wholeExpressionOf(first);
  if (!first || !whole || replacements.every(([node, text]) => node.text === text)) return [];
  const byNode = new Map(replacements);
  const context = contextOf(nodes, whole);
  const message = changeMessage(first.line, context, withReplaced(context, byNode));
  return [
    { rank, line: first.line, message, changes: [{ kind: 'replace', node: whole, text: withReplaced(whole, byNode) }] },
  ];
}

export const removal = (statement: Syntax): Change => ({ kind: 'replace', node: statement, text: ';' });

/** A statement as a message names it. */
export function nameOf(statement: Syntax): string {
  const names: Record<string, string> = { if_statement: 'the `if`', switch_statement: 'the `switch`' };
  if (isLoop(statement)) return `the loop on line ${statement.line}`;
  return `${names[statement.type] ?? whichCode(statement)} on line ${statement.line}`;
}

/** Taking away the only statement of an `if` or a loop would put the next one in its place. */
export const leavingBraces = (statement: Syntax): string =>
  standsInBlock(statement) ? '' : ', and leave `{}` in its place';

export function removing(rank: number, statement: Syntax): Edit {
  const message = `Remove ${nameOf(statement)}${leavingBraces(statement)}.`;
  return { rank, line: statement.line, message, changes: [removal(statement)] };
}

export function adding(rank: number, text: string, side: 'before' | 'after', statement: Syntax): Edit {
  const line = side === 'before' ? statement.line : lastLineOf(statement);
  const where = standsInBlock(statement) ? '' : ', with braces round both';
  const message = `Add ${code(text)} ${side} ${nameOf(statement)}${where}.`;
  return { rank, line, message, changes: [{ kind: side, node: statement, text }] };
}
