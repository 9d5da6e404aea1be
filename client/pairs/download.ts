import { join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { readResultFile } from '../../pipeline/grade/stored-result.ts';
import { isAboutAFile, resultFiles } from '../../pipeline/keys.ts';
import { byPath, type Row } from '../../pipeline/row.ts';
import { failure, info } from '../../views/notice.ts';
import { hasOutput } from '../../views/rows/answer-key.ts';
import { checkTexts } from '../check-options.ts';
import { writing } from '../disk/file-errors.ts';
import { resultsFolder } from '../disk/results-folder.ts';
import { type Operation, withStore } from '../operation.ts';
import { requireRun } from '../runs.ts';

export function download(operation: Operation, run: string, path: string): Promise<{ saved: number }> {
  checkTexts({ run, folder: path });
  return withStore(operation, {}, async ({ store, reporter }) => {
    const rows = await byPath(store.table.query(run));
    if (rows.size === 0) await requireRun(store, run);
    const folder = await writing(path, () => resultsFolder(path));
    let saved = 0;
    let done = 0;

    // A row with no files is saved too, which clears what an earlier download left.
    async function saveRow(row: Row): Promise<void> {
      try {
        const place = join(path, row.path);
        const save = await writing(place, () => folder.claim(row.path));
        for (const name of resultFiles) {
          const body = await readResultFile(store.bucket, row, name);
          await writing(join(place, name), () => save(name, body));
        }
        if (Object.keys(row.outputs).length > 0) saved++;
      } catch (error) {
        if (!(error instanceof GraderError) || error.code === 'store-unavailable') throw error;
        reporter.tell(failure(`${row.path}: not saved. ${error.message}`));
      }
    }

    await eachDone(rows.values(), store.concurrency, async (row) => {
      reporter.signal?.throwIfAborted();
      if (row.status !== 'graded') reporter.tell(failure(`${row.path}: ${row.status}. ${row.message}`));
      if (!isAboutAFile(row)) await saveRow(row);
      done++;
      reporter.progress('Downloading', done, rows.size);
    });
    reporter.tell(info(`Saved ${plural(saved, 'result')} in ${path}.`));
    if ([...rows.values()].some(hasOutput)) {
      reporter.tell(info("Each report.txt is the answer key. A program's outcome is the output in its result.json."));
    }
    return { saved };
  });
}
