// The report that a right program prints for one small pair, under settings that may not be saved yet.
import { type BoardSize, type Course, type Game, hasWordList } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { formatProblem, readBoard, readWords } from '../../engine/index.ts';
import { caseSizesOf } from '../../marking/cases/board-sizes.ts';
import { gradePair } from '../../marking/tasks/grade-pair.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { readDictionaryFile } from '../disk/read-file.ts';
import { reporterFor } from '../reporter.ts';

export interface Sample {
  readonly board: string;
  /** Empty where the task has no list. */
  readonly words: string;
  readonly report: string;
  /** The folder has no dictionary yet, so the built-in English words stand in, as they do for `check`. */
  readonly lacksDictionary: boolean;
}

const ROWS = ['BSPL', 'IHAM', 'RCED', 'NOTF'];
/** Between them they are short, straight, diagonal, long, across an edge, back to a cell, unknown and off the board. */
const WORDS = ['IS', 'TEAM', 'ACTOR', 'MASHED', 'TOECAPS', 'RIM', 'DEAD', 'HCE', 'GAME'];
const WITH_QU = { rows: ROWS.map((row) => row.replace('N', 'Q')), word: 'QUOTE' };
const FILLING = [...'EATSNRIOLDHMCPGBFWYKVUXZJQ'];

/** The course has no faults. */
export function sampleReport(folder: string, course: Course): Sample {
  const { game } = course;
  const rows = sampleRows(game);
  const board = `${rows.join('\n')}\n`;
  const words = hasWordList(course) ? `${sampleWords(rows, game).join('\n')}\n` : '';
  const dictionary = game.dictionary && fileBeside(folder, game.dictionary, reporterFor({}));
  const { checked } = gradePair(course, {
    board: readBoard(board, { qIsQu: game.qIsQu }),
    words: readWords(words),
    dictionary: game.dictionary === undefined ? undefined : readDictionaryFile(dictionary),
  });
  if (checked.status === 'rejected') throw new GraderError('bad-input', checked.errors.map(formatProblem).join('\n'));
  const report = new TextDecoder('utf-8', { ignoreBOM: true }).decode(checked.report());
  return { board, words, report, lacksDictionary: game.dictionary !== undefined && dictionary === undefined };
}

/** The usual board, cut or filled to the nearest size that the game allows. */
function sampleRows(game: Game): string[] {
  const distance = ({ rows, columns }: BoardSize): number => Math.abs(rows - 4) + Math.abs(columns - 4);
  const [size = { rows: 4, columns: 4 }] = caseSizesOf(game).sort((a, b) => distance(a) - distance(b));
  const usual = (game.qIsQu ? WITH_QU.rows : ROWS).slice(0, size.rows).map((row) => row.slice(0, size.columns));
  const unused = FILLING.filter((letter) => !usual.join('').includes(letter));
  let filled = 0;
  const nextLetter = (): string => unused[filled] ?? FILLING[filled % FILLING.length] ?? '';
  return Array.from({ length: size.rows }, (_, index) => {
    let row = usual[index] ?? '';
    for (; row.length < size.columns; filled++) row += nextLetter();
    return row;
  });
}

function sampleWords(rows: readonly string[], { qIsQu, minLength }: Game): string[] {
  const words = qIsQu ? [...WORDS, WITH_QU.word] : WORDS;
  const holdsTheWords = rows.length >= 4 && (rows[0]?.length ?? 0) >= 4;
  if (holdsTheWords && minLength <= 4) return words;
  // A path that winds along the rows is allowed in every game, so the report still has a valid word.
  const winding = rows.flatMap((row, index) => (index % 2 === 0 ? [...row] : [...row].reverse())).join('');
  return [...words, winding.replaceAll('Q', qIsQu ? 'QU' : 'Q').slice(0, Math.max(minLength, 3))];
}
