import { join } from 'node:path';
import type { Parser } from 'web-tree-sitter';
import type { Violation } from '../../../marking/marks/violation.ts';
import type { RunnerAssets } from '../../assets.ts';
import { plainSource } from '../plain-source.ts';
import { findViolations, mayBreakRules } from './find-violations.ts';

let parser: Promise<Parser> | undefined;

async function loadParser({ folder }: RunnerAssets): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init({ locateFile: () => join(folder, 'web-tree-sitter.wasm') });
  return new Parser().setLanguage(await Language.load(join(folder, 'tree-sitter-c.wasm')));
}

/** The `struct` and `dynamic-allocation` violations in a source. One that the preprocessor refuses has none. */
export async function sourceViolations(
  runner: {
    assets: RunnerAssets;
    preprocess(source: Uint8Array, flags: readonly string[]): Promise<string | undefined>;
  },
  source: Uint8Array,
  flags: readonly string[],
): Promise<Violation[]> {
  // Latin-1 carries any bytes to the compiler unchanged.
  const text = Buffer.from(plainSource(source)).toString('latin1');
  if (!mayBreakRules(text) && !flags.some(mayBreakRules)) return [];
  return findViolations(text, {
    preprocess: (version) => runner.preprocess(Buffer.from(version, 'latin1'), [...flags, '-dD']),
    parser: () => (parser ??= loadParser(runner.assets)),
  });
}
