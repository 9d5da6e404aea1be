// A class's work, as a learning system gives it out or as an instructor collects it in folders.

export interface Download {
  /** The name of the folder or zip. It names the student when it holds a bare boggle.c. */
  readonly title: string;
  /** A path that ends in `/` is an empty folder. */
  readonly files: readonly DownloadFile[];
  readonly unzip: Unzip;
}

export interface DownloadFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** The files in a student's own zip, or why it cannot be read. */
export type Unzip = (bytes: Uint8Array) => Promise<readonly DownloadFile[] | string>;

export const renamed = (file: DownloadFile, path: string): DownloadFile => ({
  path,
  size: file.size,
  read: () => file.read(),
});

export const isFolder = (path: string): boolean => path.endsWith('/');

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** A C file, or a zip, which may hold one. */
export const mayBeProgram = (path: string): boolean => /\.c$/i.test(path) || isZip(path);
