import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

/** What stands between the supervisor and the rest of the machine. */
export interface Isolation {
  /** False where a program's working folder is on the temporary disk. */
  readonly keepsFilesInMemory: boolean;
  /** The command that starts the supervisor, and the path by which the compiler then knows `folder`. */
  forCompiler(folder: string): { readonly supervisor: CommandLine; readonly folder: string };
  /** The command that starts the supervisor, and the path by which that then knows `program`. */
  forProgram(program: string, folderBytes: number): { readonly supervisor: CommandLine; readonly program: string };
}

export const noIsolation = (supervisor: string): Isolation => ({
  keepsFilesInMemory: false,
  forCompiler: (folder) => ({ supervisor: [supervisor], folder }),
  forProgram: (program) => ({ supervisor: [supervisor], program }),
});

const inside = { folder: '/tmp', program: '/boggle', supervisor: '/supervisor' } as const;

const shareNothing = ['--unshare-all', '--die-with-parent', '--new-session', '--as-pid-1', '--cap-drop', 'ALL'];
const devices = ['/dev/null', '/dev/zero', '/dev/urandom'].flatMap((path) => ['--dev-bind', path, path]);
const libraries = ['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache'];

const readOnly = (paths: readonly string[]): string[] =>
  [...new Set(paths)].flatMap((path) => ['--ro-bind-try', path, path]);

/** The parts of an installation that a compiler needs. The whole of it may be someone's home, or hold /usr/src/app. */
const compilerFoldersIn = (prefix: string): string[] =>
  readdirSync(prefix)
    .filter((name) => /^(bin|include|lib|lib64|libexec|.+-linux-.+)$/.test(name))
    .map((name) => join(prefix, name));

function mountsForCompiler(compiler: string): string[] {
  const system = [...libraries, '/bin', '/etc/alternatives', ...compilerFoldersIn('/usr')];
  const prefix = dirname(dirname(compiler));
  if (prefix === '/usr') return readOnly(system);
  // A compiler elsewhere finds its libraries through /proc/self/exe. Some containers forbid that mount.
  return ['--proc', '/proc', ...readOnly([...system, ...compilerFoldersIn(prefix)])];
}

/** Only the working folder can be written. A program finds no shell or other command. */
export function bubblewrap(bwrap: string, supervisor: string, compiler: string): Isolation {
  const compilerMounts = mountsForCompiler(compiler);
  // Before version 0.7 a folder's size cannot be limited, only each file's.
  const canLimitSize = execFileSync(bwrap, ['--help'], { encoding: 'utf8', stdio: 'pipe' }).includes('--size');

  function commandLine(mounts: readonly string[]): CommandLine {
    const supervisorMount = ['--ro-bind', supervisor, inside.supervisor];
    const start = ['--remount-ro', '/', '--chdir', inside.folder, inside.supervisor];
    return [bwrap, ...shareNothing, ...devices, ...mounts, ...supervisorMount, ...start];
  }

  return {
    keepsFilesInMemory: true,
    forCompiler: (folder) => ({
      supervisor: commandLine(['--bind', folder, inside.folder, ...compilerMounts]),
      folder: inside.folder,
    }),
    forProgram(program, folderBytes) {
      const size = canLimitSize ? ['--size', String(Math.ceil(folderBytes))] : [];
      const mounts = [...readOnly(libraries), '--ro-bind', program, inside.program, ...size, '--tmpfs', inside.folder];
      return { supervisor: commandLine(mounts), program: inside.program };
    },
  };
}
