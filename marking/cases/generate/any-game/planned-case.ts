import type { BoardSize } from '../../../../assignment/course.ts';
import { shuffle } from '../../../../engine/index.ts';
import { cleanBoardText } from '../../../../engine/read/read-board.ts';
import { acceptedBy } from '../../../mistakes/model/model-program.ts';
import { cellsIn, LONGEST_WORD } from '../../board-sizes.ts';
import { type Case, caseOf } from '../../case.ts';
import { range } from '../../exam-board.ts';
import { asFile } from '../make-case.ts';
import { mixLetterCase } from '../mix-letter-case.ts';
import { isOffensive } from '../offensive.ts';
import { pick } from '../pick.ts';
import type { CasePlan } from './case-plan.ts';
import { DraftBoard } from './draft-board.ts';
import { validWord, type WordPlan } from './word-plan.ts';
import { type Materials, writeWord } from './write-word.ts';

interface Draft {
  readonly letters: string;
  readonly columns: number;
  readonly words: readonly string[];
}

const STRAY_TRIES = 10;
const WORDS_BEFORE_COPIES = 2;

/** Undefined if none of the plan's own words could be written. */
function draftOf(plan: CasePlan, size: BoardSize, materials: Materials): Draft | undefined {
  const { scope, random } = materials;
  const board = new DraftBoard(size, scope.game.board.repeatedLetters, random);
  const mayRepeatLetters = scope.game.board.repeatedLetters && plan.repeatedLetters !== 'none';
  const words: string[] = [];
  const wordPlans = plan.keepsOrder ? plan.words(size) : shuffle(plan.words(size), random);
  const wantsCopies = plan.repeatedLetters === 'many';
  // On a small board, two words leave no room for copies.
  if (wantsCopies && cellsIn(size) < 3 * scope.game.minLength + 3 && random() < 0.5) board.fill('few-letters');
  function write(wordPlan: WordPlan): boolean {
    const word = writeWord(wordPlan, board, { earlier: words, mayRepeatLetters }, materials);
    if (word !== undefined) words.push(word);
    if (wantsCopies && words.length === WORDS_BEFORE_COPIES) board.fill('copies');
    return word !== undefined;
  }
  for (const wordPlan of wordPlans) {
    // A plain valid word goes in second, while there is room for it.
    if (write(wordPlan) && words.length === 1 && !plan.isBare) write(validWord);
  }
  if (words.length === 0 && (wordPlans.length > 0 || !plan.strays)) return undefined;
  return { letters: board.fill('new-letters'), columns: size.columns, words };
}

/** Real words that are invalid on this board, from the course's dictionary if it has any of the length. */
function strayWords(lengths: readonly number[], draft: Draft, materials: Materials): string[] {
  const { scope, vocabulary, english, random } = materials;
  const isInvalid = (word: string): boolean => !acceptedBy(scope.right, { ...draft, words: [word] })[0];
  const strays = new Set<string>();
  for (const length of lengths) {
    for (let tried = 0; tried < 2 * STRAY_TRIES; tried++) {
      const word = (tried < STRAY_TRIES ? vocabulary : english).randomWord(length, random);
      if (word === undefined || strays.has(word) || draft.words.includes(word)) continue;
      if (isOffensive(word) || !isInvalid(word)) continue;
      strays.add(word);
      break;
    }
  }
  return [...strays];
}

/** A handout that lets a word come back to a cell may or may not let it stay in one. */
function withoutOpenVerdicts(draft: Draft, { scope: { game, right } }: Materials): string[] {
  if (!game.reuseCells) return [...draft.words];
  const valid = acceptedBy(right, draft);
  const validIfStaying = acceptedBy({ ...right, mayReuse: () => true }, draft);
  return draft.words.filter((_, index) => valid[index] === validIfStaying[index]);
}

/** The words, and then random ones of them again. It ends on a valid word, which a program that stops early loses. */
function drawnOut(plan: CasePlan, words: readonly string[], valid: readonly boolean[], materials: Materials): string[] {
  const { scope, random } = materials;
  const firstValid = valid.indexOf(true);
  const list =
    plan.repeatsAValidWord && firstValid >= 0 ? [...words, ...words.slice(firstValid, firstValid + 1)] : [...words];
  if (plan.listLength === undefined) return list;
  const mayComeAgain = words.filter((_, index) => !(valid[index] && scope.right.scoresOnce));
  const last = firstValid < 0 ? [] : list.splice(firstValid, 1);
  while (list.length + last.length < plan.listLength && mayComeAgain.length > 0)
    list.push(pick(mayComeAgain, random) ?? '');
  return [...shuffle(list, random), ...last];
}

const rowsOf = (letters: string, { rows, columns }: BoardSize): string[] =>
  range(0, rows - 1).map((row) => letters.slice(row * columns, (row + 1) * columns));

/** Undefined if these random choices will not do. */
export function plannedCase(plan: CasePlan, size: BoardSize, materials: Materials): Case | undefined {
  const { exercise, scope, random } = materials;
  const draft = draftOf(plan, size, materials);
  // QU in a row would look like one tile.
  if (!draft || rowsOf(draft.letters, size).some((row) => row.includes('QU') || isOffensive(row))) return undefined;

  const strayLengths = plan.strays ?? (plan.isBare ? [] : [Math.min(scope.game.minLength + 3, LONGEST_WORD)]);
  const all = shuffle([...draft.words, ...strayWords(strayLengths, draft, materials)], random);
  const fair = withoutOpenVerdicts({ ...draft, words: all }, materials);
  if (fair.length === 0) return undefined;

  const valid = acceptedBy(scope.right, { ...draft, words: fair });
  const inUpperCase = { board: draft.letters, words: fair };
  const casing = { lowerCase: plan.lowerCase, letters: draft.letters };
  const { board, words } = plan.lowerCase ? mixLetterCase(casing, inUpperCase, valid, random) : inUpperCase;
  const spacedRows = rowsOf(board, size).map((row) => [...row].join(' '));
  const files = {
    name: plan.name,
    board: cleanBoardText(asFile([`${size.rows} ${size.columns}`, ...spacedRows])),
    words: asFile(drawnOut(plan, words, valid, materials)),
  };
  return caseOf(files, exercise);
}
