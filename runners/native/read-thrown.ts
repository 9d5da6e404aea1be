// What Launcher.java, launch.py and report-frames.cpp say of a crash, for hints. No ending depends on it.
import type { Thrown } from '../../marking/output/thrown.ts';
import { nameIn, providedInUse } from '../../marking/provided-files.ts';
import type { RunnerSetup } from '../../marking/runner.ts';
import { commonClassAmong, type KnownExceptions } from '../crashes.ts';

const frameLine = /^boggle-grader: at (\d+) (.+)$/gm;
const messageLine = /^boggle-grader: message (.+)$/m;
/** The classes of the exception that began it, where others wrap that. */
const causeLine = /^boggle-grader: cause (.*)$/m;

/** The student's file that a frame's file stands for, or undefined if it is none of theirs. */
export type OwnFileOf = (file: string) => string | undefined;

export function unlessProvided(setup: RunnerSetup): OwnFileOf {
  const provided = new Set(providedInUse(setup).map(({ file }) => nameIn(file)));
  return (file) => (provided.has(file) ? undefined : file);
}

export const causeIn = (errors: string): string[] => causeLine.exec(errors)?.[1]?.split(' ') ?? [];

export function readThrown(
  errors: string,
  classes: readonly string[],
  known: KnownExceptions,
  ownFileOf: OwnFileOf,
): Thrown {
  const frames = [...errors.matchAll(frameLine)].flatMap(([, line, named = '']) => {
    const file = ownFileOf(named);
    return file === undefined ? [] : { file, line: Number(line) };
  });
  return { name: commonClassAmong(classes, known), message: messageLine.exec(errors)?.[1], frames };
}
