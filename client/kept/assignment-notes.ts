// Which folder of cases the console last marked a run with. The store cannot say, since it serves other machines too.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { digestOf } from '../../pipeline/digest.ts';
import { readNote, writeNote } from './notes.ts';

const noteOf = (keptFolder: string, run: string): string => join(keptFolder, 'runs', `${digestOf(run)}.json`);

export const rememberAssignment = (keptFolder: string, run: string, cases: string): Promise<void> =>
  writeNote(noteOf(keptFolder, run), { cases });

export const rememberedAssignment = async (keptFolder: string, run: string): Promise<string | undefined> =>
  (await readNote<{ cases: string }>(noteOf(keptFolder, run)))?.cases;

export const forgetAssignment = (keptFolder: string, run: string): Promise<void> =>
  rm(noteOf(keptFolder, run), { force: true });
