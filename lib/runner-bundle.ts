// The runner function's bundle. It is put together only when needed, so that this package need not carry clang.
import {
  copyFileSync,
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** What runs of each package. Neither needs another package or any native code, so the bundle suits any processor. */
const neededFiles = {
  '@yowasp/clang': /^(package\.json|README\.md|gen\/.*)$/,
  piscina: /^(package\.json|LICENSE|dist\/.*\.m?js)$/,
};

export interface RunnerBundle {
  /** The folder of the function's own code. */
  readonly code: string;
  /** The names and versions of the packages that are added to it. */
  readonly packages: string;
  assembleIn(folder: string): void;
}

/** Node resolves a package's own name, in a checkout as in an install. */
export const packageRoot = (): string => dirname(createRequire(import.meta.url).resolve('boggle-grader/package.json'));

/** Throws if clang is not installed. */
export function runnerBundle(root: string = packageRoot()): RunnerBundle {
  const code = join(root, 'dist', 'runner');
  const installed = Object.entries(neededFiles).map(([name, needed]) => ({ name, needed, from: folderOf(name, root) }));
  return {
    code,
    packages: installed.map(({ name, from }) => `${name}@${manifestIn(from).version}`).join(' '),
    assembleIn(folder) {
      cpSync(code, folder, { recursive: true });
      // Without it, Node would not take the worker's script for an ES module.
      writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
      for (const { name, needed, from } of installed) {
        for (const file of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
          if (!needed.test(file.replaceAll('\\', '/')) || !statSync(join(from, file)).isFile()) continue;
          linkOrCopy(join(from, file), join(folder, 'node_modules', name, file));
        }
      }
    },
  };
}

interface Manifest {
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
}

const manifestIn = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Neither package exports its package.json, so Node's search is followed by hand. */
function folderOf(name: string, root: string): string {
  const places = createRequire(join(root, 'package.json')).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find((each) => existsSync(join(each, 'package.json')));
  if (folder !== undefined) return folder;
  const { dependencies, optionalDependencies } = manifestIn(root);
  const version = optionalDependencies?.[name] ?? dependencies?.[name];
  throw new Error(
    `Marking in the stack needs the package ${name}, which this install left out. ` +
      `Run npm install --include=optional ${name}@${version}, or turn marking off.`,
  );
}

/** A link saves copying 100 MB. It cannot cross from one disk to another. */
function linkOrCopy(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}
