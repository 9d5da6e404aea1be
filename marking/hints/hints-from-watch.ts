// Which of the things that a watched program did are worth a hint, and of what kind.
import type { Course } from '../../assignment/course.ts';
import { hasRightAnswer } from '../output/compare-output.ts';
import { kindOfCrash } from '../output/ending.ts';
import type { Hint, HintKind } from './hint.ts';
import type { Sighting } from './inspector.ts';
import type { Watch, WatchedTrial } from './watch.ts';
import { inputFilesOf } from './where-input-is.ts';

export function hintsFromWatch({ trials, unset }: Watch, course: Course, crashes: readonly string[]): Hint[] {
  // What a program also does on a case that it passes is not why it fails another.
  const harmless = trials.filter(({ outcome }) => outcome === 'match').flatMap(({ sightings }) => sightings);
  const isHarmless = ({ what, line }: Sighting): boolean =>
    harmless.some((each) => each.what === what && each.line === line);

  /** As in `while (getchar() != '\n');`, which never ends where nothing is typed. */
  function waitsForTyping({ sightings }: WatchedTrial): boolean {
    const linesOf = (wanted: Sighting['what']) =>
      sightings.filter(({ what }) => what === wanted).map(({ line }) => line);
    return course.program.input !== 'stdin' && linesOf('endless').some((line) => linesOf('stdin').includes(line));
  }

  function kindOf(sighting: Sighting, trial: WatchedTrial): HintKind | undefined {
    const { outcome } = trial;
    const isRight = hasRightAnswer(trial);
    const hang = outcome === 'timeout' || outcome === 'output-limit' ? 'hang' : undefined;
    switch (sighting.what) {
      case 'bad-access':
        return outcome === 'crash' || !(isRight || isHarmless(sighting)) ? 'crash' : 'warning';
      case 'died':
        return outcome === 'crash' ? 'crash' : undefined;
      case 'too-deep':
        // A watched call takes more room, so one that is deep but ends may be stopped too.
        return outcome === 'crash' ? 'crash' : hang;
      case 'endless':
        return waitsForTyping(trial) ? undefined : hang;
      case 'unopened':
        return isRight || areAllInputs(trial.opened, course) ? undefined : 'missing-file';
      case 'stdin':
        if (isRight || course.program.input === 'stdin') return undefined;
        // A pause before the window closes does no harm.
        return areAllInputs(trial.read, course) && !waitsForTyping(trial) ? undefined : 'reads-stdin';
      default:
        return 'warning';
    }
  }

  const [cause] = crashes.map(kindOfCrash);
  const hints = trials.flatMap((trial) =>
    trial.sightings.flatMap((sighting) => {
      const kind = kindOf(sighting, trial);
      if (!kind) return [];
      const hint = hintOf(kind, sighting);
      return sighting.what === 'died' && cause
        ? { ...hint, message: hint.message.replace(/\.$/, `: ${cause}.`) }
        : hint;
    }),
  );
  // Where nothing can be read, whatever was to be read into stays unset. That is not the fault.
  if (hints.some(({ kind }) => kind === 'missing-file' || kind === 'reads-stdin')) return hints;
  return [...hints, ...unset.map((sighting) => hintOf('unset-variable', sighting))];
}

const hintOf = (kind: HintKind, { line, message, summary, variableAt }: Sighting): Hint => {
  const overrunsArray = kind === 'crash' && variableAt !== undefined;
  return overrunsArray ? { kind, line, message, summary, overrunsArray } : { kind, line, message, summary };
};

const areAllInputs = (names: readonly string[], course: Course): boolean =>
  inputFilesOf(course).every((file) => names.some((name) => name.endsWith(file)));
