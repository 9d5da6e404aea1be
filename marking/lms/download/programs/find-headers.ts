import { folded } from '../../../../assignment/spelling.ts';
import { decodeText } from '../../../../engine/read/decode-text.ts';
import { REQUIRED_FILE } from '../../../marks/work-out-marks.ts';
import type { HandedInFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';
import { MOST_SOURCE_BYTES } from './choose-program.ts';

/** `#include "name"`, or a macro that stands for a header's name. A name with a folder in it does not match. */
const INCLUDED = /#\s*include\s*"(?:\.\/)?(?<name>[^"/\\\r\n]+)"|#\s*define\s+\w+\s+"(?<header>[^"/\\\r\n]+\.h)"/g;

export interface Header {
  /** As the source spells it. */
  readonly name: string;
  readonly file: HandedInFile;
  readonly bytes: Uint8Array;
}

/**
 * The files beside a program that it includes, directly or through one another, in order of name.
 * Undefined if they and the program are together over the limit. Of two files with one name, the first counts.
 */
export async function findHeaders(
  program: HandedInFile,
  source: Uint8Array,
  files: readonly HandedInFile[],
): Promise<Header[] | undefined> {
  const beside = files.filter(({ path }) => folderOf(path) === folderOf(program.path) && path !== program.path);
  const headers: Header[] = [];
  let bytesInAll = source.length;

  // A set also visits what is added on the way.
  const names = new Set(namesIncludedBy(source));
  for (const name of names) {
    const file = fileCalled(name, beside);
    // The program itself is built under the required name.
    if (!file || name === REQUIRED_FILE) continue;
    bytesInAll += file.size;
    if (bytesInAll > MOST_SOURCE_BYTES) return undefined;
    const bytes = await file.read();
    headers.push({ name, file, bytes });
    for (const next of namesIncludedBy(bytes)) names.add(next);
  }
  return headers.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function namesIncludedBy(bytes: Uint8Array): string[] {
  return [...decodeText(bytes).matchAll(INCLUDED)].flatMap(({ groups }) => groups?.name ?? groups?.header ?? []);
}

/** Letter case does not matter on Windows or a Mac, where the program was built and tried. */
function fileCalled(name: string, files: readonly HandedInFile[]): HandedInFile | undefined {
  const namesOf = ({ path, listedPath = path }: HandedInFile): string[] => [baseName(path), baseName(listedPath)];
  const exactly = files.find((file) => namesOf(file).includes(name));
  return exactly ?? files.find((file) => namesOf(file).map(folded).includes(folded(name)));
}
