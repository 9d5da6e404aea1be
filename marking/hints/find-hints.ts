import { courseOf } from '../../assignment/course.ts';
import type { Case } from '../cases/case.ts';
import type { Diagnosis } from '../diagnosis/diagnosis.ts';
import { limitsForHints } from '../endless/short-limits.ts';
import { wasStoppedEarly } from '../endless/stopped-early.ts';
import type { Exam } from '../exam.ts';
import type { CaseResult } from '../marks/marked-run.ts';
import type { MendingEdit } from '../mending/mended.ts';
import { crashesIn } from '../output/ending.ts';
import type { Runner, SourceFiles } from '../runner.ts';
import { exceptionHint } from './errors/exception.ts';
import { passesAllAndFresh, type WatchedOnTrial } from './fix/check-fix.ts';
import { smallestFix } from './fix/smallest-fix.ts';
import type { Hint } from './hint.ts';
import { hintsFromWatch } from './hints-from-watch.ts';
import { type MarkedTrial, type ProgramOnTrial, sizeOf } from './program-on-trial.ts';
import { watchIfInDoubt } from './watch.ts';

/** A program that builds, and what marking found. */
export interface MarkedProgram {
  readonly files: SourceFiles;
  /** One for each of the exam's cases. */
  readonly results: readonly Pick<CaseResult, 'outcome' | 'ending'>[];
  readonly diagnoses: readonly Diagnosis[];
  /** What has been done to these files, where the program was mended. */
  readonly mendings?: readonly MendingEdit[];
  /** False where no edit of these files could make the student's program pass. */
  readonly wantsFix: boolean;
}

export interface HintedExam extends Exam {
  /** Made when they are first needed. */
  freshCases(): readonly Case[];
}

function trialsOf({ results }: MarkedProgram, { cases }: Exam): MarkedTrial[] {
  const trials = cases.map((testCase, index) => ({ testCase, outcome: results[index]?.outcome ?? 'wrong' }));
  return trials.sort((a, b) => sizeOf(a.testCase) - sizeOf(b.testCase));
}

/** Each run of an endless program may take its whole time. */
function examFor({ results }: MarkedProgram, exam: Exam): Exam {
  if (!results.some(({ ending }) => wasStoppedEarly(ending))) return exam;
  return { ...exam, settings: { ...exam.settings, limits: limitsForHints(exam.settings) } };
}

export async function findHints(runner: Runner, program: MarkedProgram, exam: HintedExam): Promise<Hint[]> {
  const { files, results } = program;
  const trials = trialsOf(program, exam);
  if (!runner.inspector) {
    const crashed = trials.find(({ outcome }) => outcome === 'crash');
    const hint = crashed && (await exceptionHint(runner, files, crashed.testCase, exam.settings));
    return hint ? [hint] : [];
  }

  const inspection = await runner.inspector.inspect(files);
  if (!inspection) return [];
  const onTrial: ProgramOnTrial = { runner, exam: examFor(program, exam), inspection, trials };
  const seen = await watchIfInDoubt(onTrial);
  const watched = { ...onTrial, watch: seen, freshCases: exam.freshCases };
  const edits = program.wantsFix ? await editsThatFix(program, watched) : [];
  return [
    ...fixHints(edits),
    ...hintsFromWatch(seen, courseOf(exam.settings), crashesIn(results)),
    ...inspection.warnings(),
  ];
}

/** Those of mending count only where, with at most one more, they leave nothing wrong. */
async function editsThatFix(program: MarkedProgram, onTrial: WatchedOnTrial): Promise<readonly MendingEdit[]> {
  const { files, results, diagnoses, mendings = [] } = program;
  if (results.every(({ outcome }) => outcome === 'match')) {
    return mendings.length > 0 && (await passesAllAndFresh(files, onTrial)) ? mendings : [];
  }
  const fix = await smallestFix(
    onTrial,
    diagnoses.map(({ id }) => id),
  );
  return fix ? [...mendings, fix] : [];
}

function fixHints(edits: readonly MendingEdit[]): Hint[] {
  const all = edits.length === 2 ? 'both' : `all ${edits.length}`;
  const result =
    edits.length === 1 ? 'The program then passes every case.' : `With ${all} changes, the program passes every case.`;
  return edits.map(({ line, file, message }) => ({ kind: 'fix', line, file, message: `${message} ${result}` }));
}
