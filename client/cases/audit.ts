import { readdirSync } from 'node:fs';
import { weightOf } from '../../assignment/settings.ts';
import { allowsSize } from '../../engine/board-shape.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Audit } from '../../marking/cases/audit/audit.ts';
import type { Scale } from '../../marking/cases/audit/mistake-costs.ts';
import { type Case, theExam } from '../../marking/cases/case.ts';
import type { TriedSolution } from '../../marking/solution/changed-settings.ts';
import { auditCases, casesToAdd, costsOfMistakes } from '../../marking/tasks/audit-cases.ts';
import { skillJudgeFor } from '../../marking/tasks/judge-attempts.ts';
import { failure, warning } from '../../views/notice.ts';
import type { Reporter } from '../reporter.ts';
import { casesFor, type GenerateOptions } from './generate.ts';
import type { CourseOptions } from './read-assignment.ts';
import { readExam } from './read-exam.ts';
import { type SolutionOptions, trySolution } from './try-solution.ts';
import { writeCases } from './write-cases.ts';

export interface AuditFolderOptions extends GenerateOptions, CourseOptions, SolutionOptions {
  /** The instructor's own answer, to mark on the cases. */
  readonly solution?: string;
  /** Add the fewest cases that make every known mistake lose marks. */
  readonly fix?: boolean;
  /** With `fix`, also add cases for the rules that are never tried. */
  readonly thorough?: boolean;
}

export interface AuditedFolder {
  readonly cases: number;
  readonly found: Audit & Scale;
  /** The names of the cases that `fix` wrote. */
  readonly added: readonly string[];
  /** False where no case has the size of board that `fix` makes. */
  readonly canFix: boolean;
  readonly solution?: TriedSolution;
}

export async function auditFolder(
  folder: string,
  options: AuditFolderOptions,
  reporter: Reporter,
): Promise<AuditedFolder> {
  if (options.thorough && !options.fix) throw new GraderError('usage', '--thorough goes with --fix.');
  if (options.seed !== undefined && !options.fix) reporter.tell(warning('--seed has no effect without --fix.'));
  const exam = await readExam(folder, reporter, undefined, options);
  // A case with a weight of 0 exposes nothing.
  const own = exam.cases.filter(({ name }) => weightOf(exam.settings, name) > 0);
  // A program that is written for another size of board would fail every case that was added.
  const canFix = own.some(hasAPromisedSize);
  if (options.fix && !canFix) {
    const made = exam.settings.course ? 'boards of the sizes in game.board' : '4x4 boards';
    reporter.closeWith(failure(`No case was added: --fix makes only ${made}, and ${folder} has none.`));
  }
  const added = options.fix && canFix ? addCases(folder, own, options) : [];
  const cases = [...own, ...added];
  const found = {
    ...auditCases(cases, options),
    scheme: exam.settings.scheme ?? 'cases',
    unassessed: skillJudgeFor(cases, exam.settings).gaps,
    costs: costsOfMistakes({ ...exam, cases }, options),
  };
  const audited = { cases: cases.length, found, added: added.map(({ name }) => name), canFix };
  if (options.solution === undefined) return audited;
  const solution = await trySolution(options.solution, { ...exam, cases }, options, reporter);
  if (!solution.agrees) reporter.closeWith(failure(`${options.solution} and the assignment do not agree.`));
  return { ...audited, solution };
}

const hasAPromisedSize = ({ exercise, result: { board } }: Case): boolean =>
  allowsSize(exercise.course.game.board, board.length, board[0]?.length ?? 0);

function addCases(folder: string, own: readonly Case[], options: AuditFolderOptions): Case[] {
  const taken = new Set(readdirSync(folder).map((name) => name.toLowerCase()));
  const pool = casesFor(own[0]?.exercise ?? theExam, options);
  const added = casesToAdd(own, pool, options.thorough ?? false).map((testCase) => {
    const wanted = testCase.name.replace(/^\d+/, 'added');
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}-${copy}`;
    return { ...testCase, name };
  });
  writeCases(folder, added);
  return added;
}
