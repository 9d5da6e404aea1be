// Whose rows a Moodle folder's mark belongs in. `Red_7_assignsubmission_file` may be participant 7, or group 7, whose
// number is nowhere in the worksheet. Only the name tells which.
import { groupBy } from '../../names.ts';
import { cellOf } from '../../spreadsheet.ts';
import { cleanedName, downloadedName, isSameName, mayBeSameName } from './compare-names.ts';
import type { Claim, GradebookEntry, MoodleWorksheet, Student } from './gradebook.ts';

const teamKeyOf = (student: Student): string => cleanedName(downloadedName(student));

/** A function that gives the claim of each of `students`, who all came from Moodle. */
export function moodleClaims(worksheet: MoodleWorksheet, students: readonly Student[]): (student: Student) => Claim {
  const teamColumn = worksheet.teamColumn ?? teamColumnByContent(worksheet, students);
  const teamOf = ({ row }: GradebookEntry): string => (teamColumn === undefined ? '' : cellOf(row, teamColumn));
  const inTeams = worksheet.entries.filter((entry) => cleanedName(teamOf(entry)) !== '');
  const teams = groupBy(inTeams, (entry) => cleanedName(teamOf(entry)));
  const namesakes = groupBy(students, teamKeyOf);
  const byId = groupBy(worksheet.entries, ({ id }) => id);

  /** Older Moodles give each member a folder of their own, called `<team>-<name>`. */
  function ownName(student: Student, entry: GradebookEntry): string {
    const name = teamKeyOf(student);
    const team = `${cleanedName(teamOf(entry))}-`;
    return name.startsWith(team) ? name.slice(team.length) : name;
  }

  function isAnonymous(name: string, id: string): boolean {
    const words = ['Participant', worksheet.participant];
    return words.some((word) => isSameName(name, word) || isSameName(name, `${word} ${id}`));
  }

  function isSurely(student: Student, entry: GradebookEntry): boolean {
    const name = ownName(student, entry);
    if (isAnonymous(name, entry.id)) return true;
    if (entry.name === '' && name !== teamKeyOf(student)) return true;
    // In another language, the column of names is only our best guess.
    const cells = worksheet.isEnglish ? [entry.name] : entry.row.cells.filter((_, column) => column !== teamColumn);
    return cells.some((cell) => isSameName(name, cell));
  }

  function mayBe(student: Student, entry: GradebookEntry): boolean {
    // With no name to go by, a number is enough only where it cannot be a team's.
    if (entry.name === '') return teamColumn === undefined && worksheet.isEnglish;
    const name = ownName(student, entry);
    // Where there are teams, "Lee" is as likely one of those as it is Bo Lee.
    if (teamColumn !== undefined && !name.includes(' ')) return false;
    return mayBeSameName(name, entry.name) && !worksheet.entries.some((other) => isSameName(name, other.name));
  }

  const isTeam = (student: Student): boolean => teams.has(teamKeyOf(student));
  const isPerson = (student: Student): boolean =>
    byId.get(student.lms.id)?.some((entry) => isSurely(student, entry)) ?? false;
  // A team may be named after a member. The rest of the download then shows which is meant.
  const onlyTeams = students.filter((student) => isTeam(student) && !isPerson(student));
  const onlyPeople = students.filter((student) => isPerson(student) && !isTeam(student));
  const isTeamDownload = onlyTeams.length >= onlyPeople.length && students.some(isTeam);

  function teamClaim(student: Student): Claim {
    const members = teams.get(teamKeyOf(student)) ?? [];
    const isShared = namesakes.get(teamKeyOf(student))?.length !== 1 || new Set(members.map(teamOf)).size > 1;
    return isShared ? { doubt: 'more than one team has this name' } : { entries: members, isTeam: true };
  }

  return (student) => {
    if (isTeam(student) && (isTeamDownload || !isPerson(student))) return teamClaim(student);
    const entries = byId.get(student.lms.id) ?? [];
    const fits = (entry: GradebookEntry): boolean =>
      isSurely(student, entry) || (!isTeamDownload && mayBe(student, entry));
    const stranger = entries.find((entry) => !fits(entry));
    if (!stranger) return { entries };
    if (isTeamDownload) return { doubt: 'nobody is in a team of this name' };
    return { doubt: `${worksheet.participant} ${stranger.id} is ${stranger.name || 'not named'}` };
  };
}

/** In a language whose title for it is not known: the column that names most folders, but not by their numbers. */
function teamColumnByContent(worksheet: MoodleWorksheet, students: readonly Student[]): number | undefined {
  const byKey = groupBy(students, teamKeyOf);
  byKey.delete('');

  function namesTeams(column: number): boolean {
    const foldersOf = ({ row }: GradebookEntry): Student[] => byKey.get(cleanedName(cellOf(row, column))) ?? [];
    const named = worksheet.entries.filter((entry) => foldersOf(entry).length > 0);
    const folders = [...new Set(named.flatMap(foldersOf))];
    // In a column of people's names, each folder's name is in the row of its own number.
    const isInOwnRow = (folder: Student): boolean =>
      named.some((entry) => entry.id === folder.lms.id && foldersOf(entry).includes(folder));
    return folders.length >= students.length / 2 && !folders.every(isInOwnRow);
  }

  return [...worksheet.sheet.header.keys()].find((column) => column !== worksheet.nameColumn && namesTeams(column));
}
