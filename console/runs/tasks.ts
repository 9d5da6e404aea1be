import {
  type Client,
  type GradeOptions,
  GraderError,
  type MarkAgainOptions,
  type MarkOptions,
  type Reporting,
  type StudentMark,
} from '../../client/index.ts';
import { rememberAssignment } from '../../client/kept/assignment-notes.ts';
import { inUsersNames, type Upload, uploadsIn } from '../../client/kept/uploads.ts';
import { messageOf } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { figure } from '../../views/html/figures.ts';
import { info, type Notice } from '../../views/notice.ts';
import type { TaskTools } from '../jobs/task.ts';

type Source = Pick<Upload, 'path' | 'name'>;

/** Work on an upload. The upload is kept, with the form's `choices`, until the work is done. */
interface OnUpload<Options> {
  readonly upload: Source & { readonly id?: string };
  readonly choices?: Readonly<Record<string, string>>;
  readonly options: Options & { readonly run: string };
}

interface MarkAgainOrder {
  readonly run: string;
  readonly options: MarkAgainOptions;
  /** That of the assignment's files when the job was started. */
  readonly fingerprint: string;
  /** Why the assignment does not seem to be the run's own. */
  readonly doubts: readonly string[];
}

export const runTasks = {
  async kindOfWork({ path }: Source) {
    return (await import('../../client/previews/kind-of-work.ts')).kindOfWork(path);
  },

  previewDownload({ upload, options }: OnUpload<MarkOptions>, tools: TaskTools) {
    return worded(tools, upload, (client, reporting) =>
      client.previewDownload(upload.path, { ...options, ...reporting }),
    );
  },

  previewPairs({ upload, options }: OnUpload<GradeOptions>, tools: TaskTools) {
    return worded(tools, upload, (client, reporting) => client.previewPairs(upload.path, { ...options, ...reporting }));
  },

  mark(input: OnUpload<MarkOptions>, tools: TaskTools) {
    const { upload, options } = input;
    return storing(input, tools, async (client, reporting) => {
      function onNotice(notice: Notice): void {
        // Nobody expects one student's file to hold the rest of the class.
        if (options.student === undefined || notice.code !== 'kept-students') reporting.onNotice?.(notice);
      }
      const students = await client.mark(upload.path, { ...options, ...reporting, onNotice });
      await rememberAssignment((await client.storePlace()).keptFolder, options.run, options.cases);
      return { staleOverrides: staleOverridesOf(students) };
    });
  },

  grade(input: OnUpload<GradeOptions>, tools: TaskTools) {
    return storing(input, tools, async (client, reporting) => {
      const rows = await client.grade(input.upload.path, { ...input.options, ...reporting });
      reporting.onNotice?.(pairsSummary(rows));
    });
  },

  async regrade({ run }: { run: string }, { client, reporting }: TaskTools) {
    const rows = await (await client()).regrade(run, reporting);
    reporting.onNotice?.(pairsSummary(rows));
  },

  async markAgain({ run, options }: MarkAgainOrder, tools: TaskTools) {
    const client = await tools.client();
    const marked = await client.markAgain(run, { ...options, ...tools.reporting });
    if (!options.dryRun) await rememberAssignment((await client.storePlace()).keptFolder, run, options.cases);
    return marked;
  },

  async foldersWithCasesOf({ run, folders }: { run: string; folders: string[] }, { client, reporting }: TaskTools) {
    return (await client()).foldersWithCasesOf(run, folders, reporting);
  },

  async compareCases({ run, cases }: { run: string; cases: string }, { client, reporting }: TaskTools) {
    return (await client()).compareCases(run, cases, reporting);
  },

  async compareOverrides({ run, cases }: { run: string; cases: string }, { client, reporting }: TaskTools) {
    return (await client()).compareOverrides(run, cases, reporting);
  },

  async delete({ run }: { run: string }, tools: TaskTools) {
    const { reporting } = tools;
    const client = await tools.client();
    try {
      await client.delete(run, reporting);
    } catch (error) {
      // Its first job may have been cancelled before it stored anything.
      if (!(error instanceof GraderError && error.code === 'not-found')) throw error;
      reporting.onNotice?.(info(`Nothing of the run ${run} is stored.`));
    }
  },
};

type Call<Result> = (client: Client, reporting: Reporting) => Promise<Result>;

/** What the call says or throws has the user's own name for the upload. */
async function worded<Result>(tools: TaskTools, upload: Source, call: Call<Result>): Promise<Result> {
  const reword = (message: string): string => inUsersNames(message, upload);
  const onNotice = (notice: Notice): void => tools.reporting.onNotice?.({ ...notice, message: reword(notice.message) });
  try {
    return await call(await tools.client(), { ...tools.reporting, onNotice });
  } catch (cause) {
    throw new GraderError(cause instanceof GraderError ? cause.code : 'internal', reword(messageOf(cause)), { cause });
  }
}

function storing<Result>(
  { upload, choices = {}, options }: OnUpload<object>,
  tools: TaskTools,
  call: Call<Result>,
): Promise<Result> {
  return worded(tools, upload, async (client, reporting) => {
    const uploads = uploadsIn((await client.storePlace()).keptFolder);
    if (upload.id !== undefined) await uploads.noteBegun(upload.id, { run: options.run, choices });
    const result = await call(client, reporting);
    if (upload.id !== undefined) await uploads.remove(upload.id);
    return result;
  });
}

function staleOverridesOf(students: readonly StudentMark[]): { student: string; message: string }[] {
  return students.flatMap(({ student, review }) =>
    review.filter(({ reason }) => reason === 'stale-override').map(({ message }) => ({ student, message })),
  );
}

function pairsSummary(rows: readonly { readonly status: string }[]): Notice {
  const graded = rows.filter(({ status }) => status === 'graded').length;
  return info(`Graded ${figure(graded)} of the run's ${plural(rows.length, 'pair')}.`);
}
