// Edits of an operator, of a test, or of a call of the library.
import type { CSource } from '../source/c-source.ts';
import {
  argumentsOf,
  calledName,
  isComparison,
  isLogic,
  isLoop,
  operatorOf,
  withoutBrackets,
} from '../source/shapes.ts';
import { nodesIn, part, type Syntax } from '../source/syntax.ts';
import { isNumberType, typeOf } from '../source/variables.ts';
import { type Edit, rank, replacing, wholeExpressionOf } from './edit.ts';

/** For each operator, the likeliest one that was meant, and then the others. */
const meant: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>', '!='],
  '<=': ['<', '>=', '=='],
  '>': ['>=', '<', '!='],
  '>=': ['>', '<=', '=='],
  '==': ['!=', '>=', '<='],
  '!=': ['==', '>', '<'],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '/': ['%'],
  '%': ['/'],
  '++': ['--'],
  '--': ['++'],
  '=': ['+='],
  '+=': ['=', '-='],
  '-=': ['+='],
};

const otherFunction: Readonly<Record<string, string>> = {
  tolower: 'toupper',
  toupper: 'tolower',
  isupper: 'islower',
  islower: 'isupper',
  strcpy: 'strcat',
  strcat: 'strcpy',
};

export const operatorEdits = (source: CSource): Edit[] =>
  source.nodes.flatMap((node) => {
    const arithmetic =
      isOfPointers(node, source) || dividesFractions(node, source)
        ? []
        : [...otherOperators(node), ...otherOffsets(node)];
    return [...arithmetic, ...otherTests(node), ...otherCalls(node)];
  });

/** Arithmetic on those would seldom compile. A comparison does. */
function isOfPointers(node: Syntax, { variables }: CSource): boolean {
  if (/^std(in|out|err)$/.test(node.text)) return true;
  const type =
    isComparison(node) || operatorOf(node) === '+' ? undefined : typeOf(part(node, 'left') ?? node, variables);
  return type !== undefined && !isNumberType(type);
}

/** `%` does not compile for those, and the shared program would have to be built again. */
function dividesFractions(node: Syntax, { variables }: CSource): boolean {
  const isFraction = (each: Syntax): boolean =>
    /float|double/.test(typeOf(each, variables) ?? '') || /^\d*\.\d*f?$/.test(each.text);
  return operatorOf(node) === '/' && nodesIn(node).some(isFraction);
}

function otherOperators(node: Syntax): Edit[] {
  const operator = part(node, 'operator');
  if (!operator || !/^(binary|update|assignment)_expression$/.test(node.type) || isLoopsOwn(node)) return [];
  const [likeliest, ...others] = meant[operator.type] ?? [];
  if (likeliest === undefined) return [];
  // It would only make a guard against a missing file useless.
  if (isLogic(node) && node.text.includes('NULL')) return [];
  // Setting a flag or a counter is seldom meant as adding to it.
  if (operator.type === '=' && /_literal$|^(true|false|null)$/.test(part(node, 'right')?.type ?? '')) return [];

  const edits = [
    ...replacing(rank.boundary, [operator, likeliest]),
    ...others.flatMap((other) =>
      replacing(isComparison(node) && isLoop(node.parent ?? node) ? rank.unusual : rank.name, [operator, other]),
    ),
  ];
  // The test of a row is usually copied for the column.
  const twins = nodesIn(wholeExpressionOf(node) ?? node).filter(
    ({ role, type }) => role === 'operator' && type === operator.type,
  );
  if (twins.length > 1 && twins[0] === operator) {
    edits.push(...replacing(rank.token, ...twins.map((twin): [Syntax, string] => [twin, likeliest])));
  }
  // `f(i++)` passes the old value.
  const counter = part(node, 'argument');
  if (counter && node.parent?.type === 'argument_list') {
    edits.push(...replacing(rank.boundary, [node, `${counter.text} ${operator.type[0]} 1`]));
  }
  return edits;
}

/** The first value of a `for`. */
const isLoopsOwn = ({ role, parent }: Syntax): boolean => role === 'initializer' && parent?.type === 'for_statement';

function otherTests(node: Syntax): Edit[] {
  const left = part(node, 'left');
  const right = part(node, 'right');
  const argument = part(node, 'argument');
  if (operatorOf(node) === '!' && argument) return replacing(rank.token, [node, argument.text]);
  if (isLogic(node) && left && right) return [left, right].flatMap(({ text }) => replacing(rank.unusual, [node, text]));

  const isATest =
    wholeExpressionOf(node) === node ? [node.role, node.parent?.role].includes('condition') : isLogic(node.parent);
  if (isATest && /^(identifier|call_expression|subscript_expression)$/.test(node.type)) {
    return replacing(rank.name, [node, `!${node.text}`]);
  }

  // A distance can be negative.
  const distances = nodesIn(node).filter(isDistance);
  const withAbs = (distance: Syntax): [Syntax, string] => [distance, `abs(${withoutBrackets(distance)?.text})`];
  if (distances.length > 1 && wholeExpressionOf(node) === node) return replacing(rank.name, ...distances.map(withAbs));
  return isDistance(node) ? replacing(rank.name, withAbs(node)) : [];
}

function isDistance(node: Syntax): boolean {
  const inner = withoutBrackets(node);
  const isDifference = operatorOf(inner) === '-' && inner?.type === 'binary_expression';
  const isComparedWithAStep = isComparison(node.parent) && /^[12]$/.test(part(node.parent, 'right')?.text ?? '');
  if (node.role === 'left' && isComparedWithAStep) return isDifference || node.type === 'identifier';
  const isStored = node.role === 'value' || (node.role === 'right' && operatorOf(node.parent) === '=');
  return isDifference && isStored && !part(inner, 'right')?.type.endsWith('_literal');
}

/** Takes a `+ 1` away, or adds one. */
function otherOffsets(node: Syntax): Edit[] {
  const left = part(node, 'left');
  const isOffset = node.type === 'binary_expression' && /^[-+]$/.test(operatorOf(node) ?? '');
  if (isOffset && left && part(node, 'right')?.text === '1') return replacing(rank.boundary, [node, left.text]);

  const isBound = node.role === 'right' && isComparison(node.parent) && isLoop(node.parent?.parent ?? node);
  const isStart = node.role === 'value' || (node.role === 'right' && isLoopsOwn(node.parent ?? node));
  const isLength = calledName(node) === 'strlen';
  const takesOffset = isBound || isStart || node.role === 'index' || node.parent?.type === 'argument_list';
  if (!isLength && !((node.type === 'identifier' || isOffset) && takesOffset)) return [];
  const likelihood = isBound || isStart || isLength ? rank.name : rank.unusual;
  return ['+', '-'].flatMap((sign) => replacing(likelihood, [node, `${node.text} ${sign} 1`]));
}

function otherCalls(node: Syntax): Edit[] {
  const measured = withoutBrackets(part(node, 'value'));
  if (node.type === 'sizeof_expression' && measured && node.parent) {
    const outer = node.parent;
    const asLength = outer.children
      .map((child) => (child === node ? `strlen(${measured.text})` : child.text))
      .join(' ');
    return replacing(rank.token, [outer, asLength]);
  }
  const called = part(node, 'function');
  const name = calledName(node) ?? '';
  if (!called || !Object.hasOwn(otherFunction, name)) return [];
  const edits = replacing(rank.token, [called, otherFunction[name] ?? name]);
  const [letter] = argumentsOf(node);
  // `toupper(c);` changes nothing.
  if (letter && name.startsWith('to') && node.parent?.type === 'expression_statement') {
    edits.push(...replacing(rank.suggested, [node, `${letter.text} = ${node.text}`]));
  }
  return edits;
}
