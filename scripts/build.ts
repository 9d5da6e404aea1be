// Builds dist/. Libraries are bundled, so the command starts quickly and an install runs the versions that were tested.
import {
  chmodSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import { digestOf } from '../pipeline/digest.ts';
import {
  MODELS_FILE,
  MODELS_SOURCE,
  withModelsOnDemand,
  withoutLanguageGuess,
  withoutNodeZlib,
} from './jschardet-plugins.ts';
import { licencesOf } from './licences.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

function sources(folder: string, name: RegExp): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .map((file) => join(folder, file));
}

const shared = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  metafile: true,
  entryNames: '[name]',
  plugins: [withoutLanguageGuess],
} satisfies BuildOptions;
const asCommonJs = { ...shared, platform: 'node', format: 'cjs', target: 'node20' } satisfies BuildOptions;
const forNode = {
  ...shared,
  platform: 'node',
  splitting: true,
  mainFields: ['module', 'main'],
  // CommonJS libraries call require(), which an ES module lacks.
  banner: {
    js: "import { createRequire as __require_ } from 'node:module'; var require = __require_(import.meta.url);",
  },
} satisfies BuildOptions;

const forBrowsers = { ...shared, format: 'iife', target: 'es2022', minify: true } satisfies BuildOptions;

const RUNNER_HANDLER = join('lambdas', 'runner.handler.ts');
/** clang is 100 MB, and optional. piscina starts its workers from a file in its own package. */
const unbundled = ['@yowasp/clang', 'piscina'];

// Everything but the type declarations, which are tsc's.
for (const name of existsSync(dist) ? readdirSync(dist) : []) {
  if (name !== 'types') rmSync(join(dist, name), { recursive: true });
}

const builds = await Promise.all([
  build({
    ...asCommonJs,
    entryPoints: ['cli/bin.ts'],
    // Only a folder with settings needs the YAML library, which every `check` would otherwise have to parse.
    alias: { yaml: './yaml.cjs' },
    external: ['./main.js', './yaml.cjs', `./${MODELS_FILE}`],
    plugins: [withoutLanguageGuess, withModelsOnDemand],
    // One accent in a library's comment would make Node read the whole file as two-byte text, which is slower.
    minifyWhitespace: true,
    define: { 'import.meta.url': '__filename' },
    outfile: join(dist, 'bin.cjs'),
  }),
  build({ ...asCommonJs, entryPoints: [MODELS_SOURCE], outfile: join(dist, MODELS_FILE) }),
  build({ ...asCommonJs, entryPoints: ['yaml'], outfile: join(dist, 'yaml.cjs') }),
  build({
    ...forNode,
    target: 'node20',
    entryPoints: [
      { in: 'cli/main.ts', out: 'main' },
      { in: 'cli/console-job.ts', out: 'console-job' },
      { in: 'client/index.ts', out: 'client' },
      ...sources('runners', /\.worker\.ts$/).map((file) => ({ in: file, out: basename(file, '.ts') })),
    ],
    external: unbundled,
    outdir: dist,
  }),
  build({
    ...forNode,
    target: 'node20',
    entryPoints: sources('lambdas', /\.handler\.ts$/)
      .filter((file) => file !== RUNNER_HANDLER)
      .map((file) => ({ in: file, out: basename(file, '.handler.ts') })),
    outdir: join(dist, 'lambdas'),
    outExtension: { '.js': '.mjs' },
  }),
  // The runner function's own code. lib/runner-bundle.ts adds the two packages to it.
  ...Object.entries({ 'runner.mjs': RUNNER_HANDLER, 'wasm.worker.js': 'runners/wasm/wasm.worker.ts' }).map(
    ([name, source]) =>
      build({
        ...forNode,
        splitting: false,
        target: 'node20',
        entryPoints: [source],
        external: unbundled,
        outfile: join(dist, 'runner', name),
      }),
  ),
  build({
    ...shared,
    platform: 'neutral',
    target: 'es2022',
    entryPoints: ['engine/index.ts'],
    plugins: [withoutLanguageGuess, withoutNodeZlib],
    outfile: join(dist, 'engine.js'),
  }),
  build({
    ...shared,
    platform: 'node',
    packages: 'external',
    entryPoints: ['lib/index.ts'],
    outfile: join(dist, 'cdk.js'),
  }),
  build({
    ...forBrowsers,
    entryPoints: sources('views', /\.browser\.ts$|page\.css$/),
    outdir: join(dist, 'browser'),
  }),
  build({
    ...forBrowsers,
    entryPoints: ['console/frame/console.browser.ts', 'console/frame/console.css'],
    // htmx's one `eval` is switched off by its settings, and forbidden by the console's policy.
    logOverride: { 'direct-eval': 'silent' },
    outdir: join(dist, 'console'),
  }),
]);

function copyInto(folder: string, files: readonly string[]): void {
  mkdirSync(folder, { recursive: true });
  for (const file of files) copyFileSync(join(root, file), join(folder, basename(file)));
}

const grammars = ['node_modules/web-tree-sitter/web-tree-sitter.wasm', 'node_modules/tree-sitter-c/tree-sitter-c.wasm'];
copyInto(dist, [...grammars, ...sources('runners', /\.(c|h|cpp|java|py)$/)]);
copyInto(join(dist, 'lambdas'), [...grammars, ...sources('runners/c', /\.h$/)]);
cpSync(join(dist, 'browser'), join(dist, 'lambdas', 'browser'), { recursive: true });
copyInto(join(dist, 'runner'), sources('runners/c/wasm', /\.c$/));
copyInto(join(dist, 'gradescope'), sources('client/gradescope', /\.sh$/));
cpSync(join(root, 'presets'), join(dist, 'presets'), { recursive: true });

// `npm install --omit=optional` is how to leave clang out, but it drops libsql's binary too. This copy then stands in.
// Some systems have no binary at all. Everything but the embedded store still works there.
const sqliteBinaries = join(root, 'node_modules/@libsql');
if (existsSync(sqliteBinaries)) {
  const { glibcVersionRuntime } = (process.report.getReport() as { header: { glibcVersionRuntime?: string } }).header;
  const isForThisSystem = (path: string): boolean => !(glibcVersionRuntime && path.endsWith('-musl'));
  cpSync(sqliteBinaries, join(dist, 'node_modules/@libsql'), { recursive: true, filter: isForThisSystem });
}

const bundled = [...builds.flatMap((each) => Object.keys(each.metafile.inputs)), 'node_modules/tree-sitter-c/'];
writeFileSync(join(dist, 'LICENCES.txt'), licencesOf(root, bundled));

// A stored index of a class is trusted only by the code that made it.
const scripts = readdirSync(dist).filter((name) => name.endsWith('.js'));
writeFileSync(
  join(dist, 'digest.txt'),
  digestOf(Buffer.concat(scripts.sort().map((name) => readFileSync(join(dist, name))))),
);
chmodSync(join(dist, 'bin.cjs'), 0o755);
