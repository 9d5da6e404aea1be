import { PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { expect, it, onTestFinished } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { childEnvironmentFor, clientConfigFor } from '../../../emulator/local-aws.ts';
import { board, canMark, marksOf, program, right } from '../../support/class.ts';
import { folderOf } from '../../support/command.ts';

// The program wrong-score is wrong only about words of seven letters, so it passes 3 of the 4 parts.
const files = {
  'board.txt': board,
  'three/words.txt': 'laP\n',
  'seven a+b/words.txt': 'toeCaps\n',
  'marking.json': '{ "weights": { "three": 3 } }',
  'manifest.json': '{ "pairs": 2 }',
};

it.runIf(canMark)('marks by the cases and settings that an S3 client uploaded', { timeout: 180_000 }, async () => {
  const emulator = await startEmulator();
  onTestFinished(() => emulator.stop());
  const { BUCKET_NAME: Bucket, TABLE_NAME } = emulator.environment;
  const s3 = new S3Client(clientConfigFor(emulator.servers.endpoint));
  onTestFinished(() => s3.destroy());
  for (const [path, Body] of Object.entries(files)) {
    await s3.send(new PutObjectCommand({ Bucket, Key: `submissions/cases/${path}`, Body }));
  }
  const cwd = folderOf({ 'class/a/boggle.c': right, 'class/b/boggle.c': program('wrong-score') });
  const flags = ['--cases-from', 'cases', '--no-hints', '--bucket', Bucket, '--table', TABLE_NAME];
  const mark = (students: string) =>
    marksOf(cwd, ['mark', students, ...flags], childEnvironmentFor(emulator.servers.endpoint));

  const ofClass = await mark('class');
  expect(ofClass).toMatchObject({ code: 0, marks: { a: 100, b: 75 } });
  expect(ofClass.stderr).toContain('2 cases from the run "cases", and by submissions/cases/marking.json');
  expect(ofClass.stderr).not.toMatch(/warning/i);
  expect(await mark('class/b/boggle.c')).toMatchObject({ code: 0, marks: { 'boggle.c': 75 } });
});
