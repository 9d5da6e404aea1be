import type { CSource } from '../source/c-source.ts';
import type { Syntax } from '../source/syntax.ts';

/** What the parts of the rewriting share. */
export interface Watcher {
  readonly source: CSource;
  /** The number by which watch.h names this place. */
  siteOf(node: Syntax): number;
  /** The node's text, rewritten. */
  watch(node: Syntax): string;
}
