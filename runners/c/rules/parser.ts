import { join } from 'node:path';
import type { Parser } from 'web-tree-sitter';
import type { RunnerAssets } from '../../assets.ts';

// tree-sitter's own state is global, so every runner shares one parser.
let parser: Promise<Parser> | undefined;

/** Loaded on first use, since most sources hold no suspect word. */
export function cParser(assets: RunnerAssets): Promise<Parser> {
  parser ??= loadParser(assets);
  return parser;
}

async function loadParser({ folder }: RunnerAssets): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init({ locateFile: () => join(folder, 'web-tree-sitter.wasm') });
  return new Parser().setLanguage(await Language.load(join(folder, 'tree-sitter-c.wasm')));
}
