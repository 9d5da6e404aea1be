import type { Node, Parser } from 'web-tree-sitter';
import { declarationOf, isOwnName } from './declarations.ts';
import { withExplicitInts } from './source-text.ts';
import { suspectWord } from './suspect-words.ts';

/** Far more than a person writes. Resolving them takes quadratic time. */
const mostSuspects = 5000;

/** The keyword `struct`, or the name of one of the library's allocators. */
export interface ForbiddenUse {
  readonly word: string;
  /** Counted from 0, in the code that was parsed. */
  readonly lineIndex: number;
}

/** Searches C that has been preprocessed and holds no header's code. */
export function findForbiddenUses(parser: Parser, preprocessed: string): ForbiddenUse[] {
  const code = withExplicitInts(preprocessed);
  const tree = parser.parse(code);
  if (tree === null) throw new Error('The C parser has no grammar.');
  try {
    return forbiddenNodes(tree.rootNode, code).map((node) => ({ word: node.text, lineIndex: node.startPosition.row }));
  } finally {
    tree.delete();
  }
}

function forbiddenNodes(root: Node, code: string): Node[] {
  const suspects = suspectsIn(root, code);
  if (suspects.length > mostSuspects) throw new Error('The source has too many suspect names to check.');
  const declarations = suspects.filter(isName).flatMap((name) => declarationOf(name) ?? []);

  return suspects.filter((node) => {
    if (node.type === 'string_content') return isLinkName(node);
    if (node.text === 'struct') return true;
    const isUse = isName(node) && declarationOf(node) === undefined;
    if (!isUse) return false;
    if (root.hasError && looksLikeVariable(node, code)) return false;
    return !isOwnName(node, declarations);
  });
}

/** The nodes that are a suspect word and no more, in order. */
function suspectsIn(root: Node, code: string): Node[] {
  return [...code.matchAll(new RegExp(suspectWord, 'g'))].flatMap((match) => {
    const [word] = match;
    const node = root.descendantForIndex(match.index, match.index + word.length);
    return node?.text === word ? [node] : [];
  });
}

/** In broken code the grammar can take even `struct` for a name. */
const isName = (node: Node): boolean => /^(type_)?identifier$/.test(node.type) && node.text !== 'struct';

/** As in `void *get(int) asm("malloc");`. */
const isLinkName = (content: Node): boolean =>
  content.text !== 'struct' && content.parent?.parent?.type === 'gnu_asm_expression';

/** How far past a name to look for the bracket of a call. */
const callLookahead = 80;

/** Where the grammar fails, a natural name for a variable gets the benefit of the doubt unless it is called. */
function looksLikeVariable(name: Node, code: string): boolean {
  const isCalled = /^[\s)]*\(/.test(code.slice(name.endIndex, name.endIndex + callLookahead));
  return (name.text === 'free' || name.text === 'brk') && !isCalled;
}
