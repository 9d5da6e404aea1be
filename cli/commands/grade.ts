import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { type OpenedFiles, openFiles, RefusedZip, titleOf } from '../../client/disk/open-files.ts';
import { type PlanOptions, planGrading } from '../../client/pairs/grade-plan.ts';
import { clearRefusal, isRefusal, noteRefusal } from '../../client/pairs/refused-upload.ts';
import { pathsOf, submit } from '../../client/pairs/submit.ts';
import { upload } from '../../client/pairs/upload.ts';
import { uploadNotes } from '../../client/pairs/upload-notes.ts';
import { timeoutOption } from '../../client/pairs/wait-for-rows.ts';
import { visible } from '../../engine/wording.ts';
import type { Plan } from '../../pipeline/upload/plan-upload.ts';
import type { Store } from '../../stores/store.ts';
import { printRows, type RowOutput, rowFormats } from '../../views/rows/format-rows.ts';
import { formatOption, outOption } from '../options.ts';
import { print, warn } from '../print.ts';
import { addStoreOptions, runName, type StoreOptions, withStore } from '../store-options.ts';

interface Options extends StoreOptions, RowOutput, PlanOptions {
  readonly run?: string;
  readonly dryRun?: boolean;
  readonly wait: boolean;
  readonly timeout: number;
}

export function register(program: Command): void {
  const command = program
    .command('grade')
    .summary('upload a folder or zip of pairs, and print the results')
    .description(
      'Uploads every board.txt and words.txt that is new or changed, waits, and prints the table of the run.',
    )
    .argument('<source>', 'a folder or a zip')
    .option('--run <name>', "the run's name (default: the folder's or zip's)")
    .option('--dictionary [file]', 'grade the run by dictionary rules (default: the built-in word list)')
    .option('--q-is-qu', 'upload each board with a bare Q spelt as the Qu tile')
    .option('--dry-run', 'list what would be uploaded, and change nothing')
    .option('--no-wait', 'return as soon as the files are stored')
    .addOption(timeoutOption())
    .addOption(formatOption(rowFormats))
    .addOption(outOption());
  addStoreOptions(command).action(async (source: string, options: Options) => {
    // V8 would let the heap grow to four times what is in use, which for 100,000 pairs is half a gigabyte.
    setFlagsFromString('--heap-growing-percent=50');
    const run = runName(options.run ?? titleOf(source));
    const use = (act: (store: Store) => Promise<unknown>): Promise<unknown> =>
      withStore(options, act, { create: !options.dryRun, finish: false });
    let files: OpenedFiles | undefined;
    try {
      files = await openFiles(source);
      const plan = await planGrading(source, run, files, options);
      for (const problem of plan.problems) warn(`error: ${problem}`);
      if (plan.problems.length > 0) process.exitCode = 1;
      await use((store) => (options.dryRun ? preview : grade)(store, run, plan, options));
    } catch (error) {
      if (!(error instanceof RefusedZip) || options.dryRun) throw error;
      warn(`error: ${error.message}`);
      process.exitCode = 1;
      await use((store) => noteRefusal(store, run, error.message));
    } finally {
      files?.close();
    }
  });
}

async function preview(store: Store, run: string, { uploads }: Plan, options: Options): Promise<void> {
  const uploaded = await upload(store, run, uploads, true);
  await print(
    uploaded.sent.toSorted().map((key) => `${visible(key)}\n`),
    options.out,
  );
  for (const note of uploadNotes('Would upload', run, uploads, uploaded)) warn(note);
}

async function grade(store: Store, run: string, { uploads }: Plan, options: Options): Promise<void> {
  // Without waiting the table is not needed, so the uploader's policy is enough.
  const submitted = options.wait ? await submit(store, run, uploads) : undefined;
  const uploaded = submitted ?? (await upload(store, run, uploads));
  await clearRefusal(store, run, uploaded.versions);
  for (const note of uploadNotes('Uploaded', run, uploads, uploaded)) warn(note);
  if (!submitted) return;

  const rows = (await submitted.rows(options.timeout)).filter((row) => !isRefusal(row));
  await printRows(store, run, rows, options);
  const ours = pathsOf(uploads.map(({ key }) => key));
  if (rows.some((row) => row.status !== 'graded' && ours.has(row.path))) process.exitCode = 1;
}
