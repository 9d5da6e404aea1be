import type { Node, Parser } from 'web-tree-sitter';
import { declarationOf, isOwnName } from './declarations.ts';
import { parseWithinLimit } from './parser.ts';
import { withExplicitInts } from './source-text.ts';
import { suspectWord } from './suspect-words.ts';

// Each is far more than a person writes. They count work, not time, so that a busy machine changes no verdict.
const longestCode = 2 ** 21;
const mostSuspects = 5000;
/** Finding what encloses a name takes time that grows with the square of its depth in the tree. */
const deepestSuspect = 200;

/** The keyword `struct`, or the name of one of the library's allocators. */
export interface ForbiddenUse {
  readonly word: string;
  /** Counted from 0, in the code that was parsed. */
  readonly lineIndex: number;
}

/** Searches C that has been preprocessed and holds none of the system's code. Undefined if it is too much to parse. */
export function findForbiddenUses(parser: Parser, preprocessed: string): ForbiddenUse[] | undefined {
  if (preprocessed.length > longestCode) return undefined;
  const code = withExplicitInts(preprocessed);
  const words = [...code.matchAll(new RegExp(suspectWord, 'g'))];
  if (words.length > mostSuspects) return undefined;
  const tree = parseWithinLimit(parser, code);
  if (tree === null) return undefined;
  try {
    const root = tree.rootNode;
    const suspects = words.flatMap((word) => nodeOf(word, root) ?? []);
    if (suspects.some((node) => isTooDeep(node, root))) return undefined;
    return forbiddenNodes(suspects, root, code).map((node) => ({ word: node.text, lineIndex: node.startPosition.row }));
  } finally {
    tree.delete();
  }
}

function isTooDeep(node: Node, root: Node): boolean {
  let outer: Node | null = root;
  for (let depth = 0; depth < deepestSuspect; depth++) {
    if (outer === null || outer.equals(node)) return false;
    outer = outer.childWithDescendant(node);
  }
  return true;
}

function forbiddenNodes(suspects: readonly Node[], root: Node, code: string): Node[] {
  const declarations = suspects.filter(isName).flatMap((name) => declarationOf(name) ?? []);

  return suspects.filter((node) => {
    if (node.type === 'string_content') return isLinkName(node);
    if (node.text === 'struct') return true;
    const isUse = isName(node) && declarationOf(node) === undefined;
    if (!isUse) return false;
    if (root.hasError && looksLikeVariable(node.text, code, node.endIndex)) return false;
    return !isOwnName(node, declarations);
  });
}

/** The node that is this word and no more, if there is one. */
function nodeOf({ 0: word, index }: RegExpExecArray, root: Node): Node | undefined {
  const node = root.descendantForIndex(index, index + word.length);
  return node?.startIndex === index && node.endIndex === index + word.length ? node : undefined;
}

/** In broken code the grammar can take even `struct` for a name. */
const isName = (node: Node): boolean => /^(type_)?identifier$/.test(node.type) && node.text !== 'struct';

/** As in `void *get(int) asm("malloc");`. */
const isLinkName = (content: Node): boolean =>
  content.text !== 'struct' && content.parent?.parent?.type === 'gnu_asm_expression';

/** How far past a name to look for the bracket of a call. */
const callLookahead = 80;

/** Where the grammar fails, a natural name for a variable gets the benefit of the doubt unless it is called. */
export function looksLikeVariable(word: string, code: string, wordEnd: number): boolean {
  const isCalled = /^[\s)]*\(/.test(code.slice(wordEnd, wordEnd + callLookahead));
  return (word === 'free' || word === 'brk') && !isCalled;
}
