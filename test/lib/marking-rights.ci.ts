// The synthesised bundles of a stack that marks, held to its template's policies.
import { S3Client } from '@aws-sdk/client-s3';
import { expect, it, onTestFinished } from 'vitest';
import { callOf } from '../../emulator/call-of.ts';
import { startEmulator } from '../../emulator/emulator.ts';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { s3Bucket } from '../../stores/aws/s3-bucket.ts';
import { cases, program, right } from '../support/class.ts';
import { folderOf } from '../support/command.ts';
import { textAt } from '../support/stores.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';
import { enforcePolicies } from './enforce-policies.ts';
import { policyNames, synthesise } from './marking-template.ts';

it('marks a class, gives up on a student and forgets one, with no call refused', async () => {
  const stack = synthesise(folderOf(), { marking: true });
  const quick = { windowSeconds: 0, concurrency: 1, delaySeconds: 0 };
  const emulator = await startEmulator({
    marking: true,
    bundle: stack.bundleOf('Mark'),
    runner: { bundle: stack.bundleOf('Runner') },
    retrySeconds: 1,
    consumers: { grade: quick, bulk: quick, 'dead-letter': quick, mark: { ...quick, deliveries: 2 } },
  });
  onTestFinished(() => emulator.stop());
  const denied: object[] = [];
  const policies = Object.entries(policyNames).map(([who, name]) => [who, stack.statementsOf(name)]);
  const enforce = enforcePolicies(Object.fromEntries(policies), denied);
  let onRefusal: () => void;
  const firstRefusal = new Promise<void>((resolve) => {
    onRefusal = resolve;
  });
  let isRunnerDown = false;
  emulator.servers.intercept = (request, response, pass) => {
    if (isRunnerDown && callOf(request).action === 'lambda:InvokeFunction') response.writeHead(400).end('{}');
    else enforce(request, response, pass);
    if (denied.length > 0) onRefusal();
  };
  const [assistant, uploader, reader] = ['assistant', 'uploader', 'reader'].map((who) =>
    s3Bucket(new S3Client(clientConfigFor(emulator.servers.endpoint, who)), emulator.environment.BUCKET_NAME),
  );
  async function marksOnceQuiet() {
    // A refused call would keep its message in a queue for minutes.
    await Promise.race([emulator.untilQuiet(), firstRefusal]);
    expect(denied).toEqual([]);
    const marks = JSON.parse(await textAt(reader, 'handback/exam/marks.json'));
    return Object.fromEntries(marks.map(({ student, mark, status }) => [student, status === 'error' ? status : mark]));
  }

  await assistant.put('inbox/exam/cases.zip', zipOfFiles(cases));
  await uploader.put('inbox/exam/students/ann/boggle.c', Buffer.from(program('wrong-score')));
  await uploader.put('inbox/exam/downloads/class.zip', zipOfFiles({ 'bob/boggle.c': right, 'cat/boggle.c': right }));
  expect(await marksOnceQuiet()).toEqual({ ann: 66.67, bob: 100, cat: 100 });
  expect(await textAt(reader, 'handback/exam/feedback/ann.html')).toContain('<style');

  isRunnerDown = true;
  await uploader.put('inbox/exam/students/dan/boggle.c', Buffer.from(`${right}\n`));
  await assistant.delete('inbox/exam/students/ann/boggle.c');
  expect(await marksOnceQuiet()).toEqual({ bob: 100, cat: 100, dan: 'error' });
});
