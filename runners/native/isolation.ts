import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { release } from 'node:os';
import { dirname, join } from 'node:path';

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

/** A language's tools, where the machine has them. */
export interface Installation {
  /** The compiler or the interpreter, by its real path. */
  readonly path: string;
  /** For Java and Python: all that it reads beside the system's libraries, to compile and to run. */
  readonly runtime?: readonly string[];
}

/** What stands between the supervisor and the rest of the machine. */
export interface Isolation {
  /** False where a program's working folder is on the temporary disk. */
  readonly keepsFilesInMemory: boolean;
  /** False where all the processes of the user count towards a program's limit. */
  readonly countsOwnProcesses: boolean;
  /** The path by which compilers and programs know the folder of the runner's own files. */
  readonly kit: string;
  /** The command that starts the supervisor, and the path by which the compiler then knows `folder`. */
  forCompiler(folder: string): { readonly supervisor: CommandLine; readonly folder: string };
  /** The command that starts the supervisor, and the path by which that then knows `program`. */
  forProgram(program: string, folderBytes: number): { readonly supervisor: CommandLine; readonly program: string };
}

export const noIsolation = (supervisor: string, kit: string): Isolation => ({
  keepsFilesInMemory: false,
  countsOwnProcesses: false,
  kit,
  forCompiler: (folder) => ({ supervisor: [supervisor], folder }),
  forProgram: (program) => ({ supervisor: [supervisor], program }),
});

const inside = { folder: '/tmp', program: '/boggle', supervisor: '/supervisor', kit: '/kit' } as const;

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

/** Since 5.14, Linux counts the processes of each user namespace apart. */
const countsByNamespace = (): boolean => release().localeCompare('5.14', 'en', { numeric: true }) >= 0;

/** Only the working folder can be written. A program finds no shell or other command. */
export function bubblewrap(bwrap: string, supervisor: string, kit: string, { path, runtime }: Installation): Isolation {
  const kitMount = ['--ro-bind', kit, inside.kit];
  const programMounts = runtime ? [...readOnly([...libraries, ...runtime]), ...kitMount] : readOnly(libraries);
  const compilerMounts = runtime ? programMounts : [...mountsForCompiler(path), ...kitMount];
  // Before version 0.7 a folder's size cannot be limited, only each file's.
  const canLimitSize = execFileSync(bwrap, ['--help'], { encoding: 'utf8', stdio: 'pipe' }).includes('--size');

  function commandLine(mounts: readonly string[]): CommandLine {
    const supervisorMount = ['--ro-bind', supervisor, inside.supervisor];
    const start = ['--remount-ro', '/', '--chdir', inside.folder, inside.supervisor];
    return [bwrap, ...shareNothing, ...devices, ...mounts, ...supervisorMount, ...start];
  }

  return {
    keepsFilesInMemory: true,
    countsOwnProcesses: countsByNamespace(),
    kit: inside.kit,
    forCompiler: (folder) => ({
      supervisor: commandLine(['--bind', folder, inside.folder, ...compilerMounts]),
      folder: inside.folder,
    }),
    forProgram(program, folderBytes) {
      const size = canLimitSize ? ['--size', String(Math.ceil(folderBytes))] : [];
      const mounts = [...size, '--tmpfs', inside.folder, ...programMounts, '--ro-bind', program, inside.program];
      return { supervisor: commandLine(mounts), program: inside.program };
    },
  };
}
