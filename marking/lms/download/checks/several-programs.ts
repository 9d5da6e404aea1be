// One student may keep two versions of a program. But an "owner" with several programs may also be a whole section,
// or a student whose attempts some system has put in folders. Marking one of those programs would be a guess.
import { folded } from '../../../../assignment/spelling.ts';
import { withoutEnding } from '../file-kinds.ts';
import { isForeign } from '../name-words.ts';
import type { StudentWork } from '../programs/student-work.ts';
import { unknownLayout } from '../unknown-layout.ts';
import { firstOwnersOf, programPathsOf } from './name-programs.ts';

/** A folder made by hand with this many programs under people's names is a section, whatever the others hold. */
const FEWEST_IN_A_SECTION = 3;

/** An owner whose programs lie under names that are neither the owner's own nor a project's. */
interface Crowd {
  readonly student: StudentWork;
  /** Which part of the paths these names are. */
  readonly level: number;
  readonly names: readonly string[];
}

/** Throws if the download seems to have a level that its layout does not account for. */
export function refuseSeveralPrograms(students: readonly StudentWork[]): void {
  const withPrograms = students.filter(({ program }) => program !== undefined);
  const crowds = withPrograms.flatMap((student) => crowdOf(student) ?? []);
  const isMost = (count: number): boolean => count > withPrograms.length / 2;
  const studentNames = new Set(students.map(({ work }) => folded(work.name)));

  const isOfTheLayout = (crowd: Crowd): boolean => isMost(withPrograms.filter((each) => isLike(crowd, each)).length);
  const refused = isMost(crowds.length)
    ? crowds
    : crowds.filter((crowd) => isOfTheLayout(crowd) || isSection(crowd, studentNames));
  if (refused.length === 0) return;

  const owners = refused.map(({ student }) => student);
  throw unknownLayout(
    `There are several programs under ${firstOwnersOf(owners)}, which look like groups of students, or like attempts:`,
    programPathsOf(owners),
    "For folders of sections, give --pattern '*/{student}/{file}'. For folders of attempts, '{student}/{attempt}/{file}'.",
  );
}

function crowdOf(student: StudentWork): Crowd | undefined {
  const own = partsOf(student);
  const rivals = student.rivals.map(({ path }) => path.split('/'));
  const level = own.findIndex((part, index) => rivals.some((rival) => rival[index] !== part));
  if (level < 0) return undefined;
  const names = new Set([own, ...rivals].map((parts) => folded(withoutEnding(parts[level] ?? ''))));
  const foreign = [...names].filter((name) => isForeign(name, student.ownWords));
  return foreign.length > 1 ? { student, level, names: foreign } : undefined;
}

const partsOf = ({ program }: StudentWork): string[] => program?.path.split('/') ?? [];

const hasDigit = (name: string): boolean => /\d/.test(name);

/** Whether a student's program lies under the same kind of name, in the same place. */
function isLike({ student, level, names }: Crowd, other: StudentWork): boolean {
  const parts = partsOf(other);
  const name = parts[level] ?? '';
  if (parts.length !== partsOf(student).length || !isForeign(name, other.ownWords)) return false;
  return names.some((each) => hasDigit(each) === hasDigit(name));
}

function isSection({ student, names }: Crowd, studentNames: ReadonlySet<string>): boolean {
  if (student.work.lms.system !== 'folders') return false;
  if (names.some((name) => studentNames.has(name))) return true;
  // `v1`, `v2` and `v3` are versions, but `s1001` and `s1002` are people.
  const kinds = new Set(names.map((name) => name.replace(/(?<!\d)\d{1,2}(?!\d)/g, '')));
  return kinds.size >= FEWEST_IN_A_SECTION;
}
