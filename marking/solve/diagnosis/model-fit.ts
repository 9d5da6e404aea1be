// The strongest evidence of a mistake: its model misses and invents exactly the words that the program does.
import type { Exercise } from '../../cases/case.ts';
import type { Puzzle } from '../board/puzzle.ts';
import type { SolveMistake, SolveMistakeId } from '../mistakes/solve-mistake.ts';
import { listedWith, solveMistakes } from '../mistakes/solve-mistakes.ts';
import { type Evidence, missedIn } from '../slips/evidence.ts';

/** `unknown`: the model has too many paths to follow. `crashed`: a real program might do anything. */
type Prediction = 'unknown' | 'crashed' | { readonly missed: ReadonlySet<string>; readonly wrong: ReadonlySet<string> };

function predict(mistake: SolveMistake, { testCase, due }: Puzzle): Prediction {
  const { words, ending } = listedWith([mistake], testCase);
  if (ending !== 'finished') return ending === 'crashed' ? ending : 'unknown';
  const missed = new Set(due.keys());
  const wrong = new Set<string>();
  for (const word of words) {
    if (!missed.delete(word)) wrong.add(word);
  }
  return { missed, wrong };
}

export interface Fit {
  readonly id: SolveMistakeId;
  /** Absent where variants with different sentences fit. */
  readonly does: string | undefined;
  /** The cases in which the model goes wrong. */
  readonly shownBy: readonly Evidence[];
}

/** One of so many models would fit a word or two by chance. */
const LEAST_WRONG_WORDS = 3;
const PLAIN_FROM_ONE_WORD: readonly SolveMistakeId[] = ['lost-word', 'long-word', 'dead-end'];

const wrongWordsIn = (each: Evidence): string[] => [...missedIn(each), ...each.wrong].map(({ word }) => word);

/** `missesOnly` leaves out the words that the program invents, where another mistake accounts for them. */
export type FitModel = (cases: readonly Evidence[], missesOnly?: boolean) => Fit | undefined;

/** Make one for a set of cases. It runs each model on each case at most once. */
export function modelFitter(exercise: Exercise): FitModel {
  const models = solveMistakes(exercise).map((mistake) => ({ mistake, predictions: new Map<Puzzle, Prediction>() }));

  function shownBy(model: (typeof models)[number], cases: readonly Evidence[], missesOnly: boolean) {
    const shown: Evidence[] = [];
    let crashesAvoided = 0;
    let wordsForeseen = 0;
    for (const each of cases) {
      const prediction = model.predictions.get(each.puzzle) ?? predict(model.mistake, each.puzzle);
      model.predictions.set(each.puzzle, prediction);
      const isWrong = wrongWordsIn(each).length > 0;
      if (prediction === 'crashed') {
        if (isWrong || each.ending.kind === 'crash') shown.push(each);
        else if (each.found.length > 0) crashesAvoided++;
        continue;
      }
      if (!each.isWhole || prediction === 'unknown') continue;
      if (!agrees(each, prediction, missesOnly)) return undefined;
      wordsForeseen += each.found.length;
      if (isWrong) shown.push(each);
    }
    // A model that crashes on every case would fit any program.
    return shown.length > crashesAvoided && wordsForeseen > 0 ? shown : undefined;
  }

  return (cases, missesOnly = false) => {
    const wrong = cases.filter((each) => wrongWordsIn(each).length > 0);
    if (wrong.length === 0) return undefined;
    // Most models are ruled out by the first case that is wrong.
    const wrongFirst = [...wrong, ...cases.filter((each) => !wrong.includes(each))];
    const fits = models.flatMap((model) => {
      const shown = shownBy(model, wrongFirst, missesOnly);
      return shown ? { ...model.mistake, shownBy: shown } : [];
    });
    const [first] = fits;
    if (!first || fits.some(({ id }) => id !== first.id)) return undefined;
    const words = new Set(wrong.flatMap(wrongWordsIn));
    if (words.size < LEAST_WRONG_WORDS && !PLAIN_FROM_ONE_WORD.includes(first.id)) return undefined;
    const does = fits.every(({ does }) => does === first.does) ? first.does : undefined;
    return { id: first.id, does, shownBy: cases.filter((each) => first.shownBy.includes(each)) };
  };
}

function agrees(each: Evidence, { missed, wrong }: Exclude<Prediction, string>, missesOnly: boolean): boolean {
  if (each.found.some(({ word }) => missed.has(word)) || each.missed.some(({ word }) => !missed.has(word)))
    return false;
  if (missesOnly) return wrong.size === 0;
  const invented = new Set(each.wrong.map(({ word }) => word));
  return invented.size === wrong.size && [...invented].every((word) => wrong.has(word));
}
