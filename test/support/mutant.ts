import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { folderOf, root } from './command.ts';

/** The module `entry`, built with one piece of one source file replaced. */
export async function mutantOf(entry: string, file: string, from: string, to: string) {
  const path = join(root, file);
  const source = readFileSync(path, 'utf8');
  expect(source).toContain(from);
  const outfile = join(folderOf(), 'mutant.cjs');
  const mutate = (esbuild) =>
    esbuild.onLoad({ filter: /\.ts$/ }, (loading) =>
      loading.path === path ? { contents: source.replace(from, to), loader: 'ts' } : undefined,
    );
  await build({
    entryPoints: [join(root, entry)],
    bundle: true,
    platform: 'node',
    outfile,
    plugins: [{ name: 'mutate', setup: mutate }],
  });
  return import(outfile);
}
