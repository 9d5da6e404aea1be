// The variables that a C file declares, and which of them a name means.
import { hasWord, subscriptsOf } from './shapes.ts';
import { ancestorsOf, holds, part, type Syntax } from './syntax.ts';

export interface Variable {
  readonly name: Syntax;
  /** What the declaration starts with, such as `unsigned char`. */
  readonly baseType: string;
  /** From the name outwards: `*a[3]` is an array of pointers. An array's node has its size. */
  readonly layers: readonly Syntax[];
  /** The name with its stars, brackets and first value. */
  readonly declarator: Syntax;
  readonly firstValue: Syntax | undefined;
  readonly declaration: Syntax;
  /** The function, block, loop or file in which the name holds. */
  readonly scope: Syntax;
}

const scopeTypes = ['compound_statement', 'for_statement', 'function_definition', 'translation_unit'];

/** In the order of the text. Prototypes, their parameters and `extern`s declare none. */
export function variablesAmong(nodes: readonly Syntax[]): Variable[] {
  return nodes.flatMap((declaration) => {
    if (!['declaration', 'parameter_declaration'].includes(declaration.type)) return [];
    if (declaration.isBroken || hasWord(declaration, 'extern')) return [];
    const outer = ancestorsOf(declaration);
    const scope = outer.find(({ type }) => scopeTypes.includes(type) || type === 'declaration');
    if (!scope || scope.type === 'declaration' || outer.some(({ type }) => type === 'ERROR')) return [];
    if (declaration.type === 'parameter_declaration' && !isOfDefinition(outer)) return [];
    const declarators = declaration.children.filter(({ role }) => role === 'declarator');
    return declarators.flatMap((declarator) => variableOf(declarator, declaration, scope) ?? []);
  });
}

/** A parameter that has these ancestors. The others belong to the type of a pointer to a function. */
function isOfDefinition([, ...outer]: readonly Syntax[]): boolean {
  return outer.find(({ type }) => !type.endsWith('_declarator'))?.type === 'function_definition';
}

function variableOf(declarator: Syntax, declaration: Syntax, scope: Syntax): Variable | undefined {
  const layers: Syntax[] = [];
  let name: Syntax | undefined = declarator;
  while (name && name.type !== 'identifier') {
    if (/^(array|pointer|function)_declarator$/.test(name.type)) layers.unshift(name);
    name = part(name, 'declarator') ?? name.children[1];
  }
  if (!name || layers[0]?.type === 'function_declarator') return undefined;
  const baseType = part(declaration, 'type')?.text || 'int';
  return { name, baseType, layers, declarator, firstValue: part(declarator, 'value'), declaration, scope };
}

export const isGlobal = ({ scope }: Variable): boolean => scope.parent === undefined;

export const isParameter = ({ scope }: Variable): boolean => scope.type === 'function_definition';

/** A parameter is a pointer, however it is written. */
export const isArray = (variable: Variable): boolean =>
  variable.layers[0]?.type === 'array_declarator' && !isParameter(variable);

/** That of an array's last pair of brackets, where it is written as a number. */
export function sizeOf(variable: Variable | undefined): number | undefined {
  const size = part(variable?.layers.at(-1), 'size');
  return size?.type === 'number_literal' ? Number.parseInt(size.text, 10) : undefined;
}

export const isNumberType = (type: string): boolean =>
  /^((un)?signed|short|long|int|char|float|double|bool|_Bool|size_t|u?int\d+_t|\s)+$/.test(type);

export const isNumber = ({ baseType, layers }: Variable): boolean => layers.length === 0 && isNumberType(baseType);

/** It starts with whatever was in memory. */
export function isUnset(variable: Variable): boolean {
  const { firstValue, declaration } = variable;
  return !firstValue && !isGlobal(variable) && !isParameter(variable) && !hasWord(declaration, 'static');
}

/** Those whose names can be used at this node. */
export function variablesAt(node: Syntax, variables: readonly Variable[]): Variable[] {
  const inScope = variables.filter(({ name, scope }) => name.start <= node.start && holds(scope, node));
  return [...new Map(inScope.map((variable) => [variable.name.text, variable])).values()];
}

export function variableCalled(name: Syntax, variables: readonly Variable[]): Variable | undefined {
  if (name.type !== 'identifier') return undefined;
  return variables.findLast(
    (each) => each.name.text === name.text && each.name.start <= name.start && holds(each.scope, name),
  );
}

/** The type of a variable or of an element of one, as in `int` or `char*`. An array counts as a pointer. */
export function typeOf(expression: Syntax, variables: readonly Variable[]): string | undefined {
  if (expression.type === 'string_literal') return 'char*';
  if (expression.type === 'char_literal') return 'char';
  const { base, indices } = subscriptsOf(expression);
  const variable = variableCalled(base, variables);
  if (!variable || indices.length > variable.layers.length) return undefined;
  return variable.baseType + '*'.repeat(variable.layers.length - indices.length);
}
