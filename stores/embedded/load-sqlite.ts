import type Libsql from 'libsql';
import { GraderError, messageOf } from '../../engine/grader-error.ts';

/** libsql is native code, and some systems have no build of it. Only the embedded store fails there. */
export async function loadSqlite(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    const message = [
      `The embedded store needs SQLite (the package libsql), which does not load on this ${process.platform} ${process.arch} system: ${reason}`,
      'If optional packages were left out, install again without --omit=optional.',
      'On Windows, install the Visual C++ runtime. On Windows on Arm, use the x64 build of Node, or WSL.',
      'Or keep the results on AWS, with --stack. Commands that use no store, such as check, work as they are.',
    ];
    throw new GraderError('store-unavailable', message.join('\n'), { cause });
  }
}
