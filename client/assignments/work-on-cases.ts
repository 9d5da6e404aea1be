// Writing, mending and auditing an assignment's cases. Each takes seconds, so the console runs it as a job.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import type { TriedSolution } from '../../marking/solution/changed-settings.ts';
import { isOfACase } from '../../pipeline/exam/cases/case-folders.ts';
import { type AuditedFolder, auditFolder } from '../cases/audit.ts';
import { casesFor, exerciseOf, randomSeed } from '../cases/generate.ts';
import { readAssignment } from '../cases/read-assignment.ts';
import { readExam } from '../cases/read-exam.ts';
import { trySolution } from '../cases/try-solution.ts';
import { writeCases } from '../cases/write-cases.ts';
import { asFolder } from '../disk/folder.ts';
import type { Reporter } from '../reporter.ts';
import { checkName } from './check-name.ts';
import { ownFiles, type SentFile } from './own-files.ts';
import { courseIn, fingerprintOf } from './read-cases.ts';
import { setAside } from './set-aside.ts';

export interface WrittenCases {
  readonly seed: number;
  readonly cases: number;
  readonly hasSetAside: boolean;
  /** One that earlier cases may have come with. It stays, since it may be the instructor's own, or be handed out. */
  readonly keptDictionary?: string;
}

/** The cases that `generate` would write. Any that are there are set aside, once the new ones have been made. */
export async function writeNewCases(folder: string, seed = randomSeed(), reporter: Reporter): Promise<WrittenCases> {
  const assignment = readAssignment(folder, reporter);
  const { exercise, newFiles } = exerciseOf(assignment, seed, reporter);
  const cases = casesFor(exercise, { seed }, assignment.settings.scheme === 'skills');
  // Making them gave no cancellation the chance to arrive.
  await new Promise((resolve) => setTimeout(resolve, 10));
  reporter.signal?.throwIfAborted();

  const ofCases = asFolder(folder)
    .list(reporter)
    .filter(({ path }) => isOfACase(path));
  const tops = new Set(ofCases.map(({ path }) => path.split('/')[0]));
  const { dictionary } = ownFiles(folder);
  // It went with the old rules, and `mark` refuses one that the settings do not name.
  if (!dictionary.isInUse) tops.add(dictionary.name);
  const old = readdirSync(folder).filter((name) => tops.has(name.normalize('NFC')));
  await setAside(folder, 'cases', old, () => writeCases(folder, cases, newFiles));
  const mayBeGenerated = dictionary.isInUse && dictionary.exists && !assignment.namesDictionary;
  const keptDictionary = mayBeGenerated ? dictionary.name : undefined;
  return { seed, cases: cases.length, hasSetAside: old.length > 0, keptDictionary };
}

/** `fingerprint` is that of the files which were audited. `refusal` is why `mark` would not take them. */
export type CasesAudit = { readonly fingerprint: string } & (
  | { readonly audited: AuditedFolder }
  | { readonly refusal: string }
);

export async function auditAssignment(folder: string, reporter: Reporter): Promise<CasesAudit> {
  const fingerprint = await fingerprintOf(folder);
  const found = await auditFolder(folder, {}, reporter).then(
    (audited) => ({ audited }),
    (error: unknown) => {
      if (!(error instanceof GraderError)) throw error;
      return { refusal: error.message };
    },
  );
  const hasChanged = fingerprint !== (await fingerprintOf(folder));
  return hasChanged ? auditAssignment(folder, reporter) : { fingerprint, ...found };
}

/** Marks the instructor's own program on the cases, always in the sandbox. */
export async function tryOwnSolution(
  folder: string,
  files: readonly SentFile[],
  reporter: Reporter,
): Promise<TriedSolution> {
  const wanted = courseIn(folder).program.file;
  const main = files.length === 1 ? files[0] : files.find(({ name }) => name === wanted);
  if (!main) throw new GraderError('usage', `Of several files, one must be called ${wanted}.`);
  const scratch = mkdtempSync(join(tmpdir(), 'boggle-solution-'));
  try {
    for (const { name, bytes } of files) {
      checkName(name, 'a file');
      writeFileSync(join(scratch, name), bytes);
    }
    const tried = await trySolution(
      join(scratch, main.name),
      await readExam(folder, reporter),
      { sandbox: true },
      reporter,
    );
    return { ...tried, file: basename(tried.file) };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    throw new GraderError(error.code, error.message.replaceAll(join(scratch, '/'), ''));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
