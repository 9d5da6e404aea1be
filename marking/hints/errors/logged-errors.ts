// The errors in the log of gcc, clang, javac or our check of Python, which all write `file:line: error: ...`.
import type { SourcePlace } from '../../output/thrown.ts';

export interface LoggedError {
  readonly place: SourcePlace;
  readonly said: string;
  /** The other places that the log ties it to, the likeliest cause first. */
  readonly related: readonly SourcePlace[];
}

/** A log quotes the source, so a line can be of any length. Cutting each one bounds the work of every pattern. */
const LONGEST_LINE = 600;

export const logLines = (log: string): string[] => log.split(/[\r\n]/).map((line) => line.slice(0, LONGEST_LINE));

const diagnostic = /^(?:\.\/)?([^\s:][^:]*):(\d+)(?::\d+)?: (?:fatal )?(error|warning|note): (.*)/;
/** gcc lists the uses of a template before the error in it. clang has notes for them. */
const templateUse = /^(?:\.\/)?([^\s:][^:]*):(\d+)(?::\d+)?: +(?:recursively )?required (?:from|by) /;
const inclusion = /^(?:In file included| +) from (?:\.\/)?([^:]+):(\d+)(?::\d+)?[:,]$/;
/** What javac could not find, such as `symbol:   variable count`. */
const javaSymbol = /^ +symbol: +(?:(\w+) )?(.+)/;

interface Diagnostic {
  readonly place: SourcePlace;
  readonly isError: boolean;
  said: string;
  readonly templateUses: SourcePlace[];
  readonly notes: SourcePlace[];
  readonly inclusions: SourcePlace[];
}

const placeIn = ([, file = '', line]: RegExpExecArray): SourcePlace => ({ file, line: Number(line) });

export function loggedErrors(lines: readonly string[]): LoggedError[] {
  const found: Diagnostic[] = [];
  let templateUses: SourcePlace[] = [];
  let inclusions: SourcePlace[] = [];
  for (const line of lines) {
    const latest = found.at(-1);
    const use = templateUse.exec(line);
    if (use) templateUses.push(placeIn(use));
    const included = inclusion.exec(line);
    if (included) inclusions.push(placeIn(included));
    const symbol = javaSymbol.exec(line);
    if (symbol && latest?.said === 'cannot find symbol') {
      latest.said = `cannot find the ${symbol[1] ?? 'name'} '${symbol[2]}'`;
    }

    const match = diagnostic.exec(line);
    if (match === null) continue;
    const [, , , severity, said = ''] = match;
    const place = placeIn(match);
    if (severity === 'note') latest?.notes.push(place);
    else found.push({ place, isError: severity === 'error', said, templateUses, notes: [], inclusions });
    templateUses = [];
    inclusions = [];
  }
  return found.filter(({ isError }) => isError).map(asLoggedError);
}

function asLoggedError({ place, said, templateUses, notes, inclusions }: Diagnostic): LoggedError {
  return { place, said, related: [...templateUses, ...notes, ...inclusions] };
}
