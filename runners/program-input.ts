// How a program is given a case, under `program.input`.
import { type Course, hasWordList } from '../assignment/course.ts';
import { boardAsGiven } from '../marking/case-as-given.ts';
import { providedFor } from '../marking/provided-files.ts';
import type { Pair, RunnerSetup } from '../marking/runner.ts';

/** Files in a program's folder, by path. */
export type InputFiles = Readonly<Record<string, Uint8Array>>;

/** What is the same for every case. */
export interface ProgramInput {
  readonly course: Course;
  readonly args: readonly string[];
  /** The dictionary, and the provided data. */
  readonly shared: InputFiles;
}

export interface CaseInput {
  readonly files: InputFiles;
  readonly stdin?: Uint8Array;
}

export function programInputFor(setup: RunnerSetup): ProgramInput {
  const { course, dictionary } = setup;
  const { input, boardFile, wordsFile } = course.program;
  const paths = hasWordList(course) ? [boardFile, wordsFile] : [boardFile];
  // A sample board among the provided files must not stand in for the case's.
  const shared = new Map(Object.entries(providedFor(setup).data).filter(([path]) => !paths.includes(path)));
  if (course.game.dictionary !== undefined && dictionary !== undefined) {
    shared.set(course.game.dictionary, Buffer.from(dictionary));
    paths.push(course.game.dictionary);
  }
  return { course, args: input === 'arguments' ? paths : [], shared: Object.fromEntries(shared) };
}

export function inputOf(pair: Pair, course: Course): CaseInput {
  const input = caseFilesOf(pair, course);
  if (!pair.probe) return input;
  // c/hints/probe.h reads it.
  const { choice, mostSteps, forks } = pair.probe;
  const probe = Buffer.from([mostSteps, forks?.mostPrinted ?? 0, choice, ...(forks?.choices ?? [])].join(' '));
  return { ...input, files: { ...input.files, '.boggle-probe': probe } };
}

function caseFilesOf(pair: Pair, course: Course): CaseInput {
  const { input, boardFile, wordsFile } = course.program;
  const board = Buffer.from(boardAsGiven(pair.board, course));
  const words = Buffer.from(pair.words);
  if (input === 'stdin') return { files: {}, stdin: hasWordList(course) ? Buffer.concat([board, words]) : board };
  const files = hasWordList(course) ? { [boardFile]: board, [wordsFile]: words } : { [boardFile]: board };
  if (pair.stdin === undefined) return { files };

  // A board file need not end its last line.
  const lineEnd = Buffer.from(board.toString().endsWith('\n') ? '' : '\n');
  const feeds = {
    board,
    words,
    'board-and-words': Buffer.concat([board, lineEnd, words]),
    'file-names': Buffer.from(`${Object.keys(files).join('\n')}\n`),
  };
  return { files, stdin: feeds[pair.stdin] };
}
