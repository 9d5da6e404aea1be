import type { Node, Parser } from 'web-tree-sitter';
import type { Violation } from '../../../marking/marks/violation.ts';
import { withExplicitInts } from './source-text.ts';

/** Library functions that hand the caller memory, or take it back. */
const allocators = `malloc calloc realloc reallocarray reallocf free cfree aligned_alloc posix_memalign memalign valloc
  pvalloc alloca strdup strndup strdupa strndupa wcsdup getline getdelim asprintf vasprintf open_memstream
  open_wmemstream mmap mmap64 mremap brk sbrk`.split(/\s+/);

const allocator = `(?:__builtin_|__libc_|__)?(?:${allocators.join('|')})|__builtin_alloca_with_align`;

/** A word that may break a rule. Only parsing tells whether it does. */
export const suspectWord = new RegExp(`\\b(?:struct|${allocator})\\b`);

/** Far more than a person writes. Resolving them takes quadratic time. */
const mostSuspects = 5000;

export interface Breach {
  readonly rule: Violation['rule'];
  readonly word: string;
  /** Counted from 0, in the code that was parsed. */
  readonly row: number;
}

/** Every use of `struct` or of a library allocator in C that has been preprocessed and holds no header's code. */
export function findBreaches(parser: Parser, written: string): Breach[] {
  const code = withExplicitInts(written);
  const tree = parser.parse(code);
  if (tree === null) throw new Error('The C parser has no grammar.');
  try {
    const suspects = [...code.matchAll(new RegExp(suspectWord, 'g'))].flatMap(({ 0: word, index }) => {
      const node = tree.rootNode.descendantForIndex(index, index + word.length);
      return node?.text === word ? [node] : [];
    });
    if (suspects.length > mostSuspects) throw new Error('The source has too many suspect names to check.');
    const names = suspects.filter((node) => /^(type_)?identifier$/.test(node.type) && node.text !== 'struct');
    const declarations = new Map(names.map((node) => [node.id, declarationOf(node)]));
    const isOwn = ({ text, startIndex }: Node): boolean => {
      const visible = [...declarations.values()].filter(
        (each) => each?.name === text && each.start <= startIndex && startIndex < each.end,
      );
      // A prototype inside a function reaches past local variables, but not past the file's own definition.
      return visible.some((each) => each?.isOwn && (each === visible.at(-1) || each.isGlobal));
    };

    return suspects.flatMap((node): Breach[] => {
      const found = { word: node.text, row: node.startPosition.row };
      if (node.type === 'string_content') return isLinkName(node) ? [{ rule: 'dynamic-allocation', ...found }] : [];
      if (node.text === 'struct') return [{ rule: 'struct', ...found }];
      const isUse = declarations.has(node.id) && declarations.get(node.id) === undefined;
      // Where the grammar fails, a natural name for a variable gets the benefit of the doubt unless it is called.
      const isDoubtful =
        tree.rootNode.hasError && /^(free|brk)(?!\w|[\s)]*\()/.test(code.slice(node.startIndex, node.endIndex + 80));
      return isUse && !isDoubtful && !isOwn(node) ? [{ rule: 'dynamic-allocation', ...found }] : [];
    });
  } finally {
    tree.delete();
  }
}

/** As in `void *get(int) asm("malloc");`. */
const isLinkName = (content: Node): boolean =>
  content.text !== 'struct' && content.parent?.parent?.type === 'gnu_asm_expression';

/** A name and the part of the code where it holds. A prototype or an `extern` still means the library's. */
interface Declaration {
  readonly name: string;
  readonly isOwn: boolean;
  readonly isGlobal: boolean;
  readonly start: number;
  readonly end: number;
}

const scopes = new Set(['compound_statement', 'for_statement', 'function_definition', 'translation_unit']);

function enclosing(node: Node, isWanted: (type: string) => boolean): Node {
  let outer = node;
  while (outer.parent !== null && !isWanted(outer.type)) outer = outer.parent;
  return outer;
}

/** What this occurrence of a name declares, or undefined if it is a use. */
function declarationOf(name: Node): Declaration | undefined {
  let declarator = name;
  let nearest: string | undefined;
  while (declarator.parent?.type.endsWith('_declarator')) {
    const outer: Node = declarator.parent;
    if (!(outer.childForFieldName('declarator') ?? declarator).equals(declarator)) return undefined;
    if (!/^(parenthesized|attributed)/.test(outer.type)) nearest ??= outer.type;
    declarator = outer;
  }
  const holder = declarator.parent;
  if (holder === null) return undefined;
  const within = (scope: Node, start: number, isOwn = true): Declaration => ({
    name: name.text,
    isOwn,
    isGlobal: scope.parent === null,
    start,
    end: scope.endIndex,
  });
  const scopeOf = (node: Node): Node => enclosing(node, (type) => scopes.has(type));
  const isField = (field: string): boolean =>
    holder.childrenForFieldName(field).some((child) => child?.equals(declarator));

  if (holder.type === 'function_definition' && isField('declarator')) {
    const scope = scopeOf(holder.parent ?? holder);
    return within(scope, scope.startIndex);
  }
  if (holder.type === 'parameter_list' || holder.type === 'parameter_declaration') {
    const owner = enclosing(holder, (type) => type === 'declaration' || type === 'type_definition' || scopes.has(type));
    return within(owner, name.startIndex);
  }
  if (holder.type === 'enumerator' && isField('name')) return within(scopeOf(holder), name.startIndex);
  if (holder.type === 'type_definition' && isField('declarator')) return within(scopeOf(holder), name.startIndex);
  if (holder.type === 'declaration' && isField('declarator')) {
    const isExtern = holder.children.some((child) => child?.text === 'extern');
    return within(scopeOf(holder), name.startIndex, nearest !== 'function_declarator' && !isExtern);
  }
  return undefined;
}
