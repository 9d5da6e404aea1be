import type { Case } from '../cases/case.ts';
import type { Diagnosis, DiagnosisId } from '../diagnosis/diagnosis.ts';
import type { Attempt } from '../output/ending.ts';
import { diagnoseClaims } from './diagnosis/claimed-words.ts';
import { named } from './diagnosis/examples.ts';
import { howItFailsToBacktrack } from './diagnosis/missed-words.ts';
import { type Fit, type FitModel, modelFitter } from './diagnosis/model-fit.ts';
import { diagnoseNoSearch } from './diagnosis/no-search.ts';
import {
  diagnoseBoard,
  diagnoseEndings,
  diagnoseForm,
  diagnoseScores,
  diagnoseTotal,
} from './diagnosis/report-faults.ts';
import { isRightInSubstance, rightAttemptAt } from './output/answer.ts';
import { cellsIn, type Evidence, endedNormally, evidenceOf, missedIn } from './slips/evidence.ts';
import { LOSES_A_WORD, type Slips, separateSlips, triedBy } from './slips/separate-slips.ts';

/** Make one for a set of cases, and use it for the whole class. It takes one attempt per case, in the cases' order. */
export function solveDiagnoser(cases: readonly Case[]): (attempts: readonly Attempt[]) => Diagnosis[] {
  const exercise = cases[0]?.exercise;
  if (!exercise) return () => [];
  const { course } = exercise;
  const tried = { ...triedBy(evidenceOf(cases, cases.map(rightAttemptAt)), course), lowerCase: true };
  const fitModel = modelFitter(exercise);

  return (attempts) => {
    const all = evidenceOf(cases, attempts).sort((a, b) => cellsIn(a) - cellsIn(b));
    const noSearch = diagnoseNoSearch(all);
    if (noSearch.length > 0) return [...noSearch, ...diagnoseEndings(all, [])];

    const fit = fitModel(all);
    const slips = separateSlips(fit ? all.flatMap((each) => besides(fit, each)) : all, course, tried);
    const { rest, slow } = slips;
    const found = [
      ...namedBy(fit),
      ...diagnoseSlips(slips),
      ...diagnoseEndings(rest, slow),
      ...diagnoseWords(rest, fitModel),
      ...diagnoseScores(rest),
      ...diagnoseTotal(rest),
      ...diagnoseBoard(rest),
      ...diagnoseForm(rest),
    ];
    if (found.length > 0) return found.filter((each) => found.find(({ id }) => id === each.id) === each);
    return named(
      'unexplained',
      undefined,
      all.filter((each) => !isRightInSubstance(each)),
    );
  };
}

/** What is wrong with a case besides a mistake that accounts for all of its words. */
function besides({ shownBy, id }: Fit, each: Evidence): Evidence[] {
  if (id === 'board-shape' && shownBy.includes(each)) return [];
  return [endedNormally(each) || each.isWhole ? { ...each, missed: [], wrong: [] } : { ...each, wrong: [] }];
}

/** Where the general sentence for an id is about judging a list. */
const inGeneral: Readonly<Partial<Record<DiagnosisId, string>>> = {
  'min-length': 'has the wrong shortest word',
  'long-word': 'misses long words',
  'no-backtracking': 'does not try every path',
  'qu-tile': 'mishandles the Qu tile',
};

const namedBy = (fit: Fit | undefined): Diagnosis[] =>
  fit ? named(fit.id, fit.does ?? inGeneral[fit.id], fit.shownBy) : [];

function diagnoseSlips({ qu, shape, lowerCase, shortest, lostWord }: Slips): Diagnosis[] {
  return [
    ...named('qu-tile', inGeneral['qu-tile'], qu?.failed ?? []),
    ...named('board-shape', `goes wrong on ${shape?.where}`, shape?.failed ?? []),
    ...named('letter-case', `goes wrong on ${lowerCase?.where}`, lowerCase?.failed ?? []),
    ...named(
      'min-length',
      `misses words of fewer than ${shortest?.length} letters`,
      (shortest?.failed ?? []).map(onlyMisses),
    ),
    ...named('lost-word', LOSES_A_WORD, (lostWord?.failed ?? []).map(onlyMisses)),
  ];
}

const onlyMisses = (each: Evidence): Evidence => ({ ...each, wrong: [] });

function diagnoseWords(cases: readonly Evidence[], fitModel: FitModel): Diagnosis[] {
  const fit = fitModel(cases);
  if (fit) return namedBy(fit);
  const ofClaims = diagnoseClaims(cases);
  const misses = cases.map(onlyMisses);
  const missing = misses.filter((each) => missedIn(each).length > 0);
  if (missing.length === 0) return ofClaims;
  if (ofClaims.some(({ id }) => id === 'unexplained')) return ofClaims;

  const fitOfMisses = fitModel(misses, true);
  if (fitOfMisses) return [...namedBy(fitOfMisses), ...ofClaims];
  const does = howItFailsToBacktrack(misses);
  return [...ofClaims, ...named(does ? 'no-backtracking' : 'unexplained', does ?? 'misses some words', missing)];
}
