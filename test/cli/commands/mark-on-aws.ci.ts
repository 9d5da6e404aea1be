import { expect, it, onTestFinished } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { childEnvironmentFor } from '../../../emulator/local-aws.ts';
import { canMark, cases, marksOf, program, right } from '../../support/class.ts';
import { folderOf } from '../../support/command.ts';

it.runIf(canMark)('a colleague gets the same marks from the stack alone', { timeout: 180_000 }, async () => {
  const emulator = await startEmulator();
  onTestFinished(() => emulator.stop());
  const env = childEnvironmentFor(emulator.servers.endpoint);
  const store = ['--bucket', emulator.environment.BUCKET_NAME, '--table', emulator.environment.TABLE_NAME];
  const cwd = folderOf({ ...cases, 'class/Zoë a+b&c/boggle.c': right, 'class/b/boggle.c': program('wrong-score') });
  const mark = () => marksOf(cwd, ['mark', 'class', '--cases', 'cases', ...store], env);

  const first = await mark();
  expect(first).toMatchObject({ code: 0, marks: { 'Zoë a+b&c': 100, b: 66.67 } });
  expect((await marksOf(folderOf(), ['marks', 'class', ...store], env)).rows).toEqual(first.rows);
  expect((await mark()).stderr).toMatch(/Running 0 programs.*No mark changed/s);
});
