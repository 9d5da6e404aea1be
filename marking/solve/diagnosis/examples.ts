// The clearest place where a mistake shows, as a clause and an example to draw.
import { plural } from '../../../engine/wording.ts';
import type { Diagnosis, DiagnosisId, Example } from '../../diagnosis/diagnosis.ts';
import { exampleOn, speltOut } from '../../diagnosis/wording/example.ts';
import { contrast, diagnosisOf } from '../../diagnosis/wording/sentences.ts';
import type { Difference } from '../../output/differences/differences.ts';
import { kindOfCrash } from '../../output/ending.ts';
import { whyDue, whyNotDue } from '../board/explain-word.ts';
import { claimedLine, gravestDifferences, misscoredLine, missedLine } from '../output/differences.ts';
import { cellsIn, type Evidence, missedIn } from '../slips/evidence.ts';

export interface Instance {
  readonly instance: string;
  readonly example: Example;
}

function exampleOf({ puzzle }: Evidence, difference: Difference | undefined, word?: string): Example {
  const example = exampleOn(puzzle.testCase, difference?.expected ?? null, difference?.printed ?? null);
  return word === undefined ? example : { ...example, word: speltOut(word), cells: difference?.cells ?? [] };
}

export function lineInstance(each: Evidence, difference: Difference | undefined): Instance {
  const example = exampleOf(each, difference);
  return { instance: contrast(example), example };
}

/** A word on a larger board is hard to follow. */
const MOST_CELLS_AT_A_GLANCE = 36;

function clearest<Item extends { readonly word: string }>(
  cases: readonly Evidence[],
  itemsIn: (each: Evidence) => readonly Item[],
): [Evidence, Item] | undefined {
  let best: [Evidence, Item] | undefined;
  for (const each of cases) {
    if (best && cellsIn(each) > MOST_CELLS_AT_A_GLANCE) break;
    for (const item of itemsIn(each)) {
      if (!best || item.word.length < best[1].word.length) best = [each, item];
    }
  }
  return best;
}

function claimedInstance(cases: readonly Evidence[]): Instance | undefined {
  const [each, claim] = clearest(cases, ({ wrong }) => wrong) ?? [];
  if (!each || !claim) return undefined;
  const instance = `it listed ${speltOut(claim.word)}, ${whyNotDue(each.puzzle, claim.word, claim.flaw).clause}`;
  return { instance, example: exampleOf(each, claimedLine(each, claim), claim.word) };
}

function missedInstance(cases: readonly Evidence[]): Instance | undefined {
  const [each, due] = clearest(cases, missedIn) ?? [];
  if (!each || !due) return undefined;
  const instance = `it missed ${speltOut(due.word)}, ${whyDue(due).clause}`;
  return { instance, example: exampleOf(each, missedLine(each, due), due.word) };
}

export function misscoredInstance(cases: readonly Evidence[]): Instance | undefined {
  const [each, claim] = clearest(cases, ({ misscored }) => misscored) ?? [];
  if (!each || !claim) return undefined;
  const due = each.puzzle.due.get(claim.word);
  const example = exampleOf(each, { ...misscoredLine(each, claim), cells: due?.cells }, claim.word);
  if (!due || !Number.isFinite(claim.score)) return { instance: contrast(example), example };
  return { instance: `it gave ${example.word} ${plural(claim.score ?? 0, 'point')} instead of ${due.score}`, example };
}

export function caseInstance(each: Evidence): Instance {
  const { ending, testCase, puzzle } = each;
  const ofLine = lineInstance(each, gravestDifferences(each)[0]);
  if (ending.kind === 'exited') return ofLine;
  const how = ending.kind === 'crash' ? `it died (${kindOfCrash(ending.detail)})` : 'it had to be stopped';
  return {
    ...ofLine,
    instance: `${how} on the case ${testCase.name}, whose board is ${puzzle.rows}x${puzzle.columns}`,
  };
}

/** Names a mistake, with the clearest example in these cases, which come smallest first. With no case there is none. */
export function named(id: DiagnosisId, does: string | undefined, cases: readonly Evidence[]): Diagnosis[] {
  const [first] = cases;
  if (!first) return [];
  const shown = claimedInstance(cases) ?? missedInstance(cases) ?? misscoredInstance(cases) ?? caseInstance(first);
  const { board, word } = shown.example;
  const size = `on a board of ${plural(board.length, 'row')} and ${plural(board[0]?.length ?? 0, 'column')} `;
  const instance = id === 'board-shape' && word !== undefined ? size + shown.instance : shown.instance;
  return [diagnosisOf({ id, does, instance, example: shown.example })];
}
