import type { Work } from '../../marks/student-record.ts';
import { REQUIRED_FILE } from '../../marks/work-out-marks.ts';
import type { DownloadFile, Unzip } from './download.ts';
import { type OpenedFiles, openOwnZips } from './open-own-zips.ts';

const MOST_SOURCE_MIB = 1;
const MOST_FILES_LISTED = 50;
const MOST_FILES_IN_MESSAGE = 5;

/** In order of preference. All but the first break the file-name rule, and are run to show what they would earn. */
const SOURCE_NAMES = [
  /^boggle\.c$/,
  /^boggle\.c$/i,
  /boggle.*\.c$/i,
  /\.c$/i,
  /\.c\.txt$|\.(cpp|cc)$|^boggle(\.txt)?$/i,
];

export interface FoundSource extends Pick<Work, 'files' | 'source' | 'message'> {
  /** For the instructor, when another file could as well have been the program. */
  readonly note?: string;
}

/** Picks the program from what one student handed in, which comes newest first. */
export async function findSource(handedIn: readonly DownloadFile[], unzip: Unzip): Promise<FoundSource> {
  const hasRequiredFile = handedIn.some(({ path }) => path === REQUIRED_FILE);
  const opened: OpenedFiles = hasRequiredFile ? { files: handedIn, refusals: [] } : await openOwnZips(handedIn, unzip);
  const files = opened.files.slice(0, MOST_FILES_LISTED).map(({ path }) => path);

  const [best, runnerUp] = opened.files.filter(mayBeSource).sort(likeliestFirst);
  if (!best) return { files, message: [whyNoSource(files), ...opened.refusals].join(' ') };
  if (best.size > MOST_SOURCE_MIB * 2 ** 20) {
    return { files, message: `${best.path} is over the limit of ${MOST_SOURCE_MIB} MiB for a program.` };
  }

  const source = { file: baseName(best.path), base64: Buffer.from(await best.read()).toString('base64') };
  return { files, source, message: '', note: noteOnChoice(best, runnerUp) };
}

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The place of a file's name in `SOURCE_NAMES`, or -1. */
const rankOf = ({ path }: DownloadFile): number => SOURCE_NAMES.findIndex((name) => name.test(baseName(path)));

const depthOf = ({ path }: DownloadFile): number => path.split('/').length;

const mayBeSource = (file: DownloadFile): boolean => rankOf(file) >= 0;

/** The better name wins, and then the file nearer the top. Files that tie stay newest first. */
const likeliestFirst = (a: DownloadFile, b: DownloadFile): number => rankOf(a) - rankOf(b) || depthOf(a) - depthOf(b);

function whyNoSource(paths: readonly string[]): string {
  if (paths.length === 0) return 'Nothing was handed in.';
  return `No C file was handed in, only ${paths.slice(0, MOST_FILES_IN_MESSAGE).join(', ')}.`;
}

function noteOnChoice(best: DownloadFile, runnerUp: DownloadFile | undefined): string | undefined {
  if (!runnerUp || rankOf(runnerUp) !== rankOf(best)) return undefined;
  // The same path twice is a file that was handed in again.
  if (runnerUp.path === best.path) return undefined;
  return `marked ${best.path}, and not ${runnerUp.path}.`;
}
