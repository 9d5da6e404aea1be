import { type Checked, check, formatProblem, readBoard, readWords, tooLarge } from '../../engine/index.ts';
import { allOf } from '../../engine/wording.ts';
import type { Graded } from '../../marking/cases/case.ts';
import { compareOutput, expectedOf } from '../../marking/output/compare-output.ts';
import { plainRow, type Row, type SubmissionId, type Versions } from '../row.ts';
import { type Inputs, isDeleted, versionsOf } from './inputs.ts';
import type { Outputs } from './publish.ts';
import { readAttempt, type UploadedAttempt } from './read-attempt.ts';

/** What should exist for these files. Pure, but for the row's time. */
export function judge(id: SubmissionId, inputs: Inputs): Outputs {
  const versions = versionsOf(inputs);
  if (isDeleted(versions)) return { files: {} };
  const { 'board.txt': board, 'words.txt': words, 'output.txt': output } = inputs;
  if (!board || !words) {
    const missing = ['board.txt', 'words.txt'].filter((name) => !(name in versions));
    return { row: plainRow(id, 'waiting', `Waiting for ${allOf(missing)}.`, versions), files: {} };
  }

  const boardRead = board.body ? readBoard(board.body) : tooLarge('board', 'board.txt');
  const dictionary = inputs['dictionary.txt']?.read;
  const attempt = output && readAttempt(output, inputs['ending.json']);
  // The engine knows nothing of a program's files, so their refusal takes the place of the words.
  if (attempt?.ok === false) return rejected(id, versions, check(boardRead, attempt, dictionary));

  const wordsRead = words.body ? readWords(words.body) : tooLarge('words', 'words.txt');
  const checked = check(boardRead, wordsRead, dictionary);
  return checked.status === 'graded' ? graded(id, versions, checked, attempt?.value) : rejected(id, versions, checked);
}

function rejected(id: SubmissionId, versions: Versions, checked: Checked): Outputs {
  const row = plainRow(id, 'rejected', checked.errors.map(formatProblem).join(' '), versions);
  return { row: { ...row, warnings: checked.warnings.length }, files: { 'result.json': checked.json() } };
}

function graded(id: SubmissionId, versions: Versions, checked: Graded, attempt?: UploadedAttempt): Outputs {
  const expected = expectedOf(checked);
  const comparison = attempt && compareOutput(expected, attempt.printed, attempt.ending);
  const row: Row = {
    ...plainRow(id, 'graded', '', versions),
    ...checked.totals,
    warnings: checked.warnings.length,
    reasons: checked.reasons,
    bestScore: checked.best?.score,
    share: checked.best?.share,
    output: comparison?.outcome,
  };
  const result = checked.json(comparison && { output: comparison });
  return { row, files: { 'report.txt': expected.report, 'result.json': result } };
}
