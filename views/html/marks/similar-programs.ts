import { courseOf } from '../../../assignment/course.ts';
import { plural } from '../../../engine/wording.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import { comparedFiles } from '../../../marking/similar/compared-files.ts';
import { dialectOf } from '../../../marking/similar/dialects/dialects.ts';
import { fingerprintClass } from '../../../marking/similar/fingerprints.ts';
import { matchingLines } from '../../../marking/similar/matching-lines.ts';
import { percent } from '../../../marking/similar/with-similar-programs.ts';
import { type Content, type Html, html } from '../html.ts';
import { sourceListing } from './source/source-listing.ts';

export const MOST_PAIRS = 50;

interface Pair {
  readonly left: MarkedStudent;
  readonly right: MarkedStudent;
  readonly similarity: number;
}

export const likenessIsNoProof: Html = html`<p>These pairs are for a person to judge. Likeness is no proof of copying: short programs can be alike by chance,
  or follow the same lecture. No mark has changed, and no student is told.</p>`;

/** The class page's pairs of similar programs, side by side. */
export function similarPrograms(run: MarkedRun): Content {
  const pairs = pairsOf(run);
  if (pairs.length === 0) return false;
  const lines = pairLines(run, pairs.slice(0, MOST_PAIRS), (student) => `#student-${run.students.indexOf(student)}`);
  const leftOut = pairs.length - lines.length;
  return html`<section id="similar"><h2>Similar programs</h2>
    ${likenessIsNoProof}
    <p class="quiet">Matching lines are marked. Names, comments, values and layout are ignored, as are provided code
    and what most of the class shares. In a group, each program is shown beside its likest.</p>
    <div class="lines">${lines}</div>
    ${
      leftOut > 0 &&
      html`<p class="quiet">${plural(leftOut, 'more pair')} left out. <code>--format json</code> has every student.</p>`
    }</section>`;
}

/** For each pair, a line that opens to show both programs. The one at `openAt` is open from the start. */
export function pairLines(
  run: MarkedRun,
  pairs: readonly Pair[],
  addressOf: (student: MarkedStudent) => string,
  openAt?: number,
): Html[] {
  const hashes = new Map(fingerprintClass(run).programs.map((each) => [each.student, each.hashes]));
  const side = (student: MarkedStudent, other: MarkedStudent): Html =>
    html`<div><h3><a href="${addressOf(student)}"><bdi>${student.student}</bdi></a></h3>${listings(run, student, hashes.get(other) ?? new Set())}</div>`;
  return pairs.map(
    (pair, index) => html`<details${index === openAt && html` open`}><summary class="line similar">
      ${pairTitle(pair, ({ student }) => html`<bdi>${student}</bdi>`)}</summary>
      <div class="inside side-by-side">${side(pair.left, pair.right)}${side(pair.right, pair.left)}</div></details>`,
  );
}

export function pairTitle({ left, right, similarity }: Pair, nameOf: (student: MarkedStudent) => Html): Html {
  return html`<span>${nameOf(left)} and ${nameOf(right)}</span>
    <span class="number">${percent(similarity)} alike</span>`;
}

/** The likest first. A pair is left out where closer pairs join the two already, so a group of five takes four. */
export function pairsOf({ students }: MarkedRun): Pair[] {
  const byName = new Map(students.map((student) => [student.student, student]));
  const all = students.flatMap((left) =>
    left.similar.flatMap(({ student, similarity }, rank) => {
      const right = byName.get(student);
      return right ? [{ left, right, similarity, rank }] : [];
    }),
  );
  all.sort((a, b) => b.similarity - a.similarity || a.rank - b.rank);

  const groups = new Map<MarkedStudent, readonly MarkedStudent[]>();
  const pairs: Pair[] = [];
  for (const pair of all) {
    const leftGroup = groups.get(pair.left) ?? [pair.left];
    const rightGroup = groups.get(pair.right) ?? [pair.right];
    if (leftGroup === rightGroup) continue;
    const joined = [...leftGroup, ...rightGroup];
    for (const student of joined) groups.set(student, joined);
    pairs.push(pair);
  }
  return pairs;
}

function listings(run: MarkedRun, student: MarkedStudent, otherHashes: ReadonlySet<number>): Html[] {
  const { settings } = run;
  const { language } = courseOf(settings).program;
  return comparedFiles(run, student).map(
    ({ file, source }) => html`<p class="quiet"><bdi>${file}</bdi></p>
      ${sourceListing(source, matchingLines(source, otherHashes, dialectOf(settings)), language)}`,
  );
}
