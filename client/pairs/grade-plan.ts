import { readFile } from 'node:fs/promises';
import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { spellOutQu } from '../../engine/index.ts';
import { inputKey } from '../../pipeline/keys.ts';
import { DamagedZip } from '../../pipeline/upload/archive/entry.ts';
import { type Plan, planUpload, type Upload, wrapperOf } from '../../pipeline/upload/plan-upload.ts';
import { type OpenedFiles, RefusedZip, titleOf } from '../disk/open-files.ts';
import { accept, dictionaryPath, readDictionaryFile } from '../disk/read-file.ts';

export interface PlanOptions {
  readonly dictionary?: string | true;
  readonly qIsQu?: boolean;
}

/** What `grade` uploads from a folder or a zip. */
export async function planGrading(
  source: string,
  run: string,
  { entries, isZip }: OpenedFiles,
  options: PlanOptions,
): Promise<Plan> {
  const wrapper = isZip ? wrapperOf(entries, titleOf(source)) : '';
  if (wrapper) warn(`Paths are taken from inside the zip's one folder, ${wrapper}`);
  let { uploads, problems } = planUpload(run, entries, wrapper);
  const dictionaryKey = inputKey({ run, path: '.' }, 'dictionary.txt');
  if (uploads.every(({ key }) => key === dictionaryKey)) {
    const message = [`${source} holds no board.txt or words.txt.`, ...problems.slice(0, 20)].join('\n');
    throw isZip ? new RefusedZip(message) : new GraderError('bad-input', message);
  }
  // Damage shows only on reading, and a damaged zip must change nothing.
  try {
    for (const file of isZip ? uploads : []) await file.read();
  } catch (error) {
    throw error instanceof DamagedZip ? new RefusedZip(`${source}: ${error.message}`) : error;
  }
  if (options.qIsQu) uploads = uploads.map((file) => (file.key.endsWith('/board.txt') ? withQu(file) : file));
  if (options.dictionary !== undefined) {
    const ownDictionary = uploads[0]?.key === dictionaryKey;
    if (ownDictionary) warn(`warning: --dictionary takes the place of the dictionary.txt in ${source}.`);
    uploads = [dictionaryUpload(dictionaryKey, options.dictionary), ...uploads.slice(ownDictionary ? 1 : 0)];
  }
  return { uploads, problems };
}

/** Read here first: once uploaded, a bad dictionary would turn every result in the run into a rejection. */
function dictionaryUpload(key: string, file: string | true): Upload {
  const path = dictionaryPath(file);
  accept(readDictionaryFile(path));
  return { key, read: () => readFile(path) };
}

const withQu = (board: Upload): Upload => ({
  key: board.key,
  async read() {
    const body = await board.read();
    const text = spellOutQu(body);
    return text === undefined ? body : Buffer.from(text);
  },
});
