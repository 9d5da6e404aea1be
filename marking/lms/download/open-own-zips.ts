import { type DownloadFile, isZip, renamed, type Unzip } from './download.ts';

const MOST_ZIP_MIB = 64;
/** A zip inside a zip is opened, but not one inside that. */
const MOST_LEVELS = 2;

export interface OpenedFiles {
  readonly files: readonly DownloadFile[];
  /** Why each zip that is still among the files could not be opened. */
  readonly refusals: readonly string[];
}

/** A student's files, with each zip replaced by what it holds, as if it were a folder: `work.zip/boggle.c`. */
export async function openOwnZips(handedIn: readonly DownloadFile[], unzip: Unzip): Promise<OpenedFiles> {
  const files: DownloadFile[] = [];
  const refusals: string[] = [];

  async function add(file: DownloadFile, level: number): Promise<void> {
    if (!isZip(file.path) || level > MOST_LEVELS) {
      files.push(file);
      return;
    }
    const contents = await contentsOf(file, unzip);
    if (typeof contents === 'string') {
      files.push(file);
      refusals.push(`${file.path}: ${contents}`);
      return;
    }
    for (const inner of contents) await add(renamed(inner, `${file.path}/${inner.path}`), level + 1);
  }

  for (const file of handedIn) await add(file, 1);
  return { files, refusals };
}

async function contentsOf(zip: DownloadFile, unzip: Unzip): ReturnType<Unzip> {
  if (zip.size > MOST_ZIP_MIB * 2 ** 20) return `It is over ${MOST_ZIP_MIB} MiB.`;
  return unzip(await zip.read());
}
