// Looks for the few edits that let a program run. Every bound is a count, so the answer is the same on a busy machine.
import type { Case } from '../cases/case.ts';
import type { Exam } from '../exam.ts';
import type { Attempt } from '../output/ending.ts';
import type { ProgramVersion } from '../program-version.ts';
import type { Runner } from '../runner.ts';
import { passesACase, type Tried, tryProgram } from '../try-program.ts';
import { likenessOf } from './likeness.ts';
import type { MendingEdit } from './mended.ts';
import type { Mender, Proposal } from './mender.ts';
import { runnerForVersion } from './runner-for-version.ts';

const MOST_EDITS = 5;
export const MOST_BUILDS = 30;
/** How many programs that build are run to choose between them, and on how many cases. */
const MOST_RIVALS = 4;
const SAMPLE_CASES = 3;

interface Draft {
  readonly version: ProgramVersion;
  readonly edits: readonly MendingEdit[];
}

/** A program that builds, and what it did. */
export interface RanDraft extends Draft {
  readonly attempts: ReadonlyMap<Case, Attempt>;
}

interface Search {
  readonly runner: Runner;
  readonly mender: Mender;
  readonly exam: Exam;
  readonly samples: readonly Case[];
  buildsLeft: number;
}

/** For a program that does not build, or that passes no case. What it finds has been run on every case. */
export async function searchForMending(
  runner: Runner,
  version: ProgramVersion,
  build: { readonly compiled: boolean; readonly log: string },
  exam: Exam,
): Promise<RanDraft | undefined> {
  const { mender } = runner;
  if (!mender) return undefined;
  const search = { runner, mender, exam, samples: samplesOf(exam.cases), buildsLeft: MOST_BUILDS };
  const handedIn = { version, edits: [] };

  const built = build.compiled ? undefined : await bestOf(builtDrafts(search, handedIn, build.log));
  if (!build.compiled && !built) return undefined;
  const fed = built && passesACase(built) ? undefined : await withInputMended(search, built ?? handedIn);
  const best = fed ?? built;
  return best && onEveryCase(search, best);
}

/** Spread out, since a set of cases tends to start with its simplest. */
function samplesOf(cases: readonly Case[]): Case[] {
  const step = cases.length / (SAMPLE_CASES + 1);
  const chosen = Array.from({ length: SAMPLE_CASES }, (_, index) => Math.floor(step * (index + 1)));
  return cases.filter((_, index) => chosen.includes(index));
}

const after = (draft: Draft, { version, edits }: Proposal): Draft => ({ version, edits: [...draft.edits, ...edits] });

function tryDraft({ runner, exam }: Search, { version }: Draft, cases: readonly Case[]): Promise<Tried> {
  return tryProgram(runnerForVersion(runner, version), version.files, { ...exam, cases });
}

/**
 * Depth first, and only as far as it is asked. Once one way to mend a fault has led to a program that builds, only its
 * rivals are tried. A program with no rival is run on every case at once, which saves building it again.
 */
async function* builtDrafts(
  search: Search,
  draft: Draft,
  log: string,
  editsLeft = MOST_EDITS,
  hadRivals = false,
): AsyncGenerator<RanDraft> {
  if (editsLeft === 0) return;
  for (const rivals of search.mender.forBuild(draft.version, log)) {
    const hasRivals = hadRivals || rivals.length > 1;
    let isMended = false;
    for (const proposal of rivals) {
      if (search.buildsLeft === 0) return;
      search.buildsLeft--;
      const next = after(draft, proposal);
      const { build, passedLimit, attempts } = await tryDraft(
        search,
        next,
        hasRivals ? search.samples : search.exam.cases,
      );
      // Each further build would take as long as the compiler is allowed.
      if (passedLimit) search.buildsLeft = 0;

      if (build.compiled) {
        isMended = true;
        yield { ...next, attempts };
      } else if (proposal.isNeeded || search.mender.gotFurther(log, build.log)) {
        for await (const built of builtDrafts(search, next, build.log, editsLeft - proposal.edits.length, hasRivals)) {
          isMended = true;
          yield built;
        }
      }
    }
    // Without a step that is needed, nothing else could build.
    if (isMended || rivals.some(({ isNeeded }) => isNeeded)) return;
  }
}

/** Among equals, the first. */
async function bestOf(drafts: AsyncIterable<RanDraft>): Promise<RanDraft | undefined> {
  let best: RanDraft | undefined;
  let bestLikeness = -1;
  let count = 0;
  for await (const draft of drafts) {
    const likeness = likenessOf(draft.attempts);
    if (likeness > bestLikeness) {
      best = draft;
      bestLikeness = likeness;
    }
    count++;
    if (likeness === 1 || count === MOST_RIVALS) break;
  }
  return best;
}

/** Undefined unless a change to its input brings the program's output nearer to the reports. */
async function withInputMended(search: Search, draft: Draft): Promise<RanDraft | undefined> {
  const proposals = search.mender.forInput(draft.version);
  if (proposals.length === 0) return undefined;

  async function* onSamples(): AsyncGenerator<RanDraft> {
    for (const each of [draft, ...proposals.map((proposal) => after(draft, proposal))]) {
      const { build, attempts } = await tryDraft(search, each, search.samples);
      if (build.compiled) yield { ...each, attempts };
    }
  }
  const best = await bestOf(onSamples());
  return best?.version === draft.version ? undefined : best;
}

async function onEveryCase(search: Search, draft: RanDraft): Promise<RanDraft> {
  const { cases } = search.exam;
  if (draft.attempts.size === cases.length) return draft;
  const { build, attempts } = await tryDraft(search, draft, cases);
  if (!build.compiled) throw new Error('The mended program compiled once, and now does not.');
  return { ...draft, attempts };
}
