import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { samplesFolder } from '../assets.ts';
import { writing } from '../disk/file-errors.ts';

/** The packaged class. Its cases are copied into `folder`, once, so that they can be changed as any assignment can. */
export async function sampleClass(folder: string): Promise<{ students: string; cases: string }> {
  const cases = join(folder, 'sample-cases');
  if (!existsSync(cases))
    await writing(cases, () => cp(join(samplesFolder(), 'class-cases'), cases, { recursive: true }));
  return { students: join(samplesFolder(), 'class'), cases };
}
