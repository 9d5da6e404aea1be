import type { SubmissionId } from './row.ts';

export const prefixes = {
  submissions: 'submissions/',
  results: 'results/',
  /** Lists of keys to look at again. */
  requests: 'requests/',
  /** How far each upload of a zip has been unpacked. */
  unpacked: 'unpacked/',
  marking: 'marking/',
  /** How each run that has ended came out. */
  summaries: 'summaries/',
  /** An empty note for each run that has changed since it was last summed up. */
  unsummarised: 'unsummarised/',
  /** What a class is marked from in the cloud: its cases, its students' work and its appeals. */
  inbox: 'inbox/',
  /** The marks and the feedback pages of a class that was marked from its inbox. */
  handback: 'handback/',
  /** The page from which each student hands in. */
  links: 'links/',
  /** An empty note for each run whose inbox has changed since it was last read. */
  unread: 'unread/',
  /** An empty note for each student who waits to be marked. */
  unmarked: 'unmarked/',
} as const;

/** A change below one of these is work for the pipeline. */
export const watchedPrefixes = [prefixes.submissions, prefixes.requests] as const;

/** On AWS, a new object below one of these is work for the bulk Lambda. A removal is not. */
export const bulkPrefixes = [prefixes.unsummarised, prefixes.summaries] as const;

/** Where a stack marks classes: the queue that hears of each prefix, and whether it hears of removals too. */
export const markingEvents = [
  { prefix: prefixes.inbox, queue: 'grade', removals: true },
  { prefix: prefixes.unread, queue: 'bulk', removals: false },
  { prefix: prefixes.unmarked, queue: 'mark', removals: false },
] as const;

export const submissionFiles = ['board.txt', 'words.txt', 'output.txt', 'ending.json'] as const;
export type SubmissionFile = (typeof submissionFiles)[number];

/** These lie in a run's top folder, and serve all its submissions. */
export const runFiles = ['dictionary.txt', 'assignment.yaml'] as const;
export type RunFile = (typeof runFiles)[number];

export type InputFile = SubmissionFile | RunFile;
export const inputFiles: readonly InputFile[] = [...submissionFiles, ...runFiles];

export const resultFiles = ['report.txt', 'result.json'] as const;
export type ResultFile = (typeof resultFiles)[number];

/** The run whose rows name the files that lie outside any run. */
export const NO_RUN = '.';

export const runFolder = (prefix: keyof typeof prefixes, run: string): string => `${prefixes[prefix]}${run}/`;

export const below = (path: string, file: string): string => (path === '.' ? file : `${path}/${file}`);

export function inputKey({ run, path }: SubmissionId, file: InputFile): string {
  return runFolder('submissions', run) + (isSubmissionFile(file) ? below(path, file) : file);
}

export const resultKey = ({ run, path }: SubmissionId, file: ResultFile): string =>
  runFolder('results', run) + below(path, file);

export const runFileKey = (run: string, file: RunFile): string => inputKey({ run, path: '.' }, file);

export const dictionaryKey = (run: string): string => runFileKey(run, 'dictionary.txt');

export const assignmentKey = (run: string): string => runFileKey(run, 'assignment.yaml');

export function isRunFileKey(key: string): boolean {
  const [, run = ''] = key.split('/', 2);
  return runFiles.some((file) => key === runFileKey(run, file));
}

export const zipKey = (run: string): string => `${prefixes.submissions}${run}.zip`;

export const manifestKey = (run: string): string => `${runFolder('submissions', run)}manifest.json`;

/** Never an object. In a queue it asks for the folders below a board to be looked at. */
export const sharingKey = ({ run, path }: SubmissionId): string => `sharing/${run}/${path}`;

export const summaryKey = (run: string): string => `${prefixes.summaries}${run}.json`;

export const unsummarisedKey = (run: string): string => `${prefixes.unsummarised}${run}`;

export const unreadKey = (run: string): string => `${prefixes.unread}${run}`;

export const unmarkedKey = (run: string, folder: string): string => runFolder('unmarked', run) + folder;

/** The places in a run's inbox. Those that end in `/` are folders. */
export const inboxPlaces = {
  cases: 'cases.zip',
  overrides: 'overrides.csv',
  downloads: 'downloads/',
  students: 'students/',
  decisions: 'decisions/',
} as const;

export const inboxKey = (run: string, place: keyof typeof inboxPlaces): string =>
  runFolder('inbox', run) + inboxPlaces[place];

/** Below a student's folder in the inbox, each folder whose name starts so is an attempt of its own. */
export const ATTEMPT_FOLDER = 'attempt-';

/** What is wrong with a run's inbox, for people. */
export const problemsKey = (run: string): string => `${runFolder('handback', run)}problems.txt`;

/** What was last read from a run's inbox. */
export const inboxReadingKey = (run: string): string => `${runFolder('marking', run)}inbox.json`;

/** Why a client refused to upload a zip. Its text becomes a `rejected` row. */
export const refusalKey = (run: string): string => `${runFolder('submissions', run)}refused-upload.txt`;

export const isSubmissionFile = (name: string): name is SubmissionFile => submissionFiles.some((file) => file === name);

/** Whether a name can be a run's, or one segment of a path. */
export const isSegment = (name: string): boolean => !/^\.{0,2}$|[/\0]/.test(name);

// A row about one file, rather than a submission, has the file's path relative to its run. No submission's path
// starts with `./` or `../`, so the two kinds cannot collide.

export const zipRowId = (run: string): SubmissionId => ({ run, path: `../${run}.zip` });

export function strayRowId(key: string): SubmissionId {
  const name = key.slice(prefixes.submissions.length);
  const [run = '', ...rest] = name.split('/');
  const isInARun = rest.length > 0 && isSegment(run);
  return isInARun ? { run, path: `./${rest.join('/')}` } : { run: NO_RUN, path: `./${name}` };
}

export const isAboutAFile = ({ path }: SubmissionId): boolean => /^\.\.?\//.test(path);

/** A key whose event would refresh this row. */
export function keyOfRow(id: SubmissionId): string {
  if (!isAboutAFile(id)) return inputKey(id, 'board.txt');
  if (id.path.startsWith('../')) return zipKey(id.run);
  const folder = id.run === NO_RUN ? prefixes.submissions : runFolder('submissions', id.run);
  return folder + id.path.slice('./'.length);
}
