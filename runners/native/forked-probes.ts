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
  const most = Math.min(mostForks, Math.floor(mostOutputKiB / limits.outputKiB));
  const groups = groupsOf(pairs, most);
  if (groups.length === pairs.length) return run(pairs, limits);

  const mostPrinted = Math.ceil(limits.outputKiB * KiB);
  const together = groups.flatMap((group) => {
    const [first, ...later] = group.flatMap((place) => pairs[place] ?? []);
    if (!first?.probe) return first ?? [];
    const choices = later.flatMap(({ probe }) => probe?.choice ?? []);
    return { ...first, probe: { ...first.probe, forks: { choices, mostPrinted } } };
  });
  const outputs = await run(together, { ...limits, outputKiB: most * (limits.outputKiB + 1) });

  const attempts = new Map<number, Attempt>();
  for (const [index, group] of groups.entries()) {
    const forked = attemptsIn(outputs[index]?.printed ?? new Uint8Array(), mostPrinted);
    for (const [position, attempt] of forked.slice(0, group.length).entries())
      attempts.set(group[position] ?? -1, attempt);
  }
  // The program could not fork, or the forks used up their time. The rest are run one by one.
  const rest = [...pairs.entries()].filter(([place]) => !attempts.has(place));
  const alone =
    rest.length > 0
      ? await run(
          rest.map(([, pair]) => pair),
          limits,
        )
      : [];
  for (const [index, attempt] of alone.entries()) attempts.set(rest[index]?.[0] ?? -1, attempt);
  return [...pairs.keys()].flatMap((place) => attempts.get(place) ?? []);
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
