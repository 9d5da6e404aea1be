import { folded } from '../../../assignment/spelling.ts';
import type { Lms } from '../../marks/marked-run.ts';
import { groupBy } from '../../names.ts';
import { downloadedName, isSameName, mayBeSameName, nameKey } from './compare-names.ts';
import type { Claim, Gradebook, GradebookEntry, Student } from './gradebook.ts';
import { moodleClaims } from './moodle-claims.ts';

export interface Matches {
  /** Whose mark each entry gets. */
  readonly students: ReadonlyMap<GradebookEntry, Student>;
  readonly claims: ReadonlyMap<Student, Claim>;
}

/** These systems' own numbers mean nothing in another. */
const NUMBERED_SYSTEMS: readonly Lms['system'][] = ['canvas', 'moodle', 'brightspace'];
/** Here the instructor chose the names, and may have used the gradebook's ids. */
const OWN_LAYOUTS: readonly Lms['system'][] = ['folders', 'pattern'];

/**
 * Which student each entry of a gradebook is. A student from the gradebook's own system is matched by id.
 * Anyone else needs an alias or a name that fits one entry, which no other student fits.
 */
export function matchStudents(gradebook: Gradebook, students: readonly Student[]): Matches {
  const isFromSameSystem = ({ lms }: Student): boolean => lms.system === gradebook.system;
  const claimOfOwn =
    gradebook.system === 'moodle'
      ? moodleClaims(gradebook, students.filter(isFromSameSystem))
      : canvasClaims(gradebook.entries);
  const claimOfOther = claimsByAliasOrName(gradebook.entries);

  const claims = new Map<Student, Claim>();
  const candidates: { entry: GradebookEntry; student: Student }[] = [];
  for (const student of students) {
    const claim = isFromSameSystem(student) ? claimOfOwn(student) : claimOfOther(student);
    claims.set(student, claim);
    if ('entries' in claim) candidates.push(...claim.entries.map((entry) => ({ entry, student })));
  }

  const winners = new Map<GradebookEntry, Student>();
  for (const [entry, itsCandidates] of groupBy(candidates, (candidate) => candidate.entry)) {
    const rivals = itsCandidates.map(({ student }) => student);
    const [winner, rival] = rivals.some(isFromSameSystem) ? rivals.filter(isFromSameSystem) : rivals;
    if (winner && !rival) winners.set(entry, winner);
  }
  return { students: winners, claims };
}

/** Where an id leads to one person and the name to another, neither can be trusted. */
function contradiction(student: Student, found: GradebookEntry, entries: readonly GradebookEntry[]): Claim | undefined {
  const name = downloadedName(student);
  if (isSameName(name, found.name) || !entries.some((other) => isSameName(name, other.name))) return undefined;
  return { doubt: `${student.lms.id} is ${found.name}, and another row has this name` };
}

/** A Canvas id is the same person's in every course, and outlasts a change of name. */
function canvasClaims(entries: readonly GradebookEntry[]): (student: Student) => Claim {
  const byId = groupBy(entries, ({ id }) => id);
  return (student) => {
    const found = byId.get(student.lms.id) ?? [];
    const [first] = found;
    if (!first || mayBeSameName(downloadedName(student), first.name)) return { entries: found };
    return contradiction(student, first, entries) ?? { entries: found, remark: `${student.lms.id} is ${first.name}` };
  };
}

function claimsByAliasOrName(entries: readonly GradebookEntry[]): (student: Student) => Claim {
  const byName = groupBy(entries, ({ name }) => nameKey(name));
  byName.delete('');
  const aliases = new Map(entries.map((entry) => [entry, entry.aliases.map(folded)]));

  function entriesKnownAs({ system, id }: Lms): GradebookEntry[] {
    if (NUMBERED_SYSTEMS.includes(system) || id === '') return [];
    const wanted = folded(id);
    const isNamedForId = (entry: GradebookEntry): boolean => OWN_LAYOUTS.includes(system) && id === entry.id;
    return entries.filter(
      (entry) => isNamedForId(entry) || aliases.get(entry)?.some((alias) => isAlias(alias, wanted)),
    );
  }

  return (student) => {
    const byAlias = entriesKnownAs(student.lms);
    const [only, rival] = byAlias.length > 0 ? byAlias : (byName.get(nameKey(student.student)) ?? []);
    if (!only) return { entries: [] };
    if (rival) return { doubt: 'more than one row fits' };
    return contradiction(student, only, entries) ?? { entries: [only] };
  };
}

const withoutDomain = (address: string): string => address.split('@', 1)[0] ?? '';

/** A login is the address that starts with it. Two addresses must be the same throughout. */
const isAlias = (a: string, b: string): boolean => a === b || withoutDomain(a) === b || a === withoutDomain(b);
