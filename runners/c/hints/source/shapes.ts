// Questions about C's statements and expressions.
import { ancestorsOf, nodesIn, part, type Syntax, siblingBefore } from './syntax.ts';

export const isLoop = ({ type }: Syntax): boolean => /^(for|while|do)_statement$/.test(type);

export const isStatement = ({ type }: Syntax): boolean => type.endsWith('_statement');

/** It holds a list of statements. */
export const isBlock = (node: Syntax | undefined): boolean =>
  node?.type === 'compound_statement' || node?.type === 'case_statement';

/** Statements can be added beside it. An `#if` is no obstacle to that. */
export const standsInBlock = (node: Syntax): boolean =>
  isBlock(ancestorsOf(node).find(({ type }) => !type.startsWith('preproc_')));

/** It comes after something like `FOR(i, n)` or `STATIC`, which the parser could not place, and may belong to that. */
export function followsMacro(node: Syntax): boolean {
  const before = siblingBefore(node);
  return before?.isBroken === true && !/[;}]$/.test(before.text);
}

/** With its declarations. */
export const statementsIn = (block: Syntax): Syntax[] =>
  block.children.filter((child) => isStatement(child) || child.type === 'declaration');

/** The statements of a body, which may be one without braces. */
export const statementsOf = (body: Syntax): Syntax[] => (isBlock(body) ? statementsIn(body) : [body]);

export function statementAfter(statement: Syntax): Syntax | undefined {
  if (!statement.parent || !isBlock(statement.parent)) return undefined;
  return statementsIn(statement.parent).find(({ start }) => start >= statement.end);
}

/** What a loop repeats, or what an `if` does. */
export const bodyOf = (statement: Syntax): Syntax | undefined =>
  part(statement, 'body') ?? part(statement, 'consequence');

export const functionOf = (node: Syntax): Syntax | undefined =>
  ancestorsOf(node).find(({ type }) => type === 'function_definition');

export const operatorOf = (node: Syntax | undefined): string | undefined => part(node, 'operator')?.type;

export const isLogic = (node: Syntax | undefined): boolean => /^(&&|\|\|)$/.test(operatorOf(node) ?? '');
export const isOrder = (node: Syntax | undefined): boolean => /^[<>]=?$/.test(operatorOf(node) ?? '');
export const isEquality = (node: Syntax | undefined): boolean => /^[=!]=$/.test(operatorOf(node) ?? '');
export const isComparison = (node: Syntax | undefined): boolean => isOrder(node) || isEquality(node);

export function withoutBrackets(node: Syntax | undefined): Syntax | undefined {
  return node?.type === 'parenthesized_expression' ? withoutBrackets(node.children[1]) : node;
}

/** The expression that a statement consists of. */
export const expressionOf = (statement: Syntax): Syntax | undefined =>
  statement.type === 'expression_statement' && statement.children.length > 1 ? statement.children[0] : undefined;

export const calledName = (node: Syntax | undefined): string | undefined =>
  node?.type === 'call_expression' ? part(node, 'function')?.text : undefined;

export const argumentsOf = (call: Syntax): Syntax[] =>
  part(call, 'arguments')?.children.filter(({ type }) => !['(', ',', ')'].includes(type)) ?? [];

export const isAddress = (node: Syntax | undefined): boolean =>
  node?.type === 'pointer_expression' && operatorOf(node) === '&';

/** Working it out a second time changes nothing. */
export const hasNoEffect = (node: Syntax): boolean =>
  nodesIn(node).every(({ type }) => !/^(call|assignment|update)_expression$/.test(type));

/** Whether the program stores into this very expression. */
export function isStoredInto({ parent, role }: Syntax): boolean {
  if (parent?.type === 'assignment_expression') return role === 'left';
  return parent?.type === 'update_expression' || isAddress(parent);
}

/** `a[i][j]` as `a`, and `i` and `j`. */
export function subscriptsOf(node: Syntax): { base: Syntax; indices: Syntax[] } {
  const inner = part(node, 'argument');
  const index = part(node, 'index');
  if (node.type !== 'subscript_expression' || !inner || !index) return { base: node, indices: [] };
  const { base, indices } = subscriptsOf(inner);
  return { base, indices: [...indices, index] };
}

/** Whether this is worked out as a function runs. Sizes, labels and the first values of statics are not. */
export function isRunTime(node: Syntax): boolean {
  for (const each of [node, ...ancestorsOf(node)]) {
    const { type, role, parent } = each;
    if (['sizeof_expression', 'array_declarator', 'enumerator', 'initializer_pair', 'ERROR'].includes(type))
      return false;
    if (parent?.type === 'case_statement' && role === 'value') return false;
    if (parent?.type.startsWith('preproc_') && role !== null && role !== 'alternative') return false;
    if (type === 'declaration' && hasWord(each, 'static')) return false;
    if (role === 'body' && parent?.type === 'function_definition') return true;
  }
  return false;
}

/** Whether a declaration has a word such as `static` or `const`. */
export const hasWord = (declaration: Syntax, word: string): boolean =>
  declaration.children.some(({ text }) => text === word);
