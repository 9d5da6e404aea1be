// The overrides.csv beside the cases. Nothing here changes a mark: only marking applies the file.

import { basename, join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { THE_FILE } from '../../marking/marks/decisions/change.ts';
import type { OverrideLine } from '../../marking/marks/overrides/read-overrides.ts';
import { fileOfBytes, MOST_MIB } from '../../pipeline/exam/files/readable-file.ts';
import { readOverridesFile } from '../../pipeline/exam/read-overrides-file.ts';
import { failure, type Notice, warning } from '../../views/notice.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { asFile } from '../disk/read-file.ts';
import { writeWhole } from '../disk/write-whole.ts';
import { reporterFor } from '../reporter.ts';
import type { SentFile } from './own-files.ts';
import { setAside } from './set-aside.ts';

export const MOST_OVERRIDES_MIB = MOST_MIB;

export interface OverridesFile {
  /** None, if the file is faulty. */
  readonly lines: readonly OverrideLine[];
  readonly notices: readonly Notice[];
}

const pathIn = (folder: string): string | undefined => fileBeside(folder, THE_FILE, reporterFor({}));

export function overridesFile(folder: string): OverridesFile | undefined {
  const path = pathIn(folder);
  if (path === undefined) return undefined;
  try {
    const lines = readOverridesFile(asFile(path));
    return { lines, notices: lines.flatMap(({ warnings = [] }) => warnings.map(warning)) };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return { lines: [], notices: [failure(error.message)] };
  }
}

export async function saveOverrides(folder: string, { name, bytes }: SentFile): Promise<void> {
  readOverridesFile(fileOfBytes(name, bytes));
  const old = pathIn(folder);
  const replaced = old === undefined ? [] : [basename(old)];
  await setAside(folder, 'overrides', replaced, () => writeWhole(old ?? join(folder, THE_FILE), [bytes]));
}

export async function removeOverrides(folder: string): Promise<void> {
  const path = pathIn(folder);
  if (path !== undefined) await setAside(folder, 'overrides', [basename(path)]);
}
