import { type Checked, check, formatProblem, readBoard, readWords, tooLarge } from '../../engine/index.ts';
import { compareOutput, expectedOf } from '../../marking/output/compare-output.ts';
import { plainRow, type SubmissionId } from '../row.ts';
import { type Inputs, isDeleted, versionsOf } from './inputs.ts';
import type { Outputs } from './publish.ts';
import { readEnding } from './read-ending.ts';

/** What should exist for these files. Pure, but for the row's time. */
export function judge(id: SubmissionId, inputs: Inputs): Outputs {
  const versions = versionsOf(inputs);
  if (isDeleted(versions)) return { files: {} };
  const { 'board.txt': board, 'words.txt': words, 'output.txt': output } = inputs;
  if (!board || !words) {
    const missing = [!board && 'board.txt', !words && 'words.txt'].filter(Boolean).join(' and ');
    return { row: plainRow(id, 'waiting', `Waiting for ${missing}.`, versions), files: {} };
  }

  const ending = inputs['ending.json'] && readEnding(inputs['ending.json'].body);
  const unusable = output && !output.body ? tooLarge('output', 'output.txt') : ending?.ok === false && ending;
  const checked: Checked = check(
    board.body ? readBoard(board.body) : tooLarge('board', 'board.txt'),
    unusable || (words.body ? readWords(words.body) : tooLarge('words', 'words.txt')),
    inputs['dictionary.txt']?.read,
  );
  const warnings = checked.warnings.length;
  if (checked.status === 'rejected') {
    const row = plainRow(id, 'rejected', checked.errors.map(formatProblem).join(' '), versions);
    return { row: { ...row, warnings }, files: { 'result.json': checked.json() } };
  }

  const expected = expectedOf(checked);
  const comparison = output?.body && compareOutput(expected, output.body, ending?.ok ? ending.value : undefined);
  const { totals, reasons, best } = checked;
  const extras = { warnings, reasons, bestScore: best?.score, share: best?.share, output: comparison?.outcome };
  return {
    row: { ...plainRow(id, 'graded', '', versions), ...totals, ...extras },
    files: { 'report.txt': expected.report, 'result.json': checked.json(comparison && { output: comparison }) },
  };
}
