import { GraderError, messageOf } from '../../../engine/grader-error.ts';
import { type Trouble, troubleIn } from '../../../marking/compiler-trouble.ts';
import { temporaryFolder } from './temporary-disk.ts';

/** What a compiler's log can show, and what only the supervisor sees. */
type Fault = Trouble | 'suspended' | 'open-files-limit';

function causeOf(trouble: Fault): string {
  const folder = `the temporary folder ${temporaryFolder()}`;
  const causes: Record<Fault, string> = {
    'disk-full': `The disk of ${folder} is full, or has no inodes left. Free some space`,
    quota: `The disk quota for ${folder} is used up. Free some space`,
    'disk-error': `A disk cannot be read, or ${folder} cannot be written. Check the disk`,
    processes: 'The machine cannot start another process. End some, or raise its limit',
    'open-files': 'The machine has too many files open. Close some programs, or raise its limit (ulimit -n)',
    'open-files-limit': "The machine's own limit on open files is too low. Raise it (ulimit -n)",
    'file-size': "The machine's own limit on the size of a file is too low. Raise it (ulimit -f)",
    memory: 'The machine is out of memory. Free some',
    crash: 'The compiler crashed. Try another compiler or runner',
    killed: 'Something on this machine killed the compiler or the program, perhaps for lack of memory. Check that',
    suspended: 'Something on this machine suspended the compiler or the program, as SIGSTOP does. Check that',
  };
  return causes[trouble];
}

/** A fault of this machine. It gives no mark, and the next marking tries again. */
export class MachineFault extends GraderError {
  constructor(trouble: Fault, evidence: string) {
    super('no-runner', `${causeOf(trouble)}, and mark again. (${evidence.trim()})`);
  }
}

const troubleOfCode: Readonly<Record<string, Trouble>> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'quota',
  // Node 20 has no name for Linux's EDQUOT.
  'Unknown system error -122': 'quota',
  EIO: 'disk-error',
  EAGAIN: 'processes',
  EMFILE: 'open-files',
  ENFILE: 'open-files',
  EFBIG: 'file-size',
  ENOMEM: 'memory',
};

/** A MachineFault if the error's code or words show one. Otherwise the error as it is. */
export function explained(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof GraderError) return error;
  const trouble = troubleOfCode[String((error as NodeJS.ErrnoException).code)];
  if (trouble !== undefined) return new MachineFault(trouble, error.message);
  const sign = troubleIn(messageOf(error));
  // A compiler that cannot build our own code without crashing is broken for good.
  return sign === undefined || sign.trouble === 'crash' ? error : new MachineFault(sign.trouble, sign.line);
}
