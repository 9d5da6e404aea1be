// All that is not about which words were listed: how the program ended, its board, scores, total and form.
import { allOf, plural } from '../../../engine/wording.ts';
import type { Diagnosis, DiagnosisId } from '../../diagnosis/diagnosis.ts';
import { diagnosisOf } from '../../diagnosis/wording/sentences.ts';
import type { Difference } from '../../output/differences/differences.ts';
import { crashesIn } from '../../output/ending.ts';
import { rowLine, totalLine } from '../output/differences.ts';
import { gistOf } from '../output/layout.ts';
import { hasWrongTotal, sumsOf } from '../skills/report-skills.ts';
import { cellsIn, type Evidence, hasWrongBoard } from '../slips/evidence.ts';
import { caseInstance, lineInstance, misscoredInstance } from './examples.ts';

/** One diagnosis for each way in which the program failed to finish. */
export function diagnoseEndings(cases: readonly Evidence[], slow: readonly Evidence[]): Diagnosis[] {
  return (['crash', 'timeout', 'output-limit'] as const).flatMap((id) => {
    const failed = [...slow, ...cases].filter(({ ending }) => ending.kind === id);
    const [first] = failed;
    if (!first) return [];
    const finishesSmaller = cases.some((each) => each.ending.kind === 'exited' && cellsIn(each) < cellsIn(first));
    let does: string | undefined;
    if (id === 'crash') does = `crashes (${[...new Set(crashesIn(failed))].join('; ')})`;
    if (id === 'timeout' && slow.length > 0 && finishesSmaller) {
      does = 'does not finish in time on larger boards, as when a search goes on along paths that start no word';
    }
    return diagnosisOf({ id, does, ...caseInstance(first) });
  });
}

export function diagnoseBoard(cases: readonly Evidence[]): Diagnosis[] {
  const wrong = cases.find(hasWrongBoard);
  if (wrong) {
    const shown = lineInstance(wrong, rowLine(wrong));
    if (cases.every(({ rows }) => rows.letters === '')) return [diagnosisOf({ id: 'no-board', ...shown })];
    return [diagnosisOf({ id: 'unexplained', does: 'prints another board than it was given', ...shown })];
  }
  const lower = cases.find(({ hasLowerCase }) => hasLowerCase);
  if (!lower) return [];
  const shown = lineInstance(lower, rowLine(lower));
  return [diagnosisOf({ id: 'letter-case', does: 'does not print the board in upper case', ...shown })];
}

const MOST_LENGTHS_LISTED = 4;

export function diagnoseScores(cases: readonly Evidence[]): Diagnosis[] {
  const shown = misscoredInstance(cases);
  if (!shown) return [];
  const lengths = [...new Set(cases.flatMap(({ misscored }) => misscored.map(({ word }) => word.length)))];
  const scoresAt = (length: number): Set<number | undefined> =>
    new Set(
      cases.flatMap(({ claims }) => claims.filter(({ word }) => word.length === length).map(({ score }) => score)),
    );
  const followsATable = lengths.map(scoresAt).every((scores) => scores.size === 1 && !scores.has(undefined));
  if (!followsATable)
    return [diagnosisOf({ id: 'unexplained', does: 'gives some words a wrong score, or none', ...shown })];
  const sorted = lengths.sort((a, b) => a - b).map(String);
  const which = sorted.length > MOST_LENGTHS_LISTED ? 'many lengths' : `${allOf(sorted)} letters`;
  return [diagnosisOf({ id: 'scoring', does: `gives the wrong score to words of ${which}`, ...shown })];
}

export function diagnoseTotal(cases: readonly Evidence[]): Diagnosis[] {
  const wrong = cases.find(hasWrongTotal);
  if (!wrong) return [];
  const [sum] = sumsOf(wrong);
  const { instance, example } = lineInstance(wrong, totalLine(wrong, sum));
  const id: DiagnosisId = wrong.total ? 'total' : 'no-total';
  if (!wrong.total) return [diagnosisOf({ id, instance, example })];
  const countsWords = cases.every(({ total, claims }) => !total || total.total === claims.length);
  const does = countsWords ? 'prints the number of words in place of the total' : undefined;
  const printed = `it printed ${wrong.total.total} where its words are worth ${plural(sum, 'point')}`;
  return [diagnosisOf({ id, does, instance: printed, example })];
}

function kindOfFault({ expected, printed }: Difference): string {
  if (expected === null) return printed === '' ? 'prints an extra blank line' : 'prints extra lines';
  if (printed === null) return expected === '' ? 'leaves out a blank line' : 'leaves out a line of the report';
  if (printed.endsWith('\\r')) return 'ends its lines with \\r\\n';
  if (printed.endsWith('·') && !expected.endsWith('·')) return 'prints a space at the end of a line';
  if (printed === `${expected}⟨no newline⟩`) return 'leaves out the last newline';
  if (gistOf(expected) === gistOf(printed)) return 'prints other spacing, punctuation or capitals than were asked for';
  return 'words or lays out its lines in another way';
}

const MOST_FAULTS_NAMED = 3;

export function diagnoseForm(cases: readonly Evidence[]): Diagnosis[] {
  const first = cases.find(({ formFaults }) => formFaults.length > 0);
  if (!first) return [];
  const kinds = new Set(cases.flatMap(({ formFaults }) => formFaults.slice(0, MOST_FAULTS_NAMED).map(kindOfFault)));
  const does = allOf([...kinds].slice(0, MOST_FAULTS_NAMED));
  const { instance, example } = lineInstance(first, first.formFaults[0]);
  const key = example.printed?.includes('·') ? ', where · is a space' : '';
  return [diagnosisOf({ id: 'format', does, instance: instance + key, example })];
}
