import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const isolation = ['--unshare-all', '--die-with-parent', '--new-session', '--as-pid-1', '--cap-drop', 'ALL'];
const devices = ['/dev/null', '/dev/zero', '/dev/urandom'].flatMap((path) => ['--dev-bind', path, path]);
const libraries = ['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache'];

const readOnly = (paths: readonly string[]): string[] => paths.flatMap((path) => ['--ro-bind-try', path, path]);

/** The parts of an installation that a compiler needs. The whole of it may be someone's home, or hold /usr/src/app. */
const toolchainIn = (prefix: string): string[] =>
  readdirSync(prefix)
    .filter((name) => /^(bin|include|lib|lib64|libexec|.+-linux-.+)$/.test(name))
    .map((name) => join(prefix, name));

/** Command lines that start the supervisor in a sandbox whose only writable place is its working folder, /tmp. */
export interface Sandbox {
  forCompiler(folder: string): [string, ...string[]];
  /** The program is at /boggle. There is no shell or other command. */
  forProgram(program: string, folderBytes: number): [string, ...string[]];
}

export function bubblewrap(bwrap: string, supervisor: string, compiler: string): Sandbox {
  const prefixes = new Set(['/usr', dirname(dirname(compiler))]);
  const toolchain = readOnly([
    ...new Set([...libraries, '/bin', '/etc/alternatives', ...[...prefixes].flatMap(toolchainIn)]),
  ]);
  // A compiler outside /usr finds its libraries through /proc/self/exe. Some containers forbid that mount.
  const proc = prefixes.size > 1 ? ['--proc', '/proc'] : [];
  // Before version 0.7 a folder's size cannot be limited, only each file's.
  const hasSize = execFileSync(bwrap, ['--help'], { encoding: 'utf8' }).includes('--size');
  const around = (mounts: string[]): [string, ...string[]] => [
    bwrap,
    ...[...isolation, ...devices, ...mounts],
    ...['--ro-bind', supervisor, '/supervisor', '--remount-ro', '/', '--chdir', '/tmp', '/supervisor'],
  ];
  return {
    forCompiler: (folder) => around(['--bind', folder, '/tmp', ...proc, ...toolchain]),
    forProgram: (program, folderBytes) =>
      around([
        ...readOnly(libraries),
        ...['--ro-bind', program, '/boggle'],
        ...(hasSize ? ['--size', String(Math.ceil(folderBytes))] : []),
        ...['--tmpfs', '/tmp'],
      ]),
  };
}
