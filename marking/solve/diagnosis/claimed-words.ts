// Mistakes that can be read from why the words that a program lists are wrong.
import type { Diagnosis, DiagnosisId } from '../../diagnosis/diagnosis.ts';
import { type Moves, movesOn, pathOf, stepsOf, withStaying } from '../board/paths.ts';
import type { Flaw, Puzzle } from '../board/puzzle.ts';
import type { WrongClaim } from '../output/answer.ts';
import { ignoresTheList, reusesIn } from '../skills/search-skills.ts';
import { type Evidence, missedIn } from '../slips/evidence.ts';
import { named } from './examples.ts';

/** The cases that have such claims, with nothing else wrong left in them. */
function withOnly(cases: readonly Evidence[], claimsIn: (each: Evidence) => readonly WrongClaim[]): Evidence[] {
  return cases.map((each) => ({ ...each, wrong: claimsIn(each) })).filter(({ wrong }) => wrong.length > 0);
}

const flawed = (cases: readonly Evidence[], ...flaws: Flaw[]): Evidence[] =>
  withOnly(cases, ({ wrong }) => wrong.filter(({ flaw }) => flaws.includes(flaw)));

/** Fewer could be wrong in one way by chance. */
const LEAST_WORDS = 3;

const isEnough = (cases: readonly Evidence[]): boolean =>
  new Set(cases.flatMap(({ wrong }) => wrong.map(({ word }) => word))).size >= LEAST_WORDS;

function areAllTraced(cases: readonly Evidence[], movesOf: (puzzle: Puzzle) => Moves, reuses: boolean): boolean {
  return cases.every(({ puzzle, wrong }) => {
    const moves = reuses ? withStaying(movesOf(puzzle)) : movesOf(puzzle);
    return wrong.every(({ word }) => pathOf(word, moves, reuses || puzzle.game.reuseCells));
  });
}

/** The board as one long row, in which the cell after a row's last is the next row's first. */
function inFlatArray({ moves: { tiles }, columns, game }: Puzzle): Moves {
  const offsets = stepsOf(game).map(([down, right]) => down * columns + right);
  const next = tiles.map((_, cell) => offsets.map((offset) => cell + offset).filter((other) => other in tiles));
  return { tiles, next };
}

const wrongMoves: readonly [DiagnosisId, (puzzle: Puzzle) => Moves][] = [
  ['takes-diagonals', ({ board, game }) => movesOn(board, stepsOf({ diagonals: true }), game.wrap)],
  ['wraps-around', ({ board, game }) => movesOn(board, stepsOf(game), true)],
  ['wraps-around', inFlatArray],
];

const UNTRACEABLE = 'lists words that cannot be traced';

function diagnosePaths(cases: readonly Evidence[]): Diagnosis[] {
  const untraceable = flawed(cases, 'gap', 'off-board');
  const reusing = withOnly(cases, reusesIn(cases));
  const reuses = reusing.length > 0;
  const ofReuse = named(isEnough(reusing) ? 'reuses-cells' : 'unexplained', 'lets a word use a cell twice', reusing);
  if (untraceable.length === 0) return ofReuse;
  if (!isEnough(untraceable)) return named('unexplained', UNTRACEABLE, untraceable);

  const [id] = wrongMoves.find(([, movesOf]) => areAllTraced(untraceable, movesOf, reuses)) ?? [];
  if (id) return [...named(id, undefined, untraceable), ...ofReuse];
  // A program that misreads the board also misses words.
  const isLoose = flawed(cases, 'off-board').length === 0 && cases.every((each) => missedIn(each).length === 0);
  if (isLoose) return [...named('loose-adjacency', undefined, untraceable), ...ofReuse];
  return named('unexplained', UNTRACEABLE, untraceable);
}

export function diagnoseClaims(cases: readonly Evidence[]): Diagnosis[] {
  const nonWords = flawed(cases, 'not-in-dictionary');
  const ignoresDictionary = isEnough(nonWords) && areAllTraced(nonWords, ({ moves }) => moves, true);
  return [
    ...diagnosePaths(cases),
    ...named(
      ignoresDictionary ? 'ignores-dictionary' : 'unexplained',
      'lists words that are not in the dictionary',
      nonWords,
    ),
    ...named('min-length', 'lists words that are too short', flawed(cases, 'too-short')),
    ...named('repeats-words', 'lists a word more than once', flawed(cases, 'repeated')),
    ...named(
      ignoresTheList(cases) ? 'repeats-words' : 'unexplained',
      'lists valid words of the list as missed',
      flawed(cases, 'listed'),
    ),
  ];
}
