import { type HandedInFile, handedInAs, type OpenArchive } from '../download.ts';
import { canBeOpened, isArchive } from '../file-kinds.ts';
import { isFromTools, type Wanted } from '../wanted.ts';

const MOST_ARCHIVE_MIB = 64;
/** An archive inside an archive is opened, but not one inside that. */
const MOST_LEVELS = 2;
// Each archive has limits of its own. These keep one student from multiplying them.
const MOST_ARCHIVES = 20;
const MOST_UNPACKED_BYTES = 2 ** 30;

export interface UnopenedArchive {
  readonly path: string;
  readonly why: string;
}

export interface OpenedFiles {
  readonly files: readonly HandedInFile[];
  /** The archives that are still among the files. */
  readonly unopened: readonly UnopenedArchive[];
}

/** A student's files, with each archive replaced by what it holds, as if it were a folder: `work.zip/boggle.c`. */
export async function openOwnArchives(
  handedIn: readonly HandedInFile[],
  open: OpenArchive,
  wanted: Wanted,
): Promise<OpenedFiles> {
  const files: HandedInFile[] = [];
  const unopened: UnopenedArchive[] = [];
  let archivesTried = 0;
  let unpackedBytes = 0;

  async function contentsOf(archive: HandedInFile, level: number): ReturnType<OpenArchive> {
    if (!canBeOpened(archive.path)) return 'Only .zip, .tar, .tar.gz and .tgz archives can be opened.';
    if (level > MOST_LEVELS) return `It lies inside ${MOST_LEVELS} other archives.`;
    if (archive.size > MOST_ARCHIVE_MIB * 2 ** 20) return `It is over ${MOST_ARCHIVE_MIB} MiB.`;
    if (archivesTried >= MOST_ARCHIVES) return `Only ${MOST_ARCHIVES} archives are opened for one student.`;
    if (unpackedBytes >= MOST_UNPACKED_BYTES) return "The student's other archives already unpack to 1 GiB.";
    archivesTried++;
    return open(await archive.read());
  }

  async function add(file: HandedInFile, level: number): Promise<void> {
    if (!isArchive(file.path) || isFromTools(file.path, wanted)) {
      files.push(file);
      return;
    }
    const contents = await contentsOf(file, level);
    if (typeof contents === 'string') {
      files.push(file);
      unopened.push({ path: file.path, why: contents });
      return;
    }
    for (const inner of contents) unpackedBytes += inner.size;
    for (const inner of contents) await add(handedInAs(`${file.path}/${inner.path}`, inner, file.origin), level + 1);
  }

  for (const file of handedIn) await add(file, 1);
  return { files, unopened };
}
