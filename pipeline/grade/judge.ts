import type { Course } from '../../assignment/course.ts';
import { type Checked, check, formatProblem, type Read } from '../../engine/index.ts';
import { allOf } from '../../engine/wording.ts';
import type { InputFile } from '../keys.ts';
import { plainRow, type Row, type SubmissionId } from '../row.ts';
import { type Inputs, isDeleted, versionsOf } from './inputs.ts';
import { NOTHING, type Outputs } from './publish.ts';
import { readAttempt } from './read-attempt.ts';
import { boardIn, needsWords, rightAnswer } from './right-answer.ts';
import { rulesDigestOf } from './run-assignment.ts';

/** What should exist for these files. Pure, but for the row's time. */
export function judge(id: SubmissionId, inputs: Inputs): Outputs {
  const versions = versionsOf(inputs);
  if (isDeleted(versions)) return NOTHING;
  const { 'board.txt': board, 'words.txt': words, 'output.txt': output, 'assignment.yaml': assignment } = inputs;
  const dictionary = inputs['dictionary.txt']?.read;
  const course = assignment?.read.ok ? assignment.read.value : undefined;
  if (!board) return waiting(id, inputs, course);

  // The engine knows nothing of the assignment or of a program's files, so their refusal takes the place of the words.
  const refuse = (refusal: Read<never>): Outputs =>
    rejected(id, inputs, check(boardIn(board, course), refusal, dictionary));
  if (assignment?.read.ok === false) return refuse(assignment.read);
  if (missingFiles(inputs, course).length > 0) return waiting(id, inputs, course);
  const attempt = output && readAttempt(output, inputs['ending.json']);
  if (attempt?.ok === false) return refuse(attempt);

  const { checked, graded } = rightAnswer({ board, words, dictionary }, course);
  if (!graded) return rejected(id, inputs, checked);
  const comparison = attempt && graded.compare(attempt.value);
  // Not a spread, which is several times slower where it adds fields.
  const row: Row = Object.assign(plainRow(id, 'graded', '', versions), checked.totals, {
    warnings: checked.warnings.length,
    reasons: checked.reasons,
    bestScore: checked.best?.score,
    share: checked.best?.share,
    output: comparison?.outcome,
    rulesDigest: course && assignment && rulesDigestOf(assignment.digest, inputs['dictionary.txt']?.digest),
  });
  const result = checked.json(comparison && { output: comparison });
  return { row, files: { 'report.txt': graded.report, 'result.json': result } };
}

function missingFiles(inputs: Inputs, course: Course | undefined): InputFile[] {
  const needed: InputFile[] = ['board.txt'];
  if (needsWords(course)) needed.push('words.txt');
  if (course?.game.dictionary !== undefined) needed.push('dictionary.txt');
  return needed.filter((name) => !inputs[name]);
}

function waiting(id: SubmissionId, inputs: Inputs, course: Course | undefined): Outputs {
  const missing = missingFiles(inputs, course);
  let message = `Waiting for ${allOf(missing)}.`;
  if (missing.includes('dictionary.txt')) {
    message += ` The assignment needs its dictionary, ${course?.game.dictionary}, as submissions/${id.run}/dictionary.txt.`;
  }
  return { row: plainRow(id, 'waiting', message, versionsOf(inputs)), files: {} };
}

function rejected(id: SubmissionId, inputs: Inputs, checked: Checked): Outputs {
  const { sharedBoard = 'board.txt' } = inputs;
  const errors = checked.errors.map((error) => (error.file === 'board.txt' ? { ...error, file: sharedBoard } : error));
  const row = plainRow(id, 'rejected', errors.map(formatProblem).join(' '), versionsOf(inputs));
  return { row: { ...row, warnings: checked.warnings.length }, files: { 'result.json': checked.json() } };
}
