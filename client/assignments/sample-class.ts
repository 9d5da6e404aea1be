import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import { starterAssignment } from '../../assignment/starter-file.ts';
import { samplesFolder } from '../assets.ts';
import { inNewFolder } from './new-assignment.ts';

const NAME = 'sample-cases';

/** The packaged class. Its cases become an assignment below `root`, once, so that they can be changed as any can. */
export async function sampleClass(root: string): Promise<{ students: string; cases: string }> {
  const cases = join(root, NAME);
  if (!existsSync(cases)) {
    await inNewFolder(root, NAME, (folder) => {
      cpSync(join(samplesFolder(), 'class-cases'), folder, { recursive: true });
      writeFileSync(join(folder, ASSIGNMENT_FILE), starterAssignment([]));
    });
  }
  return { students: join(samplesFolder(), 'class'), cases };
}
