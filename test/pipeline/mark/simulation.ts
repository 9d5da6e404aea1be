// A seeded world around real marking: several markers, resubmissions, appeals, other exams, deletions and crashes.
import { isDeepStrictEqual } from 'node:util';
import { defaultLimits } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { readDictionary, seededRandom } from '../../../engine/index.ts';
import { caseOf } from '../../../marking/cases/case.ts';
import { keysOfRun, requestRegrade } from '../../../pipeline/grade/regrade.ts';
import { jobFor } from '../../../pipeline/job.ts';
import { byPath } from '../../../pipeline/row.ts';
import { accepted } from '../../engine/plain.ts';
import { board } from '../../support/exam.ts';
import { behaviours, fakeRunner } from '../../support/fake-runner.ts';
import { collect, memoryStore } from '../../support/stores.ts';
import type * as Marking from './marking.ts';
import { type Command, interleave } from './scheduler.ts';

const examOf = (words: Record<string, string>, settings = {}) => ({
  cases: Object.entries(words).map(([name, word]) => caseOf({ name, board, words: `${word}\n` })),
  settings: { ...defaultSettings, limits: defaultLimits, ...settings },
});

/** Every word of its cases is in the dictionary, and scores as in the exam, so the programs earn the same. */
function otherCourseOf(game, dictionary?: string) {
  const course = resolveCourse({ game });
  const exercise = { course, dictionary: dictionary && accepted(readDictionary(dictionary)) };
  const { cases, settings } = examOf({ one: 'LAP', two: 'ACTOR' }, { course });
  return { cases: cases.map((testCase) => caseOf(testCase, exercise)), settings, dictionary };
}

const otherCourses = [
  otherCourseOf({ minLength: 2 }),
  otherCourseOf({ dictionary: 'list.txt' }, 'LAP\nACTOR\n'),
  otherCourseOf({ dictionary: 'list.txt' }, 'LAP\nACTOR\nMADE\n'),
];

const exams = [
  examOf({ one: 'LAP', two: 'ACTOR' }),
  examOf({ one: 'LAP', two: 'ACTOR' }, { weights: { one: 3 } }),
  examOf({ one: 'LAP', two: 'ACTOR' }, { flags: ['-O1'] }),
  examOf({ one: 'MASHED', three: 'LAP' }),
  examOf({ one: 'LAP' }),
];

// The namesakes compete for one folder.
const students = [
  { id: '1', name: 'ann' },
  { id: '2', name: 'ann' },
  { id: '3', name: 'bob' },
];

type MarkCommand = Command & { intake; enrolledAt?: number };

/** Plays `count` schedules, and returns the first promise that one breaks, with how often the hard parts came up. */
export async function play(
  marking: typeof Marking,
  count: number,
  { keepsMarks = true, hasOtherCourses = false } = {},
) {
  const store = await memoryStore();
  // The first assignment loads its reader, which would take an uncertain number of turns in a schedule.
  await store.change({ 'submissions/first/board.txt': board, 'submissions/first/assignment.yaml': '' });
  const seen = { overlaps: 0, deletedMeanwhile: 0, errors: 0 };
  for (let seed = 1; seed <= count; seed++) {
    const broken = await simulate(marking, store, seed, seen, { keepsMarks, hasOtherCourses });
    if (broken.length > 0) return { broken: { seed, broken }, ...seen };
  }
  return { broken: undefined, ...seen };
}

async function simulate(marking: typeof Marking, store, seed: number, seen, { keepsMarks, hasOtherCourses }) {
  const random = seededRandom(seed);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const run = `seed-${seed}`;
  const clock = { now: 0 };
  const broken: string[] = [];

  async function freshRows() {
    await store.change({});
    return byPath(store.table.query(run));
  }

  function workOf({ id, name }, attempt: number) {
    const program = pick([...Object.keys(behaviours), 'right', undefined]);
    const source = program && { file: 'boggle.c', base64: btoa(`${program} ${attempt}`) };
    return { name, lms: { system: 'canvas', id }, attempt, flaggedLate: false, files: ['x'], source, message: '' };
  }

  function markCommand(number: number, exam): MarkCommand {
    const some = students.filter(() => random() < 0.5);
    // Attempts are out of step with the commands, so an older download may come later.
    const works = (some.length > 0 ? some : students).map((each) => workOf(each, 10 * pick([1, 2, 3]) + number));
    const appeal = { mark: 50 + number, reason: 'Appeal.' };
    const overrides = random() < 0.4 ? [{ where: '', student: pick(works).lms.id, overrides: [appeal] }] : undefined;
    const command: MarkCommand = {
      intake: { works, overrides },
      async act(gated, turn) {
        const runner = fakeRunner(turn);
        const rows = () => turn().then(freshRows);
        const earlier = await marking.readMarking(gated, run);
        await marking.refuseRunOfPairs(gated.bucket, run, earlier, await marking.listRunFiles(gated.bucket, run));
        if (keepsMarks) await marking.keepEarlierMarks(gated, run, earlier, await rows());
        await marking.enrol(gated, run, marking.runRecordOf(exam, 'native'), command.intake, earlier);
        command.enrolledAt = clock.now;
        const exams = marking.cacheExams(gated.bucket);
        const marker = {
          store: gated,
          exams,
          runnerFor: async () => runner,
          atOnce: 2,
          freshRows: rows,
          regrade: rows,
        };
        const marked = await marking.markClass(marker, run);
        if (keepsMarks) await marking.keepMarks(gated, run, marked.stored, marked.rows);
      },
    };
    return command;
  }

  /** What `marks` would print now. Every mark must be right for the stored program, exam and appeal, or be absent. */
  async function readMarks() {
    const stored = await marking.readMarking(store, run);
    const records = marking.recordsOf(stored);
    if (!stored.run) return { records, marked: [] };
    const { students: marked } = marking.marksOf(run, stored.run.record, records, await freshRows());
    for (const student of marked.filter(({ status }) => status !== 'error')) {
      const due = earnedByTheRules(student.program?.source, stored.run.record);
      if (student.earned !== due)
        broken.push(`${student.student} is said to have earned ${student.earned}, not ${due}`);
      if (student.mark !== (student.overrides[0]?.mark ?? due)) broken.push(`${student.student} has a wrong mark`);
    }
    return { records, marked };
  }

  const ofTheExam = random() < 0.5 ? exams.slice(0, 1) : exams;
  const choices = hasOtherCourses ? [exams[0], ...otherCourses] : ofTheExam;
  const marks = Array.from({ length: 2 + (seed % 3) }, (_, number) => markCommand(number, pick(choices)));
  const deletion: Command | undefined = random() < 0.4 ? { act: (gated) => marking.deleteRun(gated, run) } : undefined;
  const commands: Command[] = [...marks];
  if (deletion) commands.splice(1 + Math.floor(random() * marks.length), 0, deletion);
  await interleave(commands, store, random, clock, async () => void (await readMarks()));

  const { records, marked } = await readMarks();
  const errors = marked.filter(({ status }) => status === 'error');
  // A deletion can free a namesake's folder between two markings. The student must then have no mark at all.
  const twice = records.filter((one) => records.some((other) => other !== one && other.lms.id === one.lms.id));
  if (twice.length > 0) {
    const areErrors = marked.every(({ lms, status }) => status === 'error' || lms.id !== twice[0].lms.id);
    return deletion && areErrors ? broken : ['a student is in the run twice'];
  }
  const isCalm = commands.every(({ disturbed }) => !disturbed);
  for (const { error, disturbed } of commands) {
    const wasDeleted = deletion && error?.message.includes('was deleted while');
    if (error && !disturbed && !wasDeleted) broken.push(`a command failed: ${error.message}`);
    if (wasDeleted) seen.deletedMeanwhile++;
  }
  if (isCalm && errors.length > 0) broken.push(`nothing failed, yet ${errors[0].student} has no mark`);
  broken.push(...whatWasLost(marks, deletion, records));
  if (isCalm && deletion && marks.every(({ enrolledAt }) => enrolledAt! < deletion.startedAt!)) {
    const left = await keysOf(store, run);
    if (left.length > 0) broken.push(`${left[0]} outlived the deletion`);
  }
  seen.errors += errors.length;
  if (marks[1].startedAt! < marks[0].endedAt!) seen.overlaps++;

  const lastExam = hasOtherCourses ? pick(choices) : exams[0];
  // A deletion that crashed may have taken a row and left its files. As `mark` does, ask for any that is missing.
  const rows = await freshRows();
  const withoutRow = (await collect(keysOfRun(store.bucket, run))).filter((key) => !rows.has(jobFor(key).id.path));
  await requestRegrade(store.bucket, run, withoutRow);
  // Whatever happened, one more marking leaves everyone marked, and no file too many.
  await markCommand(9, lastExam)
    .act(store, async () => {})
    .catch((error) => broken.push(`the run cannot be marked again: ${error.message}`));
  const mended = await readMarks();
  if (mended.marked.some(({ status }) => status === 'error')) broken.push('marking again left an error');
  const { run: exam } = await marking.readMarking(store, run);
  const withoutRows = exam && marking.marksOf(run, exam.record, mended.records, new Map()).students;
  if (keepsMarks && !isDeepStrictEqual(withoutRows, mended.marked)) broken.push('a mark still depends on the rows');
  for (const { folder, trials } of mended.records) {
    const files = await collect(store.bucket.list(`submissions/${run}/${folder}/`));
    if (files.length !== 4 * trials.length) broken.push(`${folder} has ${files.length} files`);
  }
  const runFiles = (await store.bucket.children(`submissions/${run}/`)).filter((name) => !name.endsWith('/'));
  const wanted = [lastExam.settings.course && 'assignment.yaml', lastExam.dictionary && 'dictionary.txt'].filter(
    Boolean,
  );
  if (String(runFiles) !== String(wanted)) broken.push(`the run's own files are "${runFiles}", not "${wanted}"`);
  return broken;
}

function earnedByTheRules(source: string | undefined, { cases, settings }) {
  if (source === undefined) return 0;
  const { credit } = behaviours[source.split(' ')[0]];
  const weights = cases.map(({ name }) => settings.weights[name] ?? 1);
  const earned = cases.reduce((sum, { words }, index) => sum + weights[index] * credit(words.trim()), 0);
  return Math.round((100 * earned) / weights.reduce((sum, weight) => sum + weight));
}

/** Work and appeals that a marking stored must still be there, unless something later has taken their place. */
function whatWasLost(marks: MarkCommand[], deletion: Command | undefined, records) {
  const lost: string[] = [];
  const deletedUntil = deletion?.endedAt ?? -1;
  const stored = marks.filter(({ enrolledAt, startedAt }) => enrolledAt && startedAt! > deletedUntil);
  for (const { intake, startedAt } of stored) {
    for (const { lms, attempt } of intake.works) {
      const record = records.find((each) => each.lms.id === lms.id);
      if (!(record?.attempt >= attempt)) lost.push(`attempt ${attempt} of student ${lms.id} was lost`);
    }
    for (const { student } of intake.overrides ?? []) {
      const standing = records.find((each) => each.lms.id === student)?.overrides[0]?.mark;
      const from = marks.find((each) => each.intake.overrides?.[0].overrides[0].mark === standing && standing);
      if (!from || from.enrolledAt! < startedAt!) lost.push(`the appeal of student ${student} was lost`);
    }
  }
  return lost;
}

async function keysOf(store, run: string) {
  await store.change({});
  const folders = ['marking', 'submissions', 'results'].map((prefix) =>
    collect(store.bucket.list(`${prefix}/${run}/`)),
  );
  return (await Promise.all(folders)).flat().map(({ key }) => key);
}
