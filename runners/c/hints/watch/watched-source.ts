// Rewrites a program so that it calls watch.h at each step.
import { groupBy } from '../../../../marking/names.ts';
import { atStart } from '../at-start.ts';
import type { CSource } from '../source/c-source.ts';
import { libraryCallOf } from '../source/library-calls.ts';
import { followsMacro, isBlock, isRunTime } from '../source/shapes.ts';
import { rewritten, type Syntax } from '../source/syntax.ts';
import { isGlobal, type Variable } from '../source/variables.ts';
import { fillUnset } from '../unset/fill-unset.ts';
import { unsetVariablesOf } from '../unset/unset-variables.ts';
import { watchedCall } from './watched-calls.ts';
import { watchedElement, watchedPointer } from './watched-elements.ts';
import { inItsPlace, listing, usedResultsIn, watchedBody } from './watched-statements.ts';
import type { Watcher } from './watcher.ts';

export interface WatchedSource {
  readonly text: string;
  /** The places that watch.h can name, by their numbers. The first is the whole file. */
  readonly sites: readonly Syntax[];
  readonly unset: readonly Variable[];
}

const atEnd = `__attribute__((destructor)) static void __boggle_end(void) { __boggle_note_end(); }
__BOGGLE_CATCH_CRASHES
`;

export function watchedSource(source: CSource): WatchedSource {
  const { root, variables } = source;
  const unset = unsetVariablesOf(source);
  const filled = fillUnset(unset, 'garbage');
  const usedResults = usedResultsIn(source);
  const declaredBy = groupBy(variables, ({ declaration }) => declaration);

  const sites = new Map([[root, 0]]);
  function siteOf(node: Syntax): number {
    const site = sites.get(node) ?? sites.size;
    sites.set(node, site);
    return site;
  }
  const watcher: Watcher = { source, siteOf, watch: (node) => rewritten(node, rewrite) };
  const listed = (some: readonly Variable[] = []): string => some.map((each) => listing(each, watcher)).join('');

  function rewrite(node: Syntax, asWritten: () => string): string {
    const { type, role, parent } = node;
    const within = (): string => filled(node, asWritten) ?? asWritten();
    if (role === 'body' && parent?.type === 'function_definition') {
      return watchedBody(parent, within(), usedResults, watcher);
    }
    const isPunctuation = node.children.length === 0 && role === null;
    if (node.isBroken || isPunctuation) return within();
    if (type === 'declaration' && isBlock(parent) && !followsMacro(node)) {
      return `__boggle.line = ${node.line}; ${within()}${listed(declaredBy.get(node))}`;
    }
    return isRunTime(node) ? inItsPlace(node, watchedExpression(node, watcher) ?? within(), watcher) : within();
  }

  const program = watcher.watch(root);
  const globals = listed(variables.filter((variable) => isGlobal(variable) && variable.declaration.parent === root));
  return { text: program + atStart(globals) + atEnd, sites: [...sites.keys()], unset };
}

function watchedExpression(node: Syntax, watcher: Watcher): string | undefined {
  if (node.type === 'subscript_expression') return watchedElement(node, watcher);
  const call = libraryCallOf(node, watcher.source);
  return call ? watchedCall(call, watcher) : watchedPointer(node, watcher);
}
