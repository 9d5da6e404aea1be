// A class's work, as a learning system gives it out or as an instructor collects it in folders.

export interface Download {
  /** The name of the folder or archive. It names the student when it holds one bare program. */
  readonly title: string;
  /** A path that ends in `/` is an empty folder. */
  readonly files: readonly DownloadFile[];
  readonly openArchive: OpenArchive;
}

export interface DownloadFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** The files in a student's own archive, or why it cannot be read. */
export type OpenArchive = (bytes: Uint8Array) => Promise<readonly DownloadFile[] | string>;

/** One of a student's files, under the path that the student gave it. */
export interface HandedInFile extends DownloadFile {
  /** The file of the download that this is, or the archive there that holds it. */
  readonly origin: DownloadFile;
  /** The path before we took off what the system may have added. The student may have written that part themselves. */
  readonly listedPath?: string;
}

export const handedInAs = (path: string, file: DownloadFile, origin: DownloadFile = file): HandedInFile => ({
  path,
  size: file.size,
  read: () => file.read(),
  origin,
});
