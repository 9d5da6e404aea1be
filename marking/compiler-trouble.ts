// What gcc, clang, the assembler and the linker say when something other than a mistake in the source stops them.

export type Trouble =
  'disk-full' | 'quota' | 'disk-error' | 'processes' | 'open-files' | 'file-size' | 'memory' | 'crash' | 'killed';

/** The system's own words for an error, which a tool puts at the end of a line. */
const systemError = (words: string): RegExp => new RegExp(`: ['‘]?(?:${words})['’]?\\.?$`);

/** How gcc, its linker's wrapper and clang each report that a signal ended one of their steps. */
function endedBy(signals: string): RegExp {
  const reports = [
    `(?:${signals}) (?:signal terminated program \\S+|\\(program \\S+\\))`,
    `\\S+ terminated with signal \\d+ \\[(?:${signals})\\].*`,
    `unable to execute command: (?:${signals})(?:: \\d+| \\(core dumped\\))?`,
  ];
  return new RegExp(`^\\S+: (?:fatal |internal compiler )?error: (?:${reports.join('|')})$`);
}

/** One trouble can bring on another, so causes come before their effects. */
const signs: readonly (readonly [Trouble, RegExp])[] = [
  ['disk-full', systemError('No space left on device')],
  ['quota', systemError('Dis[ck] quota exceeded|Quota exceeded')],
  ['disk-error', systemError('Input/output error|I/O error|Read-only file system|Stale file handle')],
  ['processes', systemError('Resource temporarily unavailable')],
  ['open-files', systemError('Too many open files(?: in system)?')],
  ['file-size', systemError('File too large')],
  ['file-size', endedBy('File size limit exceeded')],
  ['memory', systemError('Cannot allocate memory|[Oo]ut of memory|memory exhausted')],
  ['memory', /^\S+: out of memory allocating \d+ bytes|^virtual memory exhausted/],
  ['memory', /^\S+: error while loading shared libraries: .*(?:failed to map|cannot map|cannot allocate)/],
  ['crash', endedBy('Segmentation fault|Aborted|Abort trap|Illegal instruction|Trace/breakpoint trap')],
  ['killed', endedBy('[A-Z][\\w /]+')],
  ['crash', /^\S+ internal compiler error: /],
];

/** A message about a line of the source, or that line itself. Either can hold any words, as `#error` does. */
const quotesSource = /^\s*\d* \||:\d+(?::\d+)?: (?:error|warning|note): /;

/** The compilers' own lines are short, and patterns are slow on a line of a megabyte. */
const longestSign = 1000;

export interface SignOfTrouble {
  readonly trouble: Trouble;
  /** The line of the log that shows it. */
  readonly line: string;
}

export function troubleIn(log: string): SignOfTrouble | undefined {
  const lines = log.split('\n').filter((line) => line.length <= longestSign && !quotesSource.test(line));
  for (const [trouble, sign] of signs) {
    const line = lines.find((each) => sign.test(each));
    if (line !== undefined) return { trouble, line };
  }
  return undefined;
}

/** Whether the log names a mistake in the source. */
export const namesMistake = (log: string): boolean =>
  /:\d+(?::\d+)?: (?:fatal )?error: |undefined (?:reference|symbol)/.test(log);
