// Two rows that may be one student, where only the instructor can tell.
import { folded } from '../../../../assignment/spelling.ts';
import { quotePath } from '../../../../engine/wording.ts';
import { hasOnlyAName } from '../../../marks/merging/pair-up.ts';
import type { Work } from '../../../marks/student-record.ts';
import { ATTEMPT } from './attempts-in-names.ts';

/** What people add to the name of work that is handed in again. */
const AGAIN =
  /(?<!\p{L})(re-?sub\p{L}*|redo|late|copy|old|new|final|fixed|corrected|revised|updated)([-_ ]?\d+)?(?!\p{L})/giu;
/** What a browser or a file manager adds to a name that is taken. */
const COPY_NUMBER = / ?\(\d\)$/;
const ADVICE = 'If they are one, name the folder as the student is shown, and mark it by itself, after the others.';

/** `absent` are the run's students whom the download lacks. */
export function noteOnDoubles(works: readonly Work[], absent: readonly Work[]): string[] {
  const everyone = new Map([...absent, ...works].map(({ name }) => [folded(name), name]));
  const withIds = new Set(works.filter((work) => !hasOnlyAName(work)).map(({ name }) => folded(name)));

  const notes: string[] = [];
  for (const { name } of works.filter(hasOnlyAName)) {
    const plain = plainName(name);
    const other = plain === folded(name) ? undefined : everyone.get(plain);
    if (other !== undefined) {
      notes.push(takenForTwo(name, other, ADVICE));
    } else if (withIds.has(folded(name))) {
      notes.push(`${quotePath(name)} names a folder and a student with an id, who were taken for two. ${ADVICE}`);
    }
  }
  return notes;
}

/** Without its notes, Blackboard's `Exam_Late_ann` may be read as `ann` in one download and `Late_ann` in another. */
export function noteOnBlackboardDoubles(newcomers: readonly Work[], absent: readonly Work[]): string[] {
  const usernamesOf = (some: readonly Work[]): string[] =>
    some.filter(({ lms }) => lms.system === 'blackboard').map(({ name }) => name);
  const endsWith = (longer: string, shorter: string): boolean => folded(longer).endsWith(`_${folded(shorter)}`);
  const stored = usernamesOf(absent);

  const notes: string[] = [];
  for (const name of usernamesOf(newcomers)) {
    const other = stored.find((each) => endsWith(name, each) || endsWith(each, name));
    if (other === undefined) continue;
    const advice = "If they are one, mark the downloads with Blackboard's .txt notes, into another --run.";
    notes.push(takenForTwo(name, other, advice));
  }
  return notes;
}

const takenForTwo = (name: string, other: string, advice: string): string =>
  `${quotePath(name)} and ${quotePath(other)} were taken for different students. ${advice}`;

function plainName(name: string): string {
  const withoutAttempt = name.replace(ATTEMPT, '').replace(AGAIN, '').replace(COPY_NUMBER, '');
  if (withoutAttempt === name) return folded(name);
  return folded(withoutAttempt.replace(/^[-_.() ]+|[-_.() ]+$/g, ''));
}
