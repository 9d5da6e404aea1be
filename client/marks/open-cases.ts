import { GraderError } from '../../engine/grader-error.ts';
import { type CaseSource, readExam } from '../cases/read-exam.ts';
import { openUploaded } from '../cases/uploaded/open-uploaded.ts';
import { asFolder } from '../disk/folder.ts';
import type { Operation } from '../operation.ts';
import type { MarkOptions } from '../options.ts';

/** `run` is where the marks go. A self-check has none. */
export async function openCases(
  operation: Operation,
  { cases, casesFrom }: MarkOptions,
  run?: string,
): Promise<CaseSource> {
  if (casesFrom === undefined) return casesOnDisk(cases as string);
  if (casesFrom === run) {
    throw new GraderError(
      'usage',
      `The run "${run}" holds the cases, so it cannot hold the marks too. Give another --run.`,
    );
  }
  return openUploaded(operation, casesFrom, cases);
}

const casesOnDisk = (path: string): CaseSource => ({
  folder: asFolder(path),
  readExam: (reporter, earlier) => readExam(path, reporter, earlier),
});

export function checkCaseOptions(options: MarkOptions | undefined): void {
  const { cases, casesFrom } = options ?? {};
  if (typeof cases === 'string' || (cases === undefined && casesFrom !== undefined)) return;
  throw new GraderError(
    'usage',
    'Give the folder of cases, with --cases, or the run that holds them, with --cases-from.',
  );
}
