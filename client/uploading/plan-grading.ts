import { readFile } from 'node:fs/promises';
import { GraderError } from '../../engine/grader-error.ts';
import { spellOutQu } from '../../engine/index.ts';
import { dictionaryKey } from '../../pipeline/keys.ts';
import { DamagedZip } from '../../pipeline/upload/archive/entry.ts';
import { planUpload, type Upload, wrapperOf } from '../../pipeline/upload/plan-upload.ts';
import { failure, info, warning } from '../../views/notice.ts';
import { type OpenedFiles, openFiles, RefusedZip, titleOf } from '../disk/open-files.ts';
import { dictionaryPath, readDictionaryFile } from '../disk/read-file.ts';
import type { GradeOptions } from '../options.ts';
import { accept, type Reporter } from '../reporter.ts';
import { wrongExpected } from './wrong-expected.ts';

const PROBLEMS_LISTED = 20;

/** Calls `use` with what `grade` uploads from a folder or a zip, which stays open meanwhile. */
export async function withUploads<T>(
  source: string,
  run: string,
  { dictionary, qIsQu }: GradeOptions,
  reporter: Reporter,
  use: (uploads: readonly Upload[]) => Promise<T>,
): Promise<T> {
  const files = await openFiles(source, reporter);
  try {
    const wrapper = files.isZip ? wrapperOf(files.entries, titleOf(source)) : '';
    if (wrapper) reporter.tell(info(`Paths are taken from inside the zip's one folder, ${wrapper}`));
    let uploads = await uploadsIn(source, run, files, wrapper, reporter);
    if (qIsQu) uploads = uploads.map((file) => (file.key.endsWith('/board.txt') ? withQu(file) : file));
    if (dictionary !== undefined && dictionary !== false) {
      const pairs = uploads.filter(({ key }) => key !== dictionaryKey(run));
      if (pairs.length < uploads.length) {
        reporter.tell(warning(`--dictionary takes the place of the dictionary.txt in ${source}.`));
      }
      uploads = [dictionaryUpload(run, dictionaryPath(dictionary), reporter), ...pairs];
    }
    reporter.closeWith(...(await wrongExpected(run, files.entries, wrapper, uploads)));
    return await use(uploads);
  } finally {
    files.close();
  }
}

async function uploadsIn(
  source: string,
  run: string,
  files: OpenedFiles,
  wrapper: string,
  reporter: Reporter,
): Promise<Upload[]> {
  const { uploads, problems } = planUpload(run, files.entries, wrapper);
  if (uploads.every(({ key }) => key === dictionaryKey(run))) {
    const message = [`${source} holds no board.txt or words.txt.`, ...problems.slice(0, PROBLEMS_LISTED)].join('\n');
    throw files.isZip ? new RefusedZip(message) : new GraderError('bad-input', message);
  }
  if (files.isZip) await refuseIfDamaged(source, uploads);
  for (const problem of problems) reporter.tell(failure(problem));
  return uploads;
}

/** Damage shows only on reading, and a damaged zip must change nothing. */
async function refuseIfDamaged(zip: string, uploads: readonly Upload[]): Promise<void> {
  try {
    for (const file of uploads) await file.read();
  } catch (error) {
    throw error instanceof DamagedZip ? new RefusedZip(`${zip}: ${error.message}`) : error;
  }
}

/** Read here first: once uploaded, a bad dictionary would turn every result in the run into a rejection. */
function dictionaryUpload(run: string, path: string, reporter: Reporter): Upload {
  accept(readDictionaryFile(path), reporter);
  return { key: dictionaryKey(run), read: () => readFile(path) };
}

const withQu = (board: Upload): Upload => ({
  key: board.key,
  async read() {
    const body = await board.read();
    const text = spellOutQu(body);
    return text === undefined ? body : Buffer.from(text);
  },
});
