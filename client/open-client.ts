import { GraderError } from '../engine/grader-error.ts';
import type { MarkedRun } from '../marking/marks/marked-run.ts';
import type { Store } from '../pipeline/stores.ts';
import { studentMarks } from '../views/marks/format-marks.ts';
import { checkOptions } from './check-options.ts';
import { rememberedIndexes } from './class/class-index/remembered-indexes.ts';
import { classMethods } from './class/class-methods.ts';
import type { Client } from './client.ts';
import { asGraderError, connect, type StoreLocation } from './connection.ts';
import { decisionMethods } from './decisions/decision-methods.ts';
import type { GateOptions } from './gates/conditions.ts';
import type { Operation } from './operation.ts';
import type { GradeOptions, MarkOptions, MarksOptions, ResultsOptions } from './options.ts';
import { download } from './pairs/download.ts';
import { formatRows } from './pairs/format-rows.ts';
import { grade, previewGrade } from './pairs/grade.ts';
import { pageMethods } from './pairs/page-methods.ts';
import { regrade } from './pairs/regrade.ts';
import { readRows } from './pairs/results.ts';
import { show, showFile } from './pairs/show.ts';
import { readSummary } from './pairs/summary.ts';
import { previewMethods } from './previews/preview-methods.ts';
import { queryMethods } from './query/query-methods.ts';
import { type Reporting, reporterFor, watcherFor } from './reporter.ts';
import { runListMethods } from './run-list/run-list-methods.ts';
import { countRuns, removeRun } from './runs.ts';

const stopped = (signal: AbortSignal): GraderError =>
  new GraderError('aborted', 'The operation was stopped.', { cause: signal.reason });

type GradeRequest = GradeOptions & GateOptions & { readonly dryRun?: boolean };

const hasGates = ({ failOn = [] }: GateOptions): boolean => [failOn].flat().length > 0;

// Marking is most of the code, so it is loaded only when it is used. So are the gates.

async function gradeAsAsked(operation: Operation, source: string, options: GradeRequest): Promise<unknown> {
  if (hasGates(options)) return (await import('./gates/gated-grade.ts')).gatedGrade(operation, source, options);
  return (options.dryRun ? previewGrade : grade)(operation, source, options);
}

async function markAsAsked(
  operation: Operation,
  students: string,
  options: MarkOptions & GateOptions,
): Promise<MarkedRun> {
  if (!hasGates(options ?? {})) return (await import('./marks/mark.ts')).mark(operation, students, options);
  return (await import('./gates/gated-mark.ts')).gatedMark(operation, students, options);
}

/** `opening` follows and stops only the opening itself, in which a stack is asked for its outputs. */
export async function openClient(location: StoreLocation = {}, opening: Reporting = {}): Promise<Client> {
  const connection = await connect(location, watcherFor(reporterFor(opening))).catch((error: unknown) => {
    throw opening.signal?.aborted ? stopped(opening.signal) : error;
  });
  let isClosed = false;

  function begin(reporting: Reporting): Operation {
    if (isClosed) throw new GraderError('usage', 'The client is closed.');
    checkOptions(reporting);
    reporting.signal?.throwIfAborted();
    const reporter = reporterFor(reporting);
    const open = (create: boolean): Promise<Store> => connection.open(create, watcherFor(reporter));
    return { connection: { ...connection, open }, reporter };
  }

  function failureOf(error: unknown, { signal }: Reporting): GraderError {
    return signal?.aborted ? stopped(signal) : asGraderError(error, connection.name);
  }

  async function perform<T>(reporting: Reporting, act: (operation: Operation) => Promise<T>): Promise<T> {
    try {
      return await act(begin(reporting));
    } catch (error) {
      throw failureOf(error, reporting);
    }
  }

  const markInDetail = (students: string, options: MarkOptions & GateOptions): Promise<MarkedRun> =>
    perform(options ?? {}, (operation) => markAsAsked(operation, students, options));
  const marksInDetail = (run: string, options: MarksOptions = {}): Promise<MarkedRun> =>
    perform(options, async (operation) => (await import('./marks/marks.ts')).marks(operation, run, options));

  const gradeOrPreview = (source: string, options: GradeRequest = {}): Promise<unknown> =>
    perform(options, (operation) => gradeAsAsked(operation, source, options));
  const rowsOrRuns = (run?: string, options: ResultsOptions = {}): Promise<unknown> =>
    perform<unknown>(options, (operation) =>
      run === undefined ? countRuns(operation) : readRows(operation, run, options),
    );
  const indexes = rememberedIndexes();

  return {
    grade: gradeOrPreview as Client['grade'],
    results: rowsOrRuns as Client['results'],
    summary: (run, options = {}) => perform(options, (operation) => readSummary(operation, run, options)),
    show: (run, path, options = {}) => perform(options, (operation) => show(operation, run, path)),
    showFile: (run, path, file, options = {}) => perform(options, (operation) => showFile(operation, run, path, file)),
    download: (run, folder, options = {}) => perform(options, (operation) => download(operation, run, folder)),
    regrade: (run, options = {}) => perform(options, (operation) => regrade(operation, run, options)),
    delete: (run, options = {}) => perform(options, (operation) => removeRun(operation, run, options)),
    mark: async (students, options) => studentMarks(await markInDetail(students, options)),
    markInDetail,
    marks: async (run, options) => studentMarks(await marksInDetail(run, options)),
    marksInDetail,
    links: (run, options) =>
      perform(options ?? {}, async (operation) => (await import('./links/links.ts')).links(operation, run, options)),
    diff: (a, b, options = {}) =>
      perform(options, async (operation) => (await import('./gates/diff.ts')).diff(operation, a, b)),
    doctor: (options = {}) =>
      perform(options, async (operation) => {
        const { tryStack } = await import('./doctor/try-stack.ts');
        return tryStack(operation, begin({ onNotice: options.onNotice }), options);
      }),
    ...queryMethods(perform),
    ...classMethods(perform, indexes),
    ...decisionMethods(perform, indexes),
    ...pageMethods(perform),
    ...runListMethods(perform),
    ...previewMethods(perform),
    async *formatRows(run, rows, options = {}) {
      try {
        yield* formatRows(begin(options), run, rows, options);
      } catch (error) {
        throw failureOf(error, options);
      }
    },
    async close() {
      isClosed = true;
      connection.close();
    },
  };
}
