import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boggleGrader, folderOf, root } from '../support/command.ts';
import { canRun } from './each-runner.ts';

async function markSamples(env: NodeJS.ProcessEnv) {
  const args = ['mark', join(root, 'samples/class'), '--cases', join(root, 'samples/class-cases'), '--format', 'json'];
  const { stdout, stderr } = await boggleGrader(args, { cwd: folderOf(), env });
  return { rows: JSON.parse(stdout), stderr };
}

it.runIf(canRun('native') && canRun('wasm'))('marks the sample class the same with nothing on the PATH', async () => {
  const [usual, bare] = await Promise.all([markSamples({}), markSamples({ PATH: '' })]);
  expect(usual.stderr).toContain('native runner');
  expect(bare.stderr).toContain('wasm runner');
  expect(bare.rows).toContainEqual(expect.objectContaining({ student: 'right-answer', mark: 100 }));
  expect(bare.rows).toEqual(usual.rows);
});
