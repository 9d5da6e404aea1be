// Seeded schedules of an inbox: cases, downloads, attempts, appeals and deletions, in any order.
import { isDeepStrictEqual } from 'node:util';
import { shuffle } from '../../../engine/index.ts';
import { behaviours } from '../../support/fake-runner.ts';
import { memoryStore } from '../../support/stores.ts';
import { appeals, casesZip, downloadOf } from './files.ts';
import type * as Stack from './stack.ts';
import { worldOf } from './world.ts';

const PROGRAMS = ['right', 'untidy', 'only-lap', 'broken'];
const LATE_PENALTY = 20;

/** A file and what it means, or null to delete it. */
type Step = [name: string, meaning: unknown] | 'deadline';

function stepsOf({ pick, random }, count: number): Step[] {
  let attempts = 0;
  const program = () => pick(PROGRAMS);
  const attempt = (): Step => [`students/${pick(['ann', 'cy'])}/attempt-${++attempts}/boggle.c`, program()];
  const kinds: (() => Step)[] = [
    attempt,
    attempt,
    attempt,
    () => ['cases.zip', pick([['LAP', 'ACTOR'], ['LAP'], ['MASHED', 'LAP']])],
    () => [`downloads/${pick(['a', 'b'])}.zip`, { ann: program(), bob: program() }],
    () => ['overrides.csv', pick([{ bob: 55 }, { ann: 66 }, null])],
    () => [pick(['downloads/a.zip', 'students/cy/attempt-1/boggle.c', 'students/ann/attempt-1/boggle.c']), null],
  ];
  const always: Step[] = [['cases.zip', ['LAP', 'ACTOR']], kinds[4](), 'deadline'];
  return shuffle([...always, ...Array.from({ length: count }, () => pick(kinds)())], random);
}

function changeOf(step: Step) {
  if (step === 'deadline' || step[1] === null) return step;
  const [name, meaning] = step;
  if (name === 'cases.zip') return [name, casesZip(meaning, LATE_PENALTY)];
  if (name.startsWith('downloads/')) return [name, downloadOf(meaning)];
  if (name !== 'overrides.csv') return step;
  return [name, appeals(...Object.entries(meaning).map(([student, mark]) => `${student},${mark},,,Appeal`))];
}

/** Each student's mark for the files that these steps leave. */
function marksByTheRules(steps: Step[]): Record<string, number> {
  const files = new Map();
  let isLate = false;
  for (const step of steps) {
    if (step === 'deadline') isLate = true;
    else files.delete(step[0]);
    if (step !== 'deadline' && step[1] !== null) files.set(step[0], { meaning: step[1], isLate });
  }
  const words = files.get('cases.zip')?.meaning;
  if (!words) return {};
  const earned = (program) =>
    (100 * words.reduce((sum, word) => sum + behaviours[program].credit(word), 0)) / words.length;

  const onTime = {};
  const late = {};
  const below = (folder) => [...files].filter(([name]) => name.startsWith(folder));
  for (const [, { meaning }] of below('downloads/')) Object.assign(onTime, meaning);
  for (const [name, file] of below('students/')) (file.isLate ? late : onTime)[name.split('/')[1]] = file.meaning;

  const marks = {};
  for (const student of Object.keys({ ...onTime, ...late })) {
    const inTime = student in onTime ? earned(onTime[student]) : 0;
    const afterPenalty = student in late ? (earned(late[student]) * (100 - LATE_PENALTY)) / 100 : 0;
    marks[student] = files.get('overrides.csv')?.meaning[student] ?? Math.max(inTime, afterPenalty);
  }
  return marks;
}

function spreadOf(marks: Record<string, number>) {
  const all = Object.values(marks);
  const mean = all.reduce((sum, mark) => sum + mark, 0) / all.length;
  return [all.length, mean.toFixed(2), Math.min(...all), Math.max(...all)];
}

const spreadIn = ({ class: { students, marks } }) => [students, marks?.mean.toFixed(2), marks?.min, marks?.max];

/** Plays `count` schedules, and returns the first that ends wrongly. */
export async function play(stack: typeof Stack, count: number) {
  const store = await memoryStore();
  const seen = { rivals: 0, givenUp: 0, empty: 0 };
  for (let seed = 1; seed <= count; seed++) {
    const world = worldOf(stack, store, seed, { faultRate: [0, 0.002, 0.01][seed % 3], callsInTime: 2 + (seed % 7) });
    const steps = stepsOf(world, 2 + (seed % 6));
    await world.play(...steps.map(changeOf));
    const { actual, expected } = await outcomeOf(world, steps, seen);
    if (!isDeepStrictEqual(actual, expected)) return { broken: { seed, steps, actual, expected }, seen };
  }
  return { broken: undefined, seen };
}

async function outcomeOf(world, steps: Step[], seen) {
  const students = await world.students();
  const summary = await world.summary();
  const right = marksByTheRules(steps);
  // A student may be an `error` only if their message became a dead letter.
  const hasDeadLetter = world.deadLetters.some((key) => key.startsWith('unmarked/'));
  const givenUp = students.filter(({ status }) => hasDeadLetter && status === 'error');
  for (const { student, mark } of givenUp) right[student] = mark;
  seen.givenUp += givenUp.length;
  seen.rivals += students.filter(({ message }) => message.includes('late attempt')).length;
  seen.empty += Number(students.length === 0);

  const wasNeverTrue = ({ summary, after }) => {
    if (summary.class.statuses.error) return !hasDeadLetter;
    const states = Array.from({ length: after }, (_, index) => marksByTheRules(steps.slice(0, index + 1)));
    return !states.some((marks) => isDeepStrictEqual(spreadOf(marks), spreadIn(summary)));
  };
  const withTrials = new Set((await world.keys('submissions')).map((key) => key.split('/')[2]));
  const actual = {
    marks: await world.marks(),
    totals: Object.fromEntries([...world.totals.values()].map(({ student, mark }) => [student, mark])),
    summary: summary && givenUp.length === 0 ? spreadIn(summary) : Boolean(summary),
    early: world.summaries.filter(wasNeverTrue),
    notes: [...(await world.keys('unmarked')), ...(await world.keys('unread')), ...(await world.keys('unsummarised'))],
    journals: (await world.keys('marking')).filter((key) => key.includes('/journals/')),
    strangers: [...withTrials].filter((folder) => !world.totals.has(folder)),
  };
  const hasStudents = Object.keys(right).length > 0;
  const summed = hasStudents && givenUp.length === 0 ? spreadOf(right) : hasStudents;
  const expected = { marks: right, totals: right, summary: summed, early: [], notes: [], journals: [], strangers: [] };
  return { actual, expected };
}
