// What the console keeps on this machine for a store: uploads that are not stored yet, and each run's assignment.
import { resolve } from 'node:path';
import { digestOf } from '../../pipeline/digest.ts';
import type { Connection } from '../connection.ts';
import { cacheFolder } from '../query/copy-place.ts';
import { forgetAssignment } from './assignment-notes.ts';
import { uploadsIn } from './uploads.ts';

export function keptFolderOf({ name, folder }: Connection): string {
  return folder === undefined ? resolve(cacheFolder(), `${digestOf(name)}-console`) : resolve(folder, 'console');
}

export async function forgetWhatIsKept(keptFolder: string, run: string): Promise<void> {
  const uploads = uploadsIn(keptFolder);
  for (const { id, begun } of await uploads.all()) {
    if (begun?.run === run) await uploads.remove(id);
  }
  await forgetAssignment(keptFolder, run);
}
