// What gcc builds and the wasm runner cannot, told from the stored log. See "Where WebAssembly differs" in docs/runners.md.
import { allOf } from '../engine/wording.ts';
import type { StudentRecord } from './marks/student-record.ts';

const linuxHeaders = new Set(
  `sys/wait.h wait.h termios.h netdb.h pwd.h grp.h error.h execinfo.h spawn.h syslog.h ucontext.h sys/ipc.h sys/shm.h
   sys/sem.h sys/msg.h`.split(/\s+/),
);

const linuxFunctions = new Set(
  `alarm pause kill socket bind listen connect setsockopt popen pclose pipe wait waitpid execl execlp execv execvp
   getuid geteuid getgid getppid setjmp longjmp sigaction sigemptyset sigaddset sigprocmask setitimer umask`.split(
    /\s+/,
  ),
);

const refusals: readonly (readonly [RegExp, string])[] = [
  [/^function definition is not allowed here/, 'a function inside another'],
  [/^Setjmp\/longjmp support/, 'setjmp'],
  [/^cannot assign to variable 'std(in|out|err)' with const/, 'an assignment to stdin, stdout or stderr'],
  [/^fields must have a constant size/, 'an array of variable length in a struct'],
  [/^variable has incomplete type 'struct sigaction'/, 'sigaction'],
];

const errorLine = /^\S[^\n]{0,400}?: (?:fatal )?error: (.*)/gm;

/** gcc has the same grammar. A function that lacks its `}` also makes the next one look nested. */
const slipOfSyntax = /^(expected|extraneous) /;

function whatIsRefused(error: string): string | undefined {
  const header = /^'(.+)' file not found/.exec(error)?.[1] ?? '';
  if (linuxHeaders.has(header)) return `<${header}>`;
  const symbol = /undefined symbol: (\w+)/.exec(error)?.[1] ?? '';
  if (linuxFunctions.has(symbol)) return symbol;
  return refusals.find(([words]) => words.test(error))?.[1];
}

/** For a record of a run on the wasm runner. */
export function whyOnlyWasmRefuses({ build }: Pick<StudentRecord, 'build'>): string | undefined {
  if (!build || build.compiled) return undefined;
  const errors = [...build.log.matchAll(errorLine)].map(([, message = '']) => message);
  // What follows a refusal may be caused by it, but a slip or another missing function would stop gcc too.
  const wouldStopGcc = (error: string): boolean =>
    slipOfSyntax.test(error) || (error.includes('undefined symbol') && !whatIsRefused(error));
  if (!whatIsRefused(errors[0] ?? '') || errors.some(wouldStopGcc)) return undefined;
  const causes = new Set(errors.flatMap((error) => whatIsRefused(error) ?? []));
  return `The wasm runner cannot build ${allOf([...causes])}, and gcc probably would. Mark it with --runner native.`;
}
