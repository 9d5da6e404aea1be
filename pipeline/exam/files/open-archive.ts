import type { OpenArchive } from '../../../marking/lms/download/download.ts';
import { openZipOrTar } from '../../upload/archive/open-zip-or-tar.ts';
import { bytesSource } from '../../upload/archive/source.ts';
import { isKept } from './kept-files.ts';

export const openArchive: OpenArchive = async (bytes) => {
  const archive = await openZipOrTar(bytesSource(bytes));
  return archive.ok ? archive.entries.filter(({ path }) => isKept(path)) : archive.message;
};
