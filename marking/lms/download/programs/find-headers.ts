import { folded } from '../../../../assignment/spelling.ts';
import { decodeText } from '../../../../engine/read/decode-text.ts';
import type { HandedInFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';
import { type Include, includesIn, withoutComments } from '../languages/includes.ts';
import { MOST_SOURCE_BYTES, MOST_SOURCE_MIB } from '../languages/read-code.ts';
import { wantedByExam } from '../wanted.ts';

export const OVER_THE_LIMIT = `With it, the program would be over the limit of ${MOST_SOURCE_MIB} MiB.`;

export interface Header {
  /** As the source spells it. */
  readonly name: string;
  readonly file: HandedInFile;
  readonly bytes: Uint8Array;
}

/** A handed-in file that the program includes, and that cannot be built with it. */
export interface IncludedInVain {
  readonly file: HandedInFile;
  readonly why: string;
}

export interface FoundHeaders {
  /** In order of name. */
  readonly headers: readonly Header[];
  readonly includedInVain: readonly IncludedInVain[];
}

/** The files beside an exam's program that it includes, directly or through one another. Of two with one name, the first counts. */
export async function findHeaders(
  program: HandedInFile,
  source: Uint8Array,
  files: readonly HandedInFile[],
): Promise<FoundHeaders> {
  const others = files.filter(({ path }) => path !== program.path);
  const findBeside = finderOf(others.filter(({ path }) => folderOf(path) === folderOf(program.path)));
  const findAnywhere = finderOf(others);
  const headers: Header[] = [];
  const causes = new Map<HandedInFile, string>();
  let bytesInAll = source.length;

  // The loop also visits what is added on the way.
  const includes = includesOf(source);
  for (const include of includes) {
    const name = include.name.replace(/^\.\//, '');
    // The program itself is built under the required name.
    if (name === wantedByExam.file) continue;
    const file = include.isBracketed ? undefined : findBeside(name);
    if (!file) {
      const meant = findAnywhere(baseName(name.replaceAll('\\', '/')));
      if (meant) causes.set(meant, whyNotFound(include));
      continue;
    }
    // Under two spellings it is still one file, as `#pragma once` needs.
    if (headers.some((header) => header.file === file && folded(header.name) === folded(name))) continue;
    if (bytesInAll + file.size > MOST_SOURCE_BYTES) {
      causes.set(file, OVER_THE_LIMIT);
      continue;
    }
    bytesInAll += file.size;
    const bytes = await file.read();
    headers.push({ name, file, bytes });
    for (const next of includesOf(bytes)) includes.push(next);
  }

  for (const { file } of headers) causes.delete(file);
  return {
    headers: headers.sort((a, b) => (a.name < b.name ? -1 : 1)),
    includedInVain: [...causes].map(([file, why]) => ({ file, why })),
  };
}

const includesOf = (source: Uint8Array): Include[] => includesIn(withoutComments(decodeText(source)));

function whyNotFound({ name, isBracketed }: Include): string {
  const written = isBracketed ? `<${name}>` : `"${name}"`;
  return `The source says #include ${written}. A header must lie beside the program, and be named in quotes with no folder.`;
}

/** Letter case does not matter on Windows or a Mac, where the program was built and tried. An exact name wins. */
function finderOf(files: readonly HandedInFile[]): (name: string) => HandedInFile | undefined {
  const byName = new Map<string, HandedInFile>();
  const byFoldedName = new Map<string, HandedInFile>();
  for (const file of files.toReversed()) {
    for (const name of [baseName(file.path), baseName(file.listedPath ?? file.path)]) {
      byName.set(name, file);
      byFoldedName.set(folded(name), file);
    }
  }
  return (name) => byName.get(name) ?? byFoldedName.get(folded(name));
}
