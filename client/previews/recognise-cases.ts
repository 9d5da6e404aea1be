import { GraderError } from '../../engine/grader-error.ts';
import { readRun } from '../../pipeline/mark/stored/records.ts';
import { readExam } from '../cases/read-exam.ts';
import { type Operation, withStore } from '../operation.ts';
import { reporterFor } from '../reporter.ts';

/** By its files alone, so that a case is still known after a change of rules or wording. */
const contentOf = ({ board, words }: { board: string; words: string }): string => JSON.stringify([board, words]);

export async function foldersWithCasesOf(
  operation: Operation,
  name: string,
  folders: readonly string[],
): Promise<string[]> {
  const run = await withStore(operation, { catchUp: false }, ({ store }) => readRun(store.bucket, name));
  if (!run) return [];
  const wanted = run.record.cases.map(contentOf);
  const found: string[] = [];
  for (const folder of folders) {
    try {
      const { cases } = await readExam(folder, reporterFor({}), run.record);
      const held = new Set(cases.map(contentOf));
      if (wanted.filter((content) => held.has(content)).length > wanted.length / 2) found.push(folder);
    } catch (error) {
      // A folder with a fault could not mark the run.
      if (!(error instanceof GraderError)) throw error;
    }
  }
  return found;
}
