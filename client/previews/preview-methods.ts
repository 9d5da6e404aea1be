import type { MarkAgainOptions, MarkedAgain } from '../marks/mark-again.ts';
import type { Perform } from '../operation.ts';
import type { GradeOptions, MarkWithCases } from '../options.ts';
import type { Reporting } from '../reporter.ts';
import type { ComparedOverrides } from './compare-overrides.ts';
import type { DownloadPreview, PreviewedStudent } from './preview-download.ts';
import type { PairsPreview } from './preview-pairs.ts';
import type { ComparedCases } from './recognise-cases.ts';

export type { DownloadPreview, MarkAgainOptions, MarkedAgain, PairsPreview, PreviewedStudent };

/** The client's methods for seeing what would be done before it is, and for marking a run again. */
export interface PreviewMethods {
  /** How `mark` would read a download or one file. It runs no student's program, and stores nothing. */
  previewDownload(students: string, options: MarkWithCases): Promise<DownloadPreview>;
  /** How `grade` would read a folder or a zip. It stores nothing. */
  previewPairs(source: string, options?: GradeOptions): Promise<PairsPreview>;
  /** Marks a run's stored students by these cases and settings. The stack does so for a run that it marks. */
  markAgain(run: string, options: MarkAgainOptions): Promise<MarkedAgain>;
  /** Those of these folders that hold more than half of a marked run's cases. */
  foldersWithCasesOf(run: string, folders: readonly string[], options?: Reporting): Promise<string[]>;
  /** How a folder's cases and settings differ from those that a run was marked with. */
  compareCases(run: string, folder: string, options?: Reporting): Promise<ComparedCases>;
  /** What of a folder's overrides.csv is not in a run's marks. */
  compareOverrides(run: string, folder: string, options?: Reporting): Promise<ComparedOverrides>;
}

export function previewMethods(perform: Perform): PreviewMethods {
  return {
    previewDownload: (students, options) =>
      perform(options ?? {}, async (operation) =>
        (await import('./preview-download.ts')).previewDownload(operation, students, options),
      ),
    previewPairs: (source, options = {}) =>
      perform(options, async (operation) =>
        (await import('./preview-pairs.ts')).previewPairs(operation, source, options),
      ),
    markAgain: (run, options) =>
      perform(options ?? {}, async (operation) =>
        (await import('../marks/mark-again.ts')).markAgain(operation, run, options),
      ),
    compareCases: (run, folder, options = {}) =>
      perform(options, async (operation) =>
        (await import('./recognise-cases.ts')).compareCases(operation, run, folder),
      ),
    compareOverrides: (run, folder, options = {}) =>
      perform(options, async (operation) =>
        (await import('./compare-overrides.ts')).compareOverrides(operation, run, folder),
      ),
    foldersWithCasesOf: (run, folders, options = {}) =>
      perform(options, async (operation) =>
        (await import('./recognise-cases.ts')).foldersWithCasesOf(operation, run, folders),
      ),
  };
}
