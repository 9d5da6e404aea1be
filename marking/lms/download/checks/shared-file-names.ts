// What most of a class has in the name of its program came from a system or the instructor. It is no student's slip.
import { allOf, quotePath } from '../../../../engine/wording.ts';
import type { IncomingWork } from '../../../marks/merging/incoming-work.ts';
import type { Work } from '../../../marks/student-record.ts';
import { REQUIRED_FILE } from '../../../marks/work-out-marks.ts';
import { groupBy } from '../../../names.ts';
import { baseName, isCFile, withoutEnding } from '../file-kinds.ts';
import { unknownLayout } from '../unknown-layout.ts';

const PREFIXED = /^.+boggle\.c$/s;
const SUFFIXED = /^boggle(?<suffix>.+)\.c$/s;
const LAST_WORD = /[-_. ](?<word>\p{L}[\p{L}\p{N}]*)$/u;
const NAMED_FOR_OWNER = 'the name of its owner';
const MOST_EXAMPLES = 3;

export interface Renamed {
  readonly works: readonly IncomingWork[];
  readonly notes: readonly string[];
}

/** Each program whose name is odd in the way of most of the class counts as boggle.c. `absent` are the run's others. */
export function withoutSharedNaming(works: readonly IncomingWork[], absent: readonly Work[]): Renamed {
  const shared = mostShared([...works, ...absent].filter(hasProgram), namingOf);
  const affected = works.filter((work) => shared.includes(work));
  if (affected.length === 0) return { works, notes: [] };

  const renamed = works.map((work) => {
    if (!work.source || !affected.includes(work)) return work;
    return { ...work, source: { ...work.source, file: REQUIRED_FILE } };
  });
  const examples = allOf([...new Set(affected.map(nameHandedIn))].slice(0, MOST_EXAMPLES).map(quotePath));
  const note = `most programs have names such as ${examples}. Those count as ${REQUIRED_FILE}, and break no rule.`;
  return { works: renamed, notes: [note] };
}

/** Loose files are named for their owners. With more in the names, there is no telling which part is the owner. */
export function refuseLooseFilesWithMoreInTheirNames(works: readonly Work[]): void {
  const sharedPartOf = (work: Work): string | undefined => {
    if (!isLooseFile(work)) return undefined;
    return /boggle/i.test(work.name) ? 'boggle' : LAST_WORD.exec(work.name)?.groups?.word;
  };
  const seen = mostShared(works.filter(hasProgram), sharedPartOf).map(nameHandedIn);
  if (seen.length === 0) return;
  const wayThrough = "For names such as ann_boggle.c, give --pattern '{student}_{file}'.";
  throw unknownLayout('These names hold more than a student, in no layout that is known:', seen, wayThrough);
}

const hasProgram = ({ source }: Work): boolean => source !== undefined;

/** The students who have one thing in common, if they are most of the class, and more than one. */
function mostShared(works: readonly Work[], thingOf: (work: Work) => string | undefined): Work[] {
  for (const [thing, some] of groupBy(works, thingOf)) {
    if (thing !== undefined && some.length > 1 && some.length > works.length / 2) return some;
  }
  return [];
}

/** A stored program may count as boggle.c already. Its list of files still has the name that it came with. */
function nameHandedIn({ source, files }: Work): string {
  const names = files.map(baseName);
  if (source && (source.file !== REQUIRED_FILE || names.includes(source.file))) return source.file;
  return names.find(isCFile) ?? REQUIRED_FILE;
}

const isLooseFile = (work: Work): boolean =>
  work.lms.system === 'folders' && withoutEnding(nameHandedIn(work)) === work.name;

/** How a program's name differs from boggle.c, in words that are the same for all whom one system has named. */
function namingOf(work: Work): string | undefined {
  const name = nameHandedIn(work);
  if (name === REQUIRED_FILE) return undefined;
  if (isLooseFile(work)) return NAMED_FOR_OWNER;
  if (PREFIXED.test(name)) return 'a prefix';
  const suffix = SUFFIXED.exec(name)?.groups?.suffix;
  if (suffix) return suffix.replace(work.name, NAMED_FOR_OWNER).replace(/\d+/g, 'a number');
  // Autolab gives every upload the name that the instructor chose.
  return work.lms.system === 'autolab' && isCFile(name) ? name : undefined;
}
