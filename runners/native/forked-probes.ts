// Hints run one program on one case hundreds of times, with a different choice each time. c/hints/probe.h forks for
// each choice, so that the program is started only once. The forks share that one run's limit on time.
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Pair } from '../../marking/runner.ts';
import { KiB } from '../sandbox.ts';
import { endingOf } from './supervisor-protocol.ts';

export type Run = (pairs: readonly Pair[], limits: Limits) => Promise<Attempt[]>;

const mostForks = 64;
const mostOutputKiB = 16 * KiB;

/** The places in `pairs` of runs that differ only in their choice. */
function groupsOf(pairs: readonly Pair[], most: number): number[][] {
  const groups: number[][] = [];
  for (const place of pairs.keys()) {
    const group = groups.at(-1) ?? [];
    if (group.length < most && differOnlyInChoice(pairs[group[0] ?? -1], pairs[place])) group.push(place);
    else groups.push([place]);
  }
  return groups;
}

function differOnlyInChoice(a: Pair | undefined, b: Pair | undefined): boolean {
  if (!a?.probe || !b?.probe) return false;
  return a.board === b.board && a.words === b.words && a.stdin === b.stdin && a.probe.mostSteps === b.probe.mostSteps;
}

/** Gives what `run` would, sooner. */
export async function runForkingProbes(run: Run, pairs: readonly Pair[], limits: Limits): Promise<Attempt[]> {
  const attempts = await runInForks(run, pairs, limits);
  if (attempts.size === 0) return run(pairs, limits);

  // These had no group, or the forks used up their time.
  const places = [...pairs.keys()].filter((place) => !attempts.has(place));
  const rest = places.flatMap((place) => pairs[place] ?? []);
  if (rest.length > 0) record(attempts, places, await run(rest, limits));
  return [...pairs.keys()].flatMap((place) => attempts.get(place) ?? []);
}

/** By their places in `pairs`. There are none if the program could not fork. */
async function runInForks(run: Run, pairs: readonly Pair[], limits: Limits): Promise<Map<number, Attempt>> {
  const attempts = new Map<number, Attempt>();
  const most = Math.min(mostForks, Math.floor(mostOutputKiB / limits.outputKiB));
  // A program with one choice does not fork.
  const groups = groupsOf(pairs, most).filter((group) => group.length > 1);
  if (groups.length === 0) return attempts;

  const mostPrinted = Math.ceil(limits.outputKiB * KiB);
  const together = groups.flatMap((group) => {
    const [first, ...later] = group.flatMap((place) => pairs[place] ?? []);
    if (!first?.probe) return [];
    const choices = later.flatMap(({ probe }) => probe?.choice ?? []);
    return { ...first, probe: { ...first.probe, forks: { choices, mostPrinted } } };
  });
  const outputs = await run(together, { ...limits, outputKiB: most * (limits.outputKiB + 1) });
  for (const [index, group] of groups.entries()) {
    record(attempts, group, attemptsIn(outputs[index]?.printed ?? new Uint8Array(), mostPrinted));
  }
  return attempts;
}

function record(attempts: Map<number, Attempt>, places: readonly number[], found: readonly Attempt[]): void {
  for (const [index, place] of places.entries()) {
    const attempt = found[index];
    if (attempt) attempts.set(place, attempt);
  }
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a heading starts with a byte that no report holds.
const heading = /^\x02probe (\d+) (\d+)\n/;
const longestHeading = 64;

function attemptsIn(output: Uint8Array, mostPrinted: number): Attempt[] {
  const attempts: Attempt[] = [];
  let rest = output;
  for (;;) {
    const found = heading.exec(Buffer.from(rest.subarray(0, longestHeading)).toString('latin1'));
    if (!found) return attempts;
    const size = Number(found[2]);
    const printed = rest.subarray(found[0].length, found[0].length + size);
    if (printed.length < size) return attempts;
    rest = rest.subarray(found[0].length + size);

    // As `waitpid` gives it: the signal, or else the exit code in the next byte.
    const status = Number(found[1]);
    const signal = status & 0x7f;
    const ending = signal === 0 ? endingOf('exited', status >> 8) : endingOf('crash', signal);
    attempts.push({
      printed: printed.subarray(0, mostPrinted),
      ending: size > mostPrinted ? { kind: 'output-limit' } : ending,
    });
  }
}
