import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { buildFolder, packageRoot } from '../assets.ts';
import type { Exam } from '../cases/read-exam.ts';
import { type AutograderOptions, OPTIONS_FILE } from './options.ts';
import { runScript, setupScript } from './scripts.ts';

/** The zip holds this very build of the grader, so that it gives the marks that `mark` does. */
export function autograderZip({ cases, settings }: Exam, options: AutograderOptions): Promise<Buffer> {
  const zip = new ZipFile();
  const add = (path: string, content: string | Uint8Array, mode = 0o100644): void =>
    zip.addBuffer(Buffer.from(content), path, { mode });
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

  add('setup.sh', setupScript, 0o100755);
  add('run_autograder', runScript, 0o100755);
  add(OPTIONS_FILE, json({ formatVersion: 1, ...options }));
  add('cases/marking.json', json(settings));
  for (const { name, board, words } of cases) {
    add(`cases/${name}/board.txt`, board);
    add(`cases/${name}/words.txt`, words);
  }

  add(
    'grader/package.json',
    json({ name: 'boggle-grader', type: 'module', exports: { './package.json': './package.json' } }),
  );
  add('grader/LICENSE', readFileSync(join(packageRoot(), 'LICENSE')));
  for (const file of readdirSync(buildFolder(), { withFileTypes: true })) {
    if (file.isFile()) add(`grader/dist/${file.name}`, readFileSync(join(buildFolder(), file.name)));
  }
  zip.end();
  return buffer(zip.outputStream);
}
