// The linter's rules about the layout, tried on a small tree that breaks each of them.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, root } from '../support/command.ts';

/** The files that the linter refuses. */
function refused(files: Record<string, string>) {
  const cwd = folderOf({ ...files, '.gitignore': '' });
  for (const path of ['biome.json', 'scripts/lint']) cpSync(join(root, path), join(cwd, path), { recursive: true });
  const args = ['lint', '--reporter=github', '--max-diagnostics=none', '--vcs-enabled=false', '.'];
  const { stdout } = spawnSync(process.execPath, [join(root, 'node_modules/@biomejs/biome/bin/biome'), ...args], {
    cwd,
    encoding: 'utf8',
  });
  const paths = [...stdout.matchAll(/^::error .*?file=([^,]+),/gm)].map(([, path]) => path.replace(`${cwd}/`, ''));
  return [...new Set(paths)].sort();
}

const game = ['engine', 'assignment', 'marking'];
const mayImport = {
  engine: [],
  assignment: ['engine'],
  marking: ['engine', 'assignment'],
  pipeline: game,
  stores: [...game, 'pipeline'],
  runners: game,
  views: game,
  client: [...game, 'pipeline', 'stores', 'runners', 'views'],
  lambdas: [...game, 'pipeline', 'stores', 'runners', 'views'],
  console: [...game, 'client', 'views'],
  cli: [...game, 'client', 'console', 'views'],
  lib: [],
};
const folders = Object.keys(mayImport);

it('lets each folder import only from those below it', () => {
  const files = Object.fromEntries(folders.map((folder) => [`${folder}/value.ts`, 'export const value = 1;\n']));
  const forbidden: string[] = [];
  for (const from of folders) {
    for (const to of folders.filter((folder) => folder !== from)) {
      const file = `${from}/uses-${to}.ts`;
      files[file] = `import { value } from '../${to}/value.ts';\n\nexport const twice: number = 2 * value;\n`;
      if (!mayImport[from].includes(to)) forbidden.push(file);
    }
  }
  expect(refused(files)).toEqual(forbidden.sort());
});

it('refuses a circle, a folder without a rule, Node in the game, and the terminal below the command line', () => {
  const broken = {
    'pipeline/hen.ts': "import { egg } from './egg.ts';\n\nexport const hen = (): unknown => egg;\n",
    'pipeline/egg.ts': "import { hen } from './hen.ts';\n\nexport const egg = (): unknown => hen;\n",
    'plugins/new.ts': 'export const value = 1;\n',
    'marking/disk.ts': "import { readFileSync } from 'node:fs';\n\nexport const read = readFileSync;\n",
    'client/prints.ts': "process.stderr.write('hello');\n",
    'runners/listens.ts': "process.on('SIGINT', () => {});\n",
  };
  const allowed = { 'cli/prints.ts': "process.stderr.write('hello');\n" };
  expect(refused({ ...broken, ...allowed })).toEqual(Object.keys(broken).sort());
});
