// The right answer to one pair under any course. A report has up to three parts, and each is marked by its own code.
import { type Course, hasWordList } from '../../assignment/course.ts';
import type { Board } from '../../engine/board.ts';
import { type Checked, type CheckOptions, check } from '../../engine/check/check.ts';
import { checkEveryWord } from '../../engine/check/every-word.ts';
import { formatProblem, type Read } from '../../engine/problem.ts';
import { readBoard } from '../../engine/read/read-board.ts';
import { readWords } from '../../engine/read/read-words.ts';
import type { WordList } from '../../engine/read/word-list.ts';
import type { Dictionary } from '../../engine/solve/dictionary.ts';
import { type Case, type CaseFiles, type Exercise, type Graded, gradedCase, type PartName } from '../cases/case.ts';
import { expectedCalls } from '../presets/expected-calls.ts';

/** A pair's files as the engine's readers gave them. The board is read with the game's `qIsQu`. */
export interface ReadPair {
  readonly board: Read<Board>;
  /** Needed only where the course has a list of words. */
  readonly words?: Read<WordList>;
  /** Needed for a task that finds words. */
  readonly dictionary?: Read<Dictionary>;
}

export interface GradedPair {
  /** Its report is the whole report. Its result is about the list or, under `solve`, about the board's words. */
  readonly checked: Checked;
  /** Throws if the pair was rejected. It builds an object for each word. */
  toCase(files: CaseFiles): Case;
}

function optionsOf({ course: { game, report }, dictionary }: Exercise): CheckOptions {
  // A dictionary that the course lacks makes it another game, about whose boards nothing was promised.
  const isAnotherGame = dictionary !== undefined && game.dictionary === undefined;
  return { rules: game, wording: report, promises: isAnotherGame ? undefined : game };
}

function required<Value>(read: Read<Value> | undefined): Read<Value> {
  if (!read) throw new Error('The pair lacks a file that its task needs.');
  return read;
}

/** Under `both`, the words that the list missed are a `solve` report of their own, with no board. */
function courseOfMissedWords(course: Course): Course {
  const { report } = course;
  return { ...course, report: { ...report, board: '', valid: report.missed, total: report.missedTotal } };
}

export function gradePair(course: Course, { board, words, dictionary }: ReadPair): GradedPair {
  const exercise: Exercise = { course, dictionary: dictionary?.ok ? dictionary.value : undefined };
  const list = hasWordList(course) ? required(words) : undefined;
  const judgesList = course.task !== 'solve' || list?.ok === false;
  const first = judgesList
    ? check(board, required(list), dictionary, optionsOf(exercise))
    : checkEveryWord(board, required(dictionary), optionsOf(exercise));
  if (first.status === 'rejected') return rejectedPair(first);
  if (course.task !== 'both' && course.preset === 'exam') {
    return { checked: first, toCase: (files) => gradedCase(files, first, exercise) };
  }

  const parts: Part[] = [{ name: course.task === 'solve' ? 'solve' : 'check', graded: first, exercise }];
  if (course.task === 'both') {
    const ofMissed: Exercise = { ...exercise, course: courseOfMissedWords(course) };
    const scored = first.result().words.flatMap(({ word, valid }) => (valid ? word : []));
    const missed = checkEveryWord(board, required(dictionary), optionsOf(ofMissed), new Set(scored));
    if (missed.status === 'rejected') return rejectedPair(missed);
    parts.push({ name: 'solve', graded: missed, exercise: ofMissed });
  }
  if (course.preset !== 'exam' && list?.ok) {
    const calls = new TextEncoder().encode(expectedCalls(exercise, list.value, first.totals));
    parts.push({ name: 'calls', graded: { ...first, report: () => calls }, exercise });
  }
  return pairOfParts(first, exercise, parts);
}

interface Part {
  readonly name: PartName;
  readonly graded: Graded;
  readonly exercise: Exercise;
}

function pairOfParts(first: Graded, exercise: Exercise, parts: readonly Part[]): GradedPair {
  const report = (): Uint8Array => new Uint8Array(Buffer.concat(parts.map(({ graded }) => graded.report())));
  const checked = { ...first, report };
  return {
    checked,
    toCase(files) {
      const cases = parts.map((part) => [part.name, gradedCase(files, part.graded, part.exercise)]);
      return { ...gradedCase(files, checked, exercise), parts: Object.fromEntries(cases) };
    },
  };
}

function rejectedPair(checked: Checked): GradedPair {
  return {
    checked,
    toCase({ name }) {
      throw new Error(`The case ${name} cannot be graded: ${checked.errors.map(formatProblem).join(' ')}`);
    },
  };
}

/** The case of these clean files, under any task. Throws if the engine rejects them. */
export function caseFor(files: CaseFiles, { course, dictionary }: Exercise): Case {
  return gradePair(course, {
    board: readBoard(files.board, { qIsQu: course.game.qIsQu }),
    words: readWords(files.words),
    dictionary: dictionary && { ok: true, value: dictionary, warnings: [] },
  }).toCase(files);
}
