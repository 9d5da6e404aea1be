// What most of a class has in the name of its program came from a system or the instructor. It is no student's slip.
import { allOf, quotePath } from '../../../../engine/wording.ts';
import type { IncomingWork } from '../../../marks/merging/incoming-work.ts';
import type { Work } from '../../../marks/student-record.ts';
import { groupBy } from '../../../names.ts';
import { baseName, withoutEnding } from '../file-kinds.ts';
import { unknownLayout } from '../unknown-layout.ts';
import { hasStem, isInLanguage, type Wanted } from '../wanted.ts';

const LAST_WORD = /[-_. ](?<word>\p{L}[\p{L}\p{N}]*)$/u;
const NAMED_FOR_OWNER = 'the name of its owner';
const MOST_EXAMPLES = 3;

export interface Renamed {
  readonly works: readonly IncomingWork[];
  readonly notes: readonly string[];
}

/** Each program whose name is odd in the way of most of the class counts as rightly named. `absent` are the run's others. */
export function withoutSharedNaming(works: readonly IncomingWork[], absent: readonly Work[], wanted: Wanted): Renamed {
  const shared = mostShared([...works, ...absent].filter(hasProgram), (work) => namingOf(work, wanted));
  const affected = works.filter((work) => shared.includes(work));
  if (affected.length === 0) return { works, notes: [] };

  const renamed = works.map((work) => {
    if (!work.source || !affected.includes(work)) return work;
    return { ...work, source: { ...work.source, file: wanted.file } };
  });
  const examples = allOf(
    [...new Set(affected.map((work) => nameHandedIn(work, wanted)))].slice(0, MOST_EXAMPLES).map(quotePath),
  );
  const note = `most programs have names such as ${examples}. Those count as ${wanted.file}, and break no rule.`;
  return { works: renamed, notes: [note] };
}

/** Loose files are named for their owners. With more in the names, there is no telling which part is the owner. */
export function refuseLooseFilesWithMoreInTheirNames(works: readonly Work[], wanted: Wanted): void {
  const sharedPartOf = (work: Work): string | undefined => {
    if (!isLooseFile(work, wanted)) return undefined;
    return /boggle/i.test(work.name) || hasStem(work.name, wanted) ? 'boggle' : LAST_WORD.exec(work.name)?.groups?.word;
  };
  const seen = mostShared(works.filter(hasProgram), sharedPartOf).map((work) => nameHandedIn(work, wanted));
  if (seen.length === 0) return;
  const wayThrough = `For names such as ann_${wanted.file}, give --pattern '{student}_{file}'.`;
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

/** A stored program may count as rightly named already. Its list of files still has the name that it came with. */
function nameHandedIn({ source, files }: Work, wanted: Wanted): string {
  const names = files.map(baseName);
  if (source && (source.file !== wanted.file || names.includes(source.file))) return source.file;
  return names.find((name) => isInLanguage(name, wanted)) ?? wanted.file;
}

const isLooseFile = (work: Work, wanted: Wanted): boolean =>
  work.lms.system === 'folders' && withoutEnding(nameHandedIn(work, wanted)) === work.name;

/** How a program's name differs from the required one, in words that are the same for all whom one system has named. */
function namingOf(work: Work, wanted: Wanted): string | undefined {
  const name = nameHandedIn(work, wanted);
  if (name === wanted.file) return undefined;
  if (isLooseFile(work, wanted)) return NAMED_FOR_OWNER;
  if (name.endsWith(wanted.file)) return 'a prefix';
  const ending = wanted.file.slice(wanted.stem.length);
  const isSuffixed = name.startsWith(wanted.stem) && name.endsWith(ending);
  const suffix = isSuffixed ? name.slice(wanted.stem.length, -ending.length) : '';
  if (suffix) return suffix.replace(work.name, NAMED_FOR_OWNER).replace(/\d+/g, 'a number');
  // Autolab gives every upload the name that the instructor chose.
  return work.lms.system === 'autolab' && isInLanguage(name, wanted) ? name : undefined;
}
