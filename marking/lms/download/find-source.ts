import { toBase64 } from '../../base64.ts';
import { REQUIRED_FILE } from '../../marks/mark-student.ts';
import type { Work } from '../../marks/student-record.ts';

export interface DownloadFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** The files in a student's own zip, or why it cannot be read. */
export type Unzip = (bytes: Uint8Array) => Promise<readonly DownloadFile[] | string>;

const MOST_SOURCE_BYTES = 1 << 20;
const MOST_ZIP_BYTES = 64 << 20;
const MOST_FILES_LISTED = 50;

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const depthOf = (path: string): number => path.split('/').length;

/** In order of preference. All but the first break the file-name rule, and are run to show what they would earn. */
const SOURCE_NAMES = [
  /^boggle\.c$/,
  /^boggle\.c$/i,
  /boggle.*\.c$/i,
  /\.c$/i,
  /\.c\.txt$|\.(cpp|cc)$|^boggle(\.txt)?$/i,
];
const rankOf = ({ path }: DownloadFile): number => SOURCE_NAMES.findIndex((name) => name.test(baseName(path)));

type Found = Pick<Work, 'files' | 'source' | 'message'> & { readonly note?: string };

/** Picks the program from what one student handed in, newest first. */
export async function findSource(handedIn: readonly DownloadFile[], unzip: Unzip): Promise<Found> {
  const refusals: string[] = [];
  const isRequired = ({ path }: DownloadFile): boolean => path === REQUIRED_FILE;
  const all = handedIn.some(isRequired) ? handedIn : await withZipsOpened(handedIn, unzip, refusals, 2);
  const files = all.slice(0, MOST_FILES_LISTED).map(({ path }) => path);
  const [best, next] = all
    .filter((file) => rankOf(file) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b) || depthOf(a.path) - depthOf(b.path));

  if (!best) {
    const found = files.length > 0 ? `No C file was handed in, only ${files.slice(0, 5).join(', ')}.` : '';
    return { files, message: [found || 'Nothing was handed in.', ...refusals].join(' ') };
  }
  if (best.size > MOST_SOURCE_BYTES)
    return { files, message: `${best.path} is over the limit of 1 MiB for a program.` };
  const source = { file: baseName(best.path), base64: toBase64(await best.read()) };
  const hasRival = next && rankOf(next) === rankOf(best) && next.path !== best.path;
  return { files, source, message: '', note: hasRival ? `marked ${best.path}, and not ${next.path}.` : undefined };
}

async function withZipsOpened(
  files: readonly DownloadFile[],
  unzip: Unzip,
  refusals: string[],
  levels: number,
): Promise<DownloadFile[]> {
  let all: DownloadFile[] = [];
  for (const file of files) {
    if (levels === 0 || !/\.zip$/i.test(file.path)) {
      all.push(file);
      continue;
    }
    const inside = file.size > MOST_ZIP_BYTES ? 'It is over 64 MiB.' : await unzip(await file.read());
    if (typeof inside === 'string') {
      refusals.push(`${file.path}: ${inside}`);
      all.push(file);
    } else {
      const named = inside.map((each) => renamed(each, `${file.path}/${each.path}`));
      all = all.concat(await withZipsOpened(named, unzip, refusals, levels - 1));
    }
  }
  return all;
}

export const renamed = (file: DownloadFile, path: string): DownloadFile => ({
  path,
  size: file.size,
  read: () => file.read(),
});
