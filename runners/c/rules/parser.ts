import { join } from 'node:path';
import type { Parser, Tree } from 'web-tree-sitter';
import type { RunnerAssets } from '../../assets.ts';

// tree-sitter's own state is global, so every runner shares one parser.
let parser: Promise<Parser> | undefined;

/** Loaded on first use. */
export function cParser(assets: RunnerAssets): Promise<Parser> {
  parser ??= loadParser(assets);
  return parser;
}

async function loadParser({ folder }: RunnerAssets): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init({ locateFile: () => join(folder, 'web-tree-sitter.wasm') });
  return new Parser().setLanguage(await Language.load(join(folder, 'tree-sitter-c.wasm')));
}

/** The parser reports its progress after every hundred steps. It is a count, so that a busy machine changes nothing. */
const mostProgressReports = 20_000;

/** Null for code that is too much work to parse. The caller deletes the tree. */
export function parseWithinLimit(parser: Parser, code: string): Tree | null {
  let reports = 0;
  const tree = parser.parse(code, null, { progressCallback: () => ++reports > mostProgressReports });
  // Otherwise it would go on with this code the next time.
  if (tree === null) parser.reset();
  return tree;
}
