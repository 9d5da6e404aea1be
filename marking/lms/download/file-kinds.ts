// What a path in a download is, going by its name.

const ARCHIVE_THAT_OPENS = /\.(zip|tar|tar\.gz|tgz)$/i;
const OTHER_ARCHIVE = /\.(7z|rar|zipx|cab|dmg|sitx?|tbz2?|txz|tzst|(tar\.)?(gz|bz2|xz|zst|lz|lzma|lz4|z))$/i;
const SOURCE = /\.(c|h|cc|cpp|cxx|hh|hpp|java|py)(\.txt)?$/i;

export const isFolder = (path: string): boolean => path.endsWith('/');

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its final `/`, or '' at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const canBeOpened = (path: string): boolean => ARCHIVE_THAT_OPENS.test(path);

export const isArchive = (path: string): boolean => canBeOpened(path) || OTHER_ARCHIVE.test(path);

/** Source code in any language. */
export const isSource = (path: string): boolean => SOURCE.test(path);

/** `ann.tar.gz` and `ann.c` are both `ann`. Any other kind of file keeps its ending. */
export function withoutEnding(path: string): string {
  const ending = [ARCHIVE_THAT_OPENS, OTHER_ARCHIVE, SOURCE].find((each) => each.test(path));
  return ending ? path.replace(ending, '') : path;
}
