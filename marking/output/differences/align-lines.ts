import { diffArrays } from 'diff';
import type { ReportReader } from '../reader/report-reader.ts';
import { areSameBytes, type Line, Lines } from './lines.ts';
import { type LinePair, pairGap } from './pair-gap.ts';

/** How many rows, verdicts and totals on each side are compared at once. */
const windowSize = 300;

/** The work is counted in lines read for their meaning. This is ample for a megabyte of output. */
const mostWork = 400_000;

/** How many lines on each side come before the next two that are about the same thing. */
interface Gap {
  readonly expected: number;
  readonly printed: number;
}

/** A row, a verdict or a total, and how far ahead it is. Blank lines and remarks are too common to align by. */
interface Landmark {
  readonly subject: string;
  readonly distance: number;
  readonly isVerdict: boolean;
}

class Aligner {
  readonly #expected: Lines;
  readonly #printed: Lines;
  #workLeft = mostWork;

  constructor(report: Uint8Array, printed: Uint8Array, reader?: ReportReader) {
    this.#expected = new Lines(report, reader);
    this.#printed = new Lines(printed, reader);
  }

  *pairs(): Generator<LinePair> {
    while (this.#workLeft > 0) {
      const expected = this.#expected.peek();
      const printed = this.#printed.peek();
      if (!expected && !printed) return;
      if (expected && printed && this.#belongTogether(expected, printed)) {
        this.#expected.take(1);
        this.#printed.take(1);
        yield { expected, printed };
        continue;
      }
      const gap = this.#gapOfRemarks() ?? this.#gapByDiff();
      yield* pairGap(this.#expected.take(gap.expected), this.#printed.take(gap.printed));
    }
  }

  #belongTogether(expected: Line, printed: Line): boolean {
    if (areSameBytes(expected.bytes, printed.bytes)) return true;
    this.#workLeft--;
    return expected.meaning.subject === printed.meaning.subject;
  }

  /** Returns how many lines it read. */
  *#landmarksIn(lines: Lines): Generator<Landmark, number> {
    for (let distance = 0; ; distance++) {
      const line = lines.peek(distance);
      if (!line) return distance;
      const { statement, subject } = line.meaning;
      if (statement && statement.kind !== 'unclear')
        yield { subject, distance, isVerdict: statement.kind === 'verdict' };
      if (--this.#workLeft <= 0) return distance + 1;
    }
  }

  /** The usual gap needs no diff: the report's next landmark is printed, with no verdict before it. */
  #gapOfRemarks(): Gap | undefined {
    const [next] = this.#landmarksIn(this.#expected);
    if (!next) return undefined;
    for (const { subject, distance, isVerdict } of this.#landmarksIn(this.#printed)) {
      if (subject === next.subject) return { expected: next.distance, printed: distance };
      if (isVerdict) break;
    }
    return undefined;
  }

  #windowOf(lines: Lines): { landmarks: Landmark[]; lineCount: number } {
    const landmarks: Landmark[] = [];
    const found = this.#landmarksIn(lines);
    for (let step = found.next(); ; step = found.next()) {
      if (step.done) return { landmarks, lineCount: step.value };
      landmarks.push(step.value);
      if (landmarks.length === windowSize) return { landmarks, lineCount: step.value.distance + 1 };
    }
  }

  #gapByDiff(): Gap {
    const expected = this.#windowOf(this.#expected);
    const printed = this.#windowOf(this.#printed);
    const subjectsOf = (landmarks: readonly Landmark[]): string[] => landmarks.map(({ subject }) => subject);
    let missing = 0;
    let extra = 0;
    for (const { added, removed, count } of diffArrays(subjectsOf(expected.landmarks), subjectsOf(printed.landmarks))) {
      if (removed) missing += count;
      else if (added) extra += count;
      else break;
    }
    return {
      expected: expected.landmarks[missing]?.distance ?? expected.lineCount,
      printed: printed.landmarks[extra]?.distance ?? printed.lineCount,
    };
  }
}

/** The lines that differ, in order, aligned by what they are about. It reads only as far as the caller does. */
export function* differingLines(report: Uint8Array, printed: Uint8Array, reader?: ReportReader): Generator<LinePair> {
  if (areSameBytes(report, printed)) return;
  for (const pair of new Aligner(report, printed, reader).pairs()) {
    const isRight = pair.expected && pair.printed && areSameBytes(pair.expected.bytes, pair.printed.bytes);
    if (!isRight) yield pair;
  }
}
