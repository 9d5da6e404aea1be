import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import { folderOf } from '../../support/command.ts';
import { attemptsOf, eachRunner, headers, pair } from '../each-runner.ts';

/** Open to every user, so that only a sandbox can hide it. The unsandboxed runner shows that each attempt can work. */
function outside(name: string, content: string) {
  const folder = folderOf({ [name]: content });
  chmodSync(folder, 0o777);
  chmodSync(join(folder, name), 0o644);
  return join(folder, name);
}

eachRunner('containment', ['native', 'unsandboxed', 'wasm'], ({ kind, runner, run }) => {
  const open = kind === 'unsandboxed';
  const may = open ? 'lets a program' : 'does not let a program';

  it(`${may} read a file outside its folder`, async () => {
    const path = outside('expected.txt', 'secret');
    for (const name of [path, `../../../../../..${path}`]) {
      const source = `${headers}int main() { char s[9]; FILE *f = fopen(${JSON.stringify(name)}, "r"); puts(f ? fgets(s, 9, f) : "hidden"); }`;
      expect((await run(source)).text).toBe(open ? 'secret\n' : 'hidden\n');
    }
  });

  it(`${may} write outside its folder`, async () => {
    const path = `${outside('marks', '')}.csv`;
    await run(`${headers}int main() { fopen(${JSON.stringify(path)}, "w"); }`);
    expect(existsSync(path)).toBe(open);
  });

  it(`${may} include a file outside its folder`, async () => {
    const header = outside('answer.h', '#define SECRET 7');
    const source = `#include "${header}"\n#if SECRET == 7\nstruct seen { int a; };\n#endif\nint main() {}`;
    const files = { 'boggle.c': Buffer.from(source) };
    expect((await runner().compile(files, [])).ok).toBe(open);
    expect(await runner().findViolations(files, [])).toHaveLength(open ? 1 : 0);
  });

  it('passes on no environment', async () => {
    const source = `${headers}extern char **environ; int main() { for (char **e = environ; *e; e++) puts(*e); }`;
    expect((await run(source)).text).toBe('');
  });
});

/** Processes that gave themselves this name. */
const named = (name: string) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/comm`, 'utf8') === `${name}\n`;
    } catch {
      return false;
    }
  });

eachRunner('containment', process.platform === 'linux' ? ['native', 'unsandboxed'] : [], ({ kind, runner, run }) => {
  // Outside a sandbox, all of the user's processes count towards the limit.
  const processes = kind === 'native' ? 16 : 100_000;

  it(`${kind === 'native' ? 'does not let' : 'lets'} a program reach a server on this machine`, async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const { text } = await run(`${headers}#include <arpa/inet.h>
      int main() { struct sockaddr_in to = {AF_INET, htons(${(server.address() as AddressInfo).port}), {htonl(INADDR_LOOPBACK)}};
        printf(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) ? "refused" : "connected"); }`);
    expect(text).toBe(kind === 'native' ? 'refused' : 'connected');
  });

  it.each([
    ['exits', '', 'exited'],
    ['hangs', 'for (;;);', 'timeout'],
  ])('ends children that hold the output open or leave the session, when their parent %s', async (_, rest, ending) => {
    const name = `stray${process.pid}`;
    const source = `${headers}#include <sys/prctl.h>
      int main() { int ready[2]; char c; pipe(ready); prctl(PR_SET_NAME, "${name}");
        if (fork() == 0) { setsid(); if (fork() == 0) write(ready[1], "!", 1); sleep(60); return 0; }
        read(ready[0], &c, 1); write(1, &c, 1); ${rest} }`;
    expect(await run(source, { cpuSeconds: 0.1, processes })).toMatchObject({ text: '!', ending: { kind: ending } });
    expect(named(name)).toEqual([]);
  });

  it('ends a program that ignores the signals of its time limit', async () => {
    const source = `#include <signal.h>\nint main() { signal(SIGPROF, SIG_IGN); signal(SIGXCPU, SIG_IGN); for (;;); }`;
    expect((await run(source, { cpuSeconds: 0.2, wallSeconds: 170 })).ending).toEqual({ kind: 'timeout' });
  });

  it('holds the process limit in every case, even for root', async () => {
    const source = `${headers}int main() { int n = 1, pid; while (n < 200 && (pid = fork()) >= 0) { if (!pid) return sleep(30); n++; } printf("%d", n); }`;
    const counts = (await attemptsOf(runner(), source, [pair, pair], { processes: 8 })).map(({ text }) => Number(text));
    expect(Math.max(...counts)).toBeLessThanOrEqual(8);
  });

  it('throws when a program cannot be started, since that is no fault of a student', async () => {
    await expect(runner().run(Buffer.from('junk'), [pair], defaultLimits)).rejects.toThrow(/could not be started/);
  });
});

eachRunner('containment', ['native'], ({ run }) => {
  it('leaves a program nowhere to write but its folder, and no command to start', async () => {
    const source = `${headers}int main() { char *paths[] = {"/note", "/boggle", "/dev/note", "/usr/lib/note"};
      for (int i = 0; i < 4; i++) if (fopen(paths[i], "a")) puts(paths[i]);
      system("echo shell"); }`;
    expect((await run(source)).text).toBe('');
  });

  it('is not thrown by a program that signals its parent', async () => {
    const source = `${headers}#include <signal.h>\nint main() { kill(getppid(), SIGKILL); printf("on"); }`;
    expect(await run(source)).toEqual({ text: 'on', ending: { kind: 'exited', code: 0 } });
  });
});
