// Edits for a variable that stands where another was meant.
import { groupBy } from '../../../../marking/names.ts';
import type { CSource } from '../source/c-source.ts';
import { argumentsOf, calledName, isLoop, subscriptsOf } from '../source/shapes.ts';
import { ancestorsOf, holds, part, type Syntax } from '../source/syntax.ts';
import { isArray, isGlobal, type Variable, variableCalled, variablesAt } from '../source/variables.ts';
import { changeMessage, type Edit, rank, replacing } from './edit.ts';

/** How many other variables are tried in each place: first, and then if all else has failed. */
const likelyOthers = 1;
const mostOthers = 3;

export function nameEdits(source: CSource): Edit[] {
  const { nodes, variables } = source;
  const declared = new Set(variables.map(({ name }) => name));
  const uses = groupBy(nodes, (node) => (declared.has(node) ? undefined : variableCalled(node, variables)));
  return [
    ...variables.flatMap(
      (variable) => uses.get(variable)?.flatMap((use) => otherVariables(use, variable, uses, variables)) ?? [],
    ),
    ...nodes.flatMap(swaps),
    ...variables.flatMap((variable) => withoutHiding(variable, variables)),
  ];
}

const isAlike = (a: Variable, b: Variable): boolean =>
  a.baseType === b.baseType && a.layers.length === b.layers.length && isArray(a) === isArray(b);

function otherVariables(
  use: Syntax,
  variable: Variable,
  uses: ReadonlyMap<Variable | undefined, readonly Syntax[]>,
  variables: readonly Variable[],
): Edit[] {
  const enclosing = ancestorsOf(use);
  const loop = enclosing.find(isLoop);
  const isLoopsStart = enclosing.some(({ role, parent }) => role === 'initializer' && parent === loop);
  if (isLoopsStart && use.role === 'left') return [];

  const alike = variables.filter((each) => isAlike(each, variable));
  /** A row and its column are declared side by side, and so are a loop's counter and the next one's. */
  function distanceTo(other: Variable): number {
    const inDeclarations = Math.abs(alike.indexOf(other) - alike.indexOf(variable));
    const linesApart = (uses.get(other) ?? []).map(({ line }) => Math.abs(line - use.line));
    return inDeclarations + Math.min(...linesApart, 100) / 2;
  }

  // Storing a constant into another variable does no more than removing the statement, which is tried first.
  const likeliest =
    use.role === 'left' &&
    part(use.parent, 'right')?.type === 'number_literal' &&
    use.parent?.type === 'assignment_expression'
      ? rank.unusual
      : rank.name;
  const others = variablesAt(use, variables)
    .filter((other) => other !== variable && isAlike(other, variable))
    .map((other) => ({ other, distance: distanceTo(other) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, mostOthers);
  return others.flatMap(({ other }, index) =>
    replacing(index < likelyOthers ? likeliest : rank.unusual, [use, other.name.text]),
  );
}

/** A row and a column, or two arguments, in the wrong order. */
function swaps(node: Syntax): Edit[] {
  if (node.role === 'argument' && node.parent?.type === 'subscript_expression') return [];
  const items = calledName(node) ? argumentsOf(node) : subscriptsOf(node).indices;
  return items.slice(1).flatMap((second, index) => {
    const first = items[index];
    if (!first || [first, second].some(({ type }) => type === 'string_literal')) return [];
    return replacing(rank.name, [first, second.text], [second, first.text]);
  });
}

/** `int total = 0;` hides an outer `total` that was meant. */
function withoutHiding(variable: Variable, variables: readonly Variable[]): Edit[] {
  const { name, declaration, declarator, firstValue, scope } = variable;
  const isAlone = declaration.children.filter(({ role }) => role === 'declarator').length === 1;
  if (isGlobal(variable) || !isAlone || declaration.parent !== scope || isLoop(scope)) return [];
  const hides = variables.some(
    (other) =>
      other.scope !== scope &&
      other.name.text === name.text &&
      other.name.start < name.start &&
      holds(other.scope, scope),
  );
  if (!hides || variable.layers.length > 0) return [];
  const text = firstValue ? `${declarator.text};` : ';';
  const edit = firstValue
    ? changeMessage(name.line, declaration, text)
    : `Remove the declaration on line ${name.line}.`;
  const message = `${edit} It makes a second variable, which hides the first.`;
  return [{ rank: rank.boundary, line: name.line, message, changes: [], inSource: new Map([[declaration, text]]) }];
}
