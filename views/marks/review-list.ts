import { plural } from '../../engine/wording.ts';
import type { MarkedRun, MarkedStudent, Review } from '../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../marking/marks/mending-text.ts';
import { LOW_MARK } from '../../marking/marks/review.ts';
import { groupBy } from '../../marking/names.ts';
import { info, type Notice } from '../notice.ts';

const MOST_NAMES = 10;

/** In the order in which they are listed. */
const MEANINGS: Readonly<Record<Review['reason'], string>> = {
  'stale-override': 'an override predates the program',
  'unread-file': 'a file was not read',
  low: `a mark of 0, or under ${LOW_MARK} earned`,
  unexplained: 'no known mistake fits',
  mended: 'marked after mending',
  unstable: 'the result could differ on another machine',
  endless: 'stopped early on some cases',
  similar: "much like another's program",
};

/** Who needs a person's eye: one line for each reason, however large the class. */
export function reviewList({ run, students }: MarkedRun): Notice[] {
  const listed = students.filter(({ review }) => review.length > 0);
  if (listed.length === 0) return [];

  const lines = [`${plural(listed.length, 'student')} to review:`];
  let isCut = false;
  for (const [reason, meaning] of Object.entries(MEANINGS)) {
    const some = listed.filter(({ review }) => review.some((each) => each.reason === reason));
    const groups = groupBy(some, (student) => closerMeaning(reason, student) ?? meaning);
    for (const [why, group] of groups) {
      lines.push(`  ${reason} (${why}): ${namesOf(group)}`);
      if (group.length > MOST_NAMES) isCut = true;
    }
  }
  const name = /^[\w.-]+$/.test(run) ? run : JSON.stringify(run);
  lines.push(`To see one: boggle-grader marks ${name} --student NAME`);
  if (isCut) lines.push(`To list them all: boggle-grader marks ${name} --format html`);
  return [info(lines.join('\n'))];
}

/** Some reasons cover students whom an instructor would treat differently. */
function closerMeaning(reason: string, student: MarkedStudent): string | undefined {
  if (isMarkedAsMended(student)) return undefined;
  if (reason === 'mended') return 'could be mended, but gets no credit for it';
  if (reason === 'low' && student.status === 'compile-error') return 'does not compile';
  if (reason === 'low' && student.status === 'rule-violation') return 'breaks a rule';
  return undefined;
}

function namesOf(students: readonly MarkedStudent[]): string {
  const names = students.slice(0, MOST_NAMES).map(({ student }) => student);
  if (students.length > MOST_NAMES) names.push(`and ${students.length - MOST_NAMES} more`);
  return names.join('; ');
}
