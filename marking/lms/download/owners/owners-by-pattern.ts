import { folded } from '../../../../assignment/spelling.ts';
import { GraderError } from '../../../../engine/grader-error.ts';
import { oneOf, quotePath } from '../../../../engine/wording.ts';
import type { DownloadFile } from '../download.ts';
import { baseName, isFolder } from '../file-kinds.ts';
import { type Pattern, type Reading, readAttempt, readingsOf, WHAT_AN_ATTEMPT_IS } from '../layouts/pattern.ts';
import { listOfNames } from '../unknown-layout.ts';
import { isInLanguage, mayBeProgram, type Wanted } from '../wanted.ts';
import type { FilesByOwner, OwnedFile } from './owner.ts';
import { possibleWrappers } from './wrapper.ts';

interface FittingFile {
  readonly file: DownloadFile;
  /** Without the folders that wrap the download. */
  readonly path: string;
  /** They all name one student, or it is not yet known whose the file is. */
  readonly readings: readonly Reading[];
}

/** Whose each file of a download is, by the instructor's pattern. `known` are the names already in the run, folded. */
export function ownersByPattern(
  files: readonly DownloadFile[],
  pattern: Pattern,
  known: Set<string>,
  wanted: Wanted,
): FilesByOwner {
  const paths = files.map(({ path }) => path).filter((path) => !isFolder(path));
  const fits = possibleWrappers(paths, known, wanted).map((wrapper) => filesThatFit(files, wrapper, pattern, wanted));
  // A wrapping folder may fit too, as one student who handed in everything.
  const mostStudents = Math.max(...fits.map(countStudents));
  const fitting = fits.findLast((each) => countStudents(each) === mostStudents) ?? [];
  const advice = pattern.includes('{attempt}') ? [WHAT_AN_ATTEMPT_IS] : [];
  if (fitting.length === 0) {
    const cause = `No name in the download fits --pattern '${pattern.join('')}'. It holds:`;
    throw new GraderError('bad-input', [cause, listOfNames(paths), ...advice].join('\n'));
  }

  const owned = settle(fitting, wanted);
  const ownedFiles = new Set(owned.map(({ file }) => file));
  const strays = files.filter((file) => !ownedFiles.has(file) && !isFolder(file.path));
  return { owned, strays, notes: strays.some(({ path }) => mayBeProgram(path, wanted)) ? advice : [] };
}

function filesThatFit(
  files: readonly DownloadFile[],
  wrapper: string,
  pattern: Pattern,
  wanted: Wanted,
): FittingFile[] {
  return files.flatMap((file) => {
    if (!file.path.startsWith(wrapper)) return [];
    const path = file.path.slice(wrapper.length);
    const readings = likeliest(readingsOf(path, pattern), wanted);
    return readings.length > 0 ? [{ file, path, readings }] : [];
  });
}

const studentOf = (reading: Reading | undefined): string => reading?.['{student}'] ?? '';

const countStudents = (files: readonly FittingFile[]): number =>
  new Set(files.map(({ readings }) => studentOf(readings[0]))).size;

/** Those that pass, unless none does. */
function preferring(readings: readonly Reading[], passes: (reading: Reading) => boolean): readonly Reading[] {
  const passing = readings.filter(passes);
  return passing.length > 0 ? passing : readings;
}

/** A file is likeliest to have the required name, and `2027_01_15` is likelier one date than a name and two numbers. */
function likeliest(readings: readonly Reading[], wanted: Wanted): readonly Reading[] {
  const rightlyNamed = preferring(readings, (reading) => folded(reading['{file}'] ?? '') === folded(wanted.file));
  const longestAttempt = Math.max(...rightlyNamed.map((reading) => reading['{attempt}']?.length ?? 0));
  const isDate = (attempt = ''): boolean => /^20\d\d\D/.test(attempt) && attempt.length === longestAttempt;
  return preferring(rightlyNamed, (reading) => isDate(reading['{attempt}']));
}

const namesOneStudent = (readings: readonly Reading[]): boolean => new Set(readings.map(studentOf)).size === 1;

/** Where a name fits in several ways, the names that fit in one way only may show which is right. */
function settle(files: readonly FittingFile[], wanted: Wanted): OwnedFile[] {
  const sure = files.flatMap(({ readings }) => (namesOneStudent(readings) ? readings : []));
  const sureFiles = new Set(sure.map((reading) => reading['{file}']));
  const sureStudents = new Set(sure.map(studentOf));

  return files.flatMap((fitting) => {
    let readings = preferring(fitting.readings, (reading) => sureFiles.has(reading['{file}']));
    // `ann_lee_main.c` need not be Ann's, however many other files she has.
    if (!mayBeProgram(fitting.path, wanted))
      readings = preferring(readings, (each) => sureStudents.has(studentOf(each)));
    if (readings[0] && namesOneStudent(readings)) return [ownedAs(readings[0], fitting, wanted)];
    if (!mayBeProgram(fitting.path, wanted)) return [];

    const students = oneOf([...new Set(readings.map(studentOf))].map(quotePath));
    const cause = `By --pattern, ${quotePath(fitting.file.path)} could belong to ${students}.`;
    throw new GraderError('bad-input', `${cause} Rename the file, or make the pattern more exact.`);
  });
}

function ownedAs(reading: Reading, { file, path }: FittingFile, wanted: Wanted): OwnedFile {
  const name = studentOf(reading);
  const attempt = readAttempt(reading['{attempt}'] ?? '');
  // A pattern without {file} leaves no part of the name to the student.
  const ownPath = reading['{file}'] ?? (isInLanguage(path, wanted) ? wanted.file : baseName(path));
  return { owner: { name, lms: { system: 'pattern', id: name }, flaggedLate: false, ...attempt }, ownPath, file };
}
