import { folded } from '../../../assignment/spelling.ts';
import type { Lms, MarkedStudent } from '../../marks/marked-run.ts';
import { groupBy } from '../../names.ts';
import type { Gradebook, GradebookEntry } from './gradebook.ts';

export type Student = Pick<MarkedStudent, 'student' | 'lms' | 'mark'>;

/**
 * Which student each entry of a gradebook is. A student from the gradebook's own system is matched by id.
 * Anyone else needs an alias or a name that fits one entry, which no other student fits.
 */
export function matchStudents(gradebook: Gradebook, students: readonly Student[]): Map<GradebookEntry, Student> {
  const { system, entries } = gradebook;
  const isFromSameSystem = ({ lms }: Student): boolean => lms.system === system;
  const byId = groupBy(entries, ({ id }) => id);
  const byName = groupBy(entries, ({ name }) => nameKey(name));
  const aliases = new Map(entries.map((entry) => [entry, aliasesOf(entry)]));

  function entriesKnownAs(lms: Lms): GradebookEntry[] {
    // These systems' own numbers mean nothing in another.
    if (lms.system === 'canvas' || lms.system === 'moodle') return [];
    const alias = folded(lms.id);
    const isFolderNamedForId = (entry: GradebookEntry): boolean => lms.system === 'folders' && lms.id === entry.id;
    return entries.filter((entry) => aliases.get(entry)?.includes(alias) || isFolderNamedForId(entry));
  }

  function entriesOf(student: Student): GradebookEntry[] {
    if (isFromSameSystem(student)) return byId.get(student.lms.id) ?? [];
    const byAlias = entriesKnownAs(student.lms);
    const fitting = byAlias.length > 0 ? byAlias : (byName.get(nameKey(student.student)) ?? []);
    return fitting.length === 1 ? fitting : [];
  }

  const candidates = students.flatMap((student) => entriesOf(student).map((entry) => ({ entry, student })));
  const matches = new Map<GradebookEntry, Student>();
  for (const [entry, itsCandidates] of groupBy(candidates, (candidate) => candidate.entry)) {
    const rivals = itsCandidates.map(({ student }) => student);
    const winner = rivals.length === 1 ? rivals[0] : rivals.find(isFromSameSystem);
    if (winner) matches.set(entry, winner);
  }
  return matches;
}

/** The words of a name in any order, so that "Surname, Given" is "Given Surname". */
function nameKey(name: string): string {
  const words = folded(name).split(/[\s,_]+/);
  return words.sort().join(' ');
}

/** Folded. An address also counts without its domain. */
const aliasesOf = (entry: GradebookEntry): string[] =>
  entry.aliases.flatMap((alias) => [alias, alias.replace(/@.*/s, '')]).map(folded);
