import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { canMark, cases, marksOf, right } from '../../support/class.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { serve } from '../serve.ts';
import { browserOf, keptUploads, linkIn, PATIENTLY, sleeper } from './as-a-browser.ts';

const settings = (wallSeconds: number) => ({ 'cases/assignment.yaml': `limits: { wallSeconds: ${wallSeconds} }\n` });

function readOrNothing(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

function descendantsOf(pid: number): number[] {
  const threads = existsSync(`/proc/${pid}`) ? readdirSync(`/proc/${pid}/task`) : [];
  const children = threads.flatMap((thread) =>
    readOrNothing(`/proc/${pid}/task/${thread}/children`).split(' ').filter(Boolean),
  );
  return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
}

const isAlive = (pid: number) => /\) [^Z]/.test(readOrNothing(`/proc/${pid}/stat`));

/** A marking that has finished Ann, and that Bob's program holds up. */
async function heldUpMarking() {
  const cwd = folderOf({ ...cases, ...settings(300) });
  const served = await serve(cwd);
  const browser = browserOf(served);
  const upload = await browser.upload('class.zip', { 'ann/boggle.c': right, 'bob/boggle.c': sleeper });
  const choices = { upload, kind: 'students', run: 'exam', assignment: 'cases', noHints: 'on' };
  const job = await browser.submit('/upload/start', choices);
  await vi.waitFor(async () => expect(await browser.standing('exam')).toContain('Marking: 1 of 2'), PATIENTLY);
  const processes = await vi.waitFor(() => {
    const found = descendantsOf(served.pid);
    expect(found.length).toBeGreaterThan(2);
    return found;
  }, PATIENTLY);
  const nothingIsLeftRunning = () => vi.waitFor(() => expect(processes.filter(isAlive)).toEqual([]), PATIENTLY);
  return { cwd, served, ...browser, choices, job, jobsProcess: processes[0], nothingIsLeftRunning };
}

describe.runIf(canMark)('a job', () => {
  it('keeps other work off its run and its upload, and can be cancelled', async () => {
    const { served, job, choices, submit, text, standing, nothingIsLeftRunning } = await heldUpMarking();
    expect((await served.post('/mark-again?run=exam', { assignment: 'cases' })).status).toBe(409);
    expect((await served.post(`/upload/discard?upload=${choices.upload}`)).status).toBe(409);
    expect(await submit('/upload/start', { ...choices, run: 'other' })).toBe(job);
    expect(await text(await submit(job.replace('/job', '/job/cancel')))).toMatch(/Try again.*Cancelled/);
    await nothingIsLeftRunning();
    expect(await standing('exam')).toMatch(/Unfinished Finish it 1 of 2 marked/);
  });

  it('that crashes is shown as failed, and keeps its upload', async () => {
    const { cwd, job, jobsProcess, choices, ended, standing, nothingIsLeftRunning } = await heldUpMarking();
    process.kill(jobsProcess, 'SIGKILL');
    expect(await ended(job)).toMatch(/Failed .*by SIGKILL/);
    await nothingIsLeftRunning();
    expect(await standing('exam')).toMatch(/Unfinished.*Failed/);
    expect(keptUploads(cwd)).toEqual([choices.upload]);
  });

  it('is cancelled when its run is deleted, and its upload goes too', async () => {
    const { cwd, submit, text, ended, nothingIsLeftRunning } = await heldUpMarking();
    await ended(await submit('/delete?run=exam', { name: 'exam' }));
    await nothingIsLeftRunning();
    expect(await text('/')).toContain('No runs yet');
    expect(keptUploads(cwd)).toEqual([]);
  });

  it.each(['SIGTERM', 'SIGKILL'] as const)(
    'ends with the console on %s, and is finished after a restart',
    async (signal) => {
      const { cwd, served, choices, nothingIsLeftRunning } = await heldUpMarking();
      await served.stop(signal);
      await nothingIsLeftRunning();

      const { markup, submit, ended, standing } = browserOf(await serve(cwd));
      expect(await standing('exam')).toMatch(/Unfinished Finish it 1 of 2 marked/);
      const finish = new URL(linkIn(await markup('/run-standing', { run: 'exam' }), 'Finish it'), served.origin);
      expect([finish.pathname, Object.fromEntries(finish.searchParams)]).toEqual(['/upload', choices]);
      writeFiles(cwd, settings(1));
      expect(await ended(await submit('/upload/start', choices))).toContain('Done');
      expect((await marksOf(cwd, ['marks', 'exam'])).marks).toEqual({ ann: 100, bob: 0 });
      expect([await standing('exam'), keptUploads(cwd)]).toEqual([' 2 students Marked ', []]);
    },
  );
});
