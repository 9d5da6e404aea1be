import { readdirSync } from 'node:fs';
import { weightOf } from '../../assignment/settings.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { type Audit, audit } from '../../marking/cases/audit/audit.ts';
import { fewestCases } from '../../marking/cases/audit/fewest-cases.ts';
import { mistakeCosts, type Scale } from '../../marking/cases/audit/mistake-costs.ts';
import type { Case } from '../../marking/cases/case.ts';
import { side } from '../../marking/cases/exam-board.ts';
import { skillJudge } from '../../marking/skills/skill-judge.ts';
import { failure, warning } from '../../views/notice.ts';
import type { Reporter } from '../reporter.ts';
import { casesFor, type GenerateOptions } from './generate.ts';
import { readExam } from './read-exam.ts';
import { writeCases } from './write-cases.ts';

export interface AuditFolderOptions extends GenerateOptions {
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
}

export async function auditFolder(
  folder: string,
  options: AuditFolderOptions,
  reporter: Reporter,
): Promise<AuditedFolder> {
  if (options.thorough && !options.fix) throw new GraderError('usage', '--thorough goes with --fix.');
  if (options.seed !== undefined && !options.fix) reporter.tell(warning('--seed has no effect without --fix.'));
  const exam = await readExam(folder, reporter);
  // A case with a weight of 0 exposes nothing.
  const own = exam.cases.filter(({ name }) => weightOf(exam.settings, name) > 0);
  // A program that is written for another size of board would fail every case that was added.
  const canFix = own.some(isExamSized);
  if (options.fix && !canFix) {
    reporter.closeWith(failure(`No case was added: --fix makes only ${side}x${side} boards, and ${folder} has none.`));
  }
  const added = options.fix && canFix ? addCases(folder, own, options) : [];
  const cases = [...own, ...added];
  const found = {
    ...audit(cases, options),
    scheme: exam.settings.scheme ?? 'cases',
    unassessed: skillJudge(cases, exam.settings).gaps,
    costs: mistakeCosts({ ...exam, cases }, options),
  };
  return { cases: cases.length, found, added: added.map(({ name }) => name), canFix };
}

const isExamSized = ({ result: { board } }: Case): boolean => board.length === side && board[0]?.length === side;

function addCases(folder: string, own: readonly Case[], options: AuditFolderOptions): Case[] {
  const taken = new Set(readdirSync(folder).map((name) => name.toLowerCase()));
  const added = fewestCases(own, casesFor(options).cases, options.thorough ?? false).map((testCase) => {
    const wanted = testCase.name.replace(/^\d+/, 'added');
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}-${copy}`;
    return { ...testCase, name };
  });
  writeCases(folder, added);
  return added;
}
