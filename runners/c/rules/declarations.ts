// Whether a name in tree-sitter's tree of a C file is the student's own, or the library's.
import type { Node } from 'web-tree-sitter';

/** A name, and the offsets in the code between which it holds. */
export interface Declaration {
  readonly name: string;
  /** False for a prototype or an `extern`, which still means the library's. */
  readonly isOwn: boolean;
  readonly isGlobal: boolean;
  readonly start: number;
  readonly end: number;
}

/** Whether this use of a name means something that the student defined. `declarations` are in the code's order. */
export function isOwnName({ text, startIndex }: Node, declarations: readonly Declaration[]): boolean {
  const inScope = declarations.filter(
    ({ name, start, end }) => name === text && start <= startIndex && startIndex < end,
  );
  const latest = inScope.at(-1);
  if (latest?.isOwn) return true;
  // A prototype inside a function reaches past local variables, but not past the file's own definition.
  return inScope.some(({ isOwn, isGlobal }) => isOwn && isGlobal);
}

const scopes = ['compound_statement', 'for_statement', 'function_definition', 'translation_unit'];
/** A parameter's name holds until the end of the prototype or the function that has it. */
const parameterScopes = [...scopes, 'declaration', 'type_definition'];

function enclosing(node: Node, types: readonly string[]): Node {
  let outer = node;
  while (outer.parent !== null && !types.includes(outer.type)) outer = outer.parent;
  return outer;
}

/** A name with all its stars, brackets and parameters. */
interface Declarator {
  readonly node: Node;
  readonly isFunction: boolean;
}

/** Undefined if the name is only used inside another's declarator, as an array's size or a first value is. */
function declaratorOf(name: Node): Declarator | undefined {
  let node = name;
  // The layer nearest the name says what it is: `*f()` is a function, and `(*f)()` a pointer.
  let nearestLayer: string | undefined;
  while (node.parent?.type.endsWith('_declarator')) {
    const outer: Node = node.parent;
    const declared = outer.childForFieldName('declarator') ?? node;
    if (!declared.equals(node)) return undefined;
    if (!/^(parenthesized|attributed)/.test(outer.type)) nearestLayer ??= outer.type;
    node = outer;
  }
  return { node, isFunction: nearestLayer === 'function_declarator' };
}

/** What this occurrence of a name declares, or undefined if it is a use. */
export function declarationOf(name: Node): Declaration | undefined {
  const declarator = declaratorOf(name);
  const holder = declarator?.node.parent;
  if (!declarator || !holder) return undefined;

  const standsAs = (field: string): boolean =>
    holder.childrenForFieldName(field).some((child) => child?.equals(declarator.node));
  const fromHereToEndOf = (scope: Node): Declaration => ({
    name: name.text,
    isOwn: true,
    isGlobal: scope.parent === null,
    start: name.startIndex,
    end: scope.endIndex,
  });

  switch (holder.type) {
    case 'function_definition': {
      if (!standsAs('declarator')) return undefined;
      // Old C may call a function above its definition.
      const scope = enclosing(holder.parent ?? holder, scopes);
      return { ...fromHereToEndOf(scope), start: scope.startIndex };
    }
    case 'parameter_list':
    case 'parameter_declaration':
      return fromHereToEndOf(enclosing(holder, parameterScopes));
    case 'enumerator':
      return standsAs('name') ? fromHereToEndOf(enclosing(holder, scopes)) : undefined;
    case 'type_definition':
      return standsAs('declarator') ? fromHereToEndOf(enclosing(holder, scopes)) : undefined;
    case 'declaration': {
      if (!standsAs('declarator')) return undefined;
      const isExtern = holder.children.some((child) => child?.text === 'extern');
      return { ...fromHereToEndOf(enclosing(holder, scopes)), isOwn: !declarator.isFunction && !isExtern };
    }
    default:
      return undefined;
  }
}
