// `audit --solution`: marks the instructor's own answer, and looks for the settings that it follows.
import { basename } from 'node:path';
import { type Course, courseOf, inputKinds, languageIds, type ProgramSetup } from '../../assignment/course.ts';
import { limitsWith } from '../../assignment/limits.ts';
import { programFiles, resolveCourse } from '../../assignment/resolve-course.ts';
import { type Case, theExam } from '../../marking/cases/case.ts';
import type { Exam } from '../../marking/exam.ts';
import { ownerByHand } from '../../marking/lms/download/layouts/by-hand.ts';
import { wantedBy } from '../../marking/lms/download/wanted.ts';
import type { MarkedStudent } from '../../marking/marks/marked-run.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import { agreeingCourse } from '../../marking/solution/agreeing-course.ts';
import { changedSettings, type TriedSolution } from '../../marking/solution/changed-settings.ts';
import { lazyRunner } from '../marks/lazy-runner.ts';
import { openRunner } from '../marks/open-runner.ts';
import { markAlone } from '../one-file/mark-alone.ts';
import { readProgram } from '../one-file/read-program.ts';
import type { MarkOptions } from '../options.ts';
import type { Reporter } from '../reporter.ts';

export type SolutionOptions = Pick<MarkOptions, 'runner' | 'sandbox'>;

interface Trial {
  readonly student: MarkedStudent;
  readonly attempts: ReadonlyMap<Case, Attempt>;
}

export async function trySolution(
  file: string,
  exam: Exam,
  options: SolutionOptions,
  reporter: Reporter,
): Promise<TriedSolution> {
  const stated = courseOf(exam.settings);
  const inItsLanguage = withLanguageOf(file, stated);
  const run = (course: Course, cases = exam.cases): Promise<Trial> =>
    runSolution(file, examUnder(course, { ...exam, cases }), options, reporter);
  const { dictionary } = exam.cases[0]?.exercise ?? theExam;

  const { student, attempts } = await run(inItsLanguage);
  const ran = attempts.size > 0;
  let agreeing = ran ? agreeingCourse(attempts, { course: inItsLanguage, dictionary }) : undefined;
  // A program that misreads its input still passes a case that has no valid word.
  const mayTakeOtherInput = ran && student.passed < student.cases / 2 && stated.preset === 'exam';
  for (const course of mayTakeOtherInput ? withOtherInput(inItsLanguage) : []) {
    if (agreeing) break;
    // One case shows whether it reads this input at all, and spares a hang on every case.
    const [first] = (await run(course, exam.cases.slice(0, 1))).attempts.values();
    if (first?.ending.kind === 'exited')
      agreeing = agreeingCourse((await run(course)).attempts, { course, dictionary });
  }

  const settings = agreeing ? changedSettings(stated, agreeing) : [];
  const { status, mark, passed, cases, message, diagnoses, violations } = student;
  const agrees = status === 'marked' && passed === cases && inItsLanguage === stated;
  const log = status === 'compile-error' ? (student.program?.log ?? '') : '';
  return { file, agrees, status, mark, passed, cases, message, log, diagnoses, violations, settings };
}

function withLanguageOf(file: string, course: Course): Course {
  const language = languageIds.find((id) => programFiles[id].ending.test(file));
  if (language === undefined || language === course.program.language || course.preset !== 'exam') return course;
  return { ...course, program: { ...course.program, language, file: basename(file) } };
}

function withOtherInput(course: Course): Course[] {
  const { language, file, main } = course.program;
  const setups = inputKinds.flatMap((input) =>
    [false, true].map(
      (sizeLine): ProgramSetup => resolveCourse({ program: { language, file, main, input, sizeLine } }).program,
    ),
  );
  return setups
    .filter(({ input, sizeLine }) => input !== course.program.input || sizeLine !== course.program.sizeLine)
    .map((program) => ({ ...course, program }));
}

/** The instructor's file may have any name, and is never late or mended. */
function examUnder(course: Course, exam: Exam): Exam {
  const { settings } = exam;
  const isSameLanguage = course.program.language === courseOf(settings).program.language;
  const forItsLanguage = isSameLanguage ? settings : { flags: [], rules: [], limits: limitsWith({}, course) };
  const rules = forItsLanguage.rules.filter((rule) => rule !== 'file-name');
  const ofCourse = course === courseOf(settings) ? settings.course : course;
  return { ...exam, settings: { ...settings, ...forItsLanguage, rules, course: ofCourse, mendedCredit: undefined } };
}

async function runSolution(file: string, exam: Exam, options: SolutionOptions, reporter: Reporter): Promise<Trial> {
  const work = { ...ownerByHand(basename(file)), ...(await readProgram(file, wantedBy(exam), reporter, true)) };
  const noRun = { run: undefined, students: [] };
  const runner = lazyRunner(() => openRunner({ ...options, cases: '' }, exam, noRun, reporter), reporter.signal);
  const { run, attempts } = await runner
    .get()
    .then(({ name }) => markAlone('solution', work, exam, { name, get: runner.get }))
    .finally(runner.close);
  reporter.signal?.throwIfAborted();
  const [student] = run.students;
  if (!student) throw new Error('The solution was not marked.');
  return { student, attempts };
}
