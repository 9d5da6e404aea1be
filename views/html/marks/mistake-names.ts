import type { DiagnosisId } from '../../../marking/diagnosis/diagnose.ts';

/** A heading for each kind of mistake, whichever variant of it a student made. */
export const mistakeNames: Record<DiagnosisId, string> = {
  'no-diagonals': 'Never moves diagonally',
  'missing-direction': 'Lacks a direction',
  'wraps-around': 'Wraps around the edges',
  'loose-adjacency': 'Joins cells that do not touch',
  'reuses-cells': 'Uses a cell twice',
  'min-length': 'Wrong shortest word',
  scoring: 'Wrong score table',
  total: 'Wrong total',
  'letter-case': 'Mishandles letter case',
  'last-word': 'Skips or repeats the last word',
  'last-letter': 'Does not check the last step',
  'off-board-letter': 'Accepts letters not on the board',
  'state-leak': 'Keeps used cells between words',
  'long-word': 'Cuts or splits long words',
  'word-limit': 'Stops after too few words',
  'no-backtracking': 'Does not backtrack',
  format: 'Right verdicts, wrong form',
  crash: 'Crashes',
  timeout: 'Runs out of time',
  'output-limit': 'Prints too much',
  unexplained: 'Unexplained',
};
