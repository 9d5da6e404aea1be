import type { Client } from '../../client/index.ts';
import {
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
import { failure, info, type Notice } from '../../views/notice.ts';
import { someNames } from '../../views/some-names.ts';
import type { TaskTools } from '../jobs/task.ts';
import { inConsoleWords } from './console-words.ts';

type Source = Pick<Upload, 'path' | 'name'>;

/** Work on an upload. The upload is kept, with the form's `choices`, until the work is done. */
interface OnUpload<Options> {
  readonly upload: Source & { readonly id?: string };
  readonly choices?: Readonly<Record<string, string>>;
  readonly options: Options & { readonly run: string };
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
      const marks = await client.mark(upload.path, { ...options, ...reporting });
      await rememberAssignment((await client.storePlace()).keptFolder, options.run, options.cases);
      return marksSummary(marks);
    });
  },

  grade(input: OnUpload<GradeOptions>, tools: TaskTools) {
    return storing(input, tools, async (client, reporting) => {
      const rows = await client.grade(input.upload.path, { ...input.options, ...reporting });
      return [pairsSummary(rows)];
    });
  },

  regrade({ run }: { run: string }, tools: TaskTools) {
    return worded(tools, undefined, async (client, reporting) => {
      reporting.onNotice?.(pairsSummary(await client.regrade(run, reporting)));
    });
  },

  markAgain({ run, options }: { run: string; options: MarkAgainOptions }, tools: TaskTools) {
    return worded(tools, undefined, async (client, reporting) => {
      const marked = await client.markAgain(run, { ...options, ...reporting });
      if (!options.dryRun) await rememberAssignment((await client.storePlace()).keptFolder, run, options.cases);
      return marked;
    });
  },

  foldersWithCasesOf({ run, folders }: { run: string; folders: string[] }, tools: TaskTools) {
    return worded(tools, undefined, (client, reporting) => client.foldersWithCasesOf(run, folders, reporting));
  },

  delete({ run }: { run: string }, tools: TaskTools) {
    return worded(tools, undefined, (client, reporting) => client.delete(run, reporting));
  },
};

type Call<Result> = (client: Client, reporting: Reporting) => Promise<Result>;

/** What the call says or throws is put in the console's words, with the user's own name for the upload. */
async function worded<Result>(tools: TaskTools, upload: Source | undefined, call: Call<Result>): Promise<Result> {
  const reword = (message: string): string => inConsoleWords(upload ? inUsersNames(message, upload) : message);
  const onNotice = (notice: Notice): void => tools.reporting.onNotice?.({ ...notice, message: reword(notice.message) });
  try {
    return await call(await tools.client(), { ...tools.reporting, onNotice });
  } catch (cause) {
    throw new GraderError(cause instanceof GraderError ? cause.code : 'internal', reword(messageOf(cause)), { cause });
  }
}

/** `call` returns the summary. */
function storing(
  { upload, choices = {}, options }: OnUpload<object>,
  tools: TaskTools,
  call: Call<Notice[]>,
): Promise<void> {
  return worded(tools, upload, async (client, reporting) => {
    const uploads = uploadsIn((await client.storePlace()).keptFolder);
    if (upload.id !== undefined) await uploads.noteBegun(upload.id, { run: options.run, choices });
    for (const notice of await call(client, reporting)) reporting.onNotice?.(notice);
    if (upload.id !== undefined) await uploads.remove(upload.id);
  });
}

function marksSummary(students: readonly StudentMark[]): Notice[] {
  const marks = students.flatMap(({ mark }) => mark ?? []);
  const unmarked = students.filter(({ mark }) => mark === null).map(({ student }) => student);
  const notices: Notice[] = [];
  if (marks.length > 0) {
    const mean = figure(marks.reduce((sum, mark) => sum + mark, 0) / marks.length);
    const how = students.length === 1 ? `${students[0]?.student} gets ${mean}` : `The mean is ${mean} out of 100`;
    notices.push(info(`Marked ${plural(marks.length, 'student')}. ${how}.`));
  }
  if (unmarked.length > 0) {
    notices.push(failure(`No mark for ${someNames(unmarked)}. Each one's page says why.`));
  }
  return notices;
}

function pairsSummary(rows: readonly { readonly status: string }[]): Notice {
  const graded = rows.filter(({ status }) => status === 'graded').length;
  return info(`Graded ${figure(graded)} of the run's ${plural(rows.length, 'pair')}.`);
}
