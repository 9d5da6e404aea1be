import { describe, expect, it, vi } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import { judgeFailure } from '../../../runners/native/faults/whose-failure.ts';
import { eachRunner, headers, pair, programOf, runProgram } from '../each-runner.ts';
import { descendantsOf, nameOf } from '../processes.ts';

/** Takes the name `waiting`, and goes on once the test sends it SIGUSR1. It sends no signal itself unless told to. */
const waitsForTheTest = (more = '') => `${headers}#include <signal.h>
  #include <sys/prctl.h>
  void waitForTheTest() { sigset_t go; int got; sigemptyset(&go); sigaddset(&go, SIGUSR1);
    sigprocmask(SIG_BLOCK, &go, 0); prctl(PR_SET_NAME, "waiting"); sigwait(&go, &got); }
  int main() { int board = fgetc(fopen("board.txt", "r")); ${more} if (board == 'w') waitForTheTest(); putchar(board); }`;

/** Sends each signal to the next of our own descendants that waits. */
async function signalInTurn(...signals: NodeJS.Signals[]) {
  const done = new Set<string>();
  for (const signal of signals) {
    const findNext = () => descendantsOf(process.pid).find((pid) => !done.has(pid) && nameOf(pid) === 'waiting');
    const pid = await vi.waitFor(() => findNext() ?? expect.unreachable('Nothing waits.'), 30_000);
    done.add(pid);
    process.kill(Number(pid), signal);
  }
}

const pairs = [...'awz'].map((board) => ({ board, words: '' }));

// Outside a sandbox, all of the user's processes count towards the limit.
const limits = { wallSeconds: 2, processes: 100_000 };

eachRunner('suspending', process.platform === 'linux' ? ['native', 'unsandboxed'] : [], ({ runner }) => {
  it.each([
    ['a program', ''],
    ['a program that can send signals', `if (board == '?') raise(SIGSTOP);`],
    ["a program's child", `if (fork() > 0) return wait(0) < 0;`],
  ])('gives a case its time again when %s is suspended from outside', async (_, more) => {
    const program = await programOf(runner(), waitsForTheTest(more));
    const [attempts] = await Promise.all([
      runProgram(runner(), program, pairs, limits),
      signalInTurn('SIGSTOP', 'SIGUSR1'),
    ]);
    expect(attempts).toEqual([...'awz'].map((text) => ({ text, ending: { kind: 'exited', code: 0 } })));
  });

  it('names the fault of the machine when a program that sends no signal is suspended both times', async () => {
    const program = await programOf(runner(), waitsForTheTest());
    const running = Promise.all([runProgram(runner(), program, pairs, limits), signalInTurn('SIGSTOP', 'SIGSTOP')]);
    await expect(running).rejects.toThrow(/Something on this machine suspended/);
  });

  it.each(['raise(SIGSTOP);', 'kill(0, SIGSTOP);', 'if (fork() == 0) raise(SIGSTOP); wait(0);'])(
    'gives a timeout to a program that suspends itself with %s',
    async (body) => {
      const program = await programOf(runner(), `#include <signal.h>\nint main() { ${body} }`);
      const attempts = await runProgram(runner(), program, [pair], { ...limits, wallSeconds: 0.1 });
      expect(attempts).toEqual([{ text: '', ending: { kind: 'timeout' } }]);
    },
  );
});

describe('suspending: a compiler that runs out of time', () => {
  const timedOut = { printed: new Uint8Array(), signal: undefined, peakBytes: 0, loweredLimits: [] };
  const judge = (wasSuspended: boolean) =>
    judgeFailure({ ...timedOut, ending: { kind: 'timeout' }, wasSuspended }, '', defaultLimits);

  it('is a fault of the machine only if it was suspended', () => {
    expect(() => judge(true)).toThrow(/Something on this machine suspended/);
    expect(judge(false)).toMatchObject({ passedLimit: true });
  });
});
