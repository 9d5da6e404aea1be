// `mark --cases-from RUN`. The run's files go through the readers of a folder of cases.

import { folderInMemory } from '../../../pipeline/exam/files/folder-in-memory.ts';
import { settingsFilesIn } from '../../../pipeline/exam/read-assignment.ts';
import { assignmentKey, prefixes } from '../../../pipeline/keys.ts';
import { type Operation, type Session, withStore } from '../../operation.ts';
import { reporterFor } from '../../reporter.ts';
import { type CaseSource, readExam } from '../read-exam.ts';
import { checkCaseCount, refusedUploadNotices, refuseUnfinishedZip, requireRunOfCases } from './check-upload.ts';
import { withDictionaryNamed } from './dictionary-named.ts';
import { type FetchedFile, fetchFiles } from './fetch-files.ts';
import { courseIn, hasSettings, openOwnSettings, withOwnSettings } from './own-settings.ts';
import { refuseLosingSettings, type SettingsInUse, settingsNotice } from './settings-in-use.ts';

/** `ownSettings` is a folder on the disk, whose settings take the place of the run's. */
export async function openUploaded(operation: Operation, run: string, ownSettings?: string): Promise<CaseSource> {
  const files = await withStore(operation, {}, (session) => fetchWholeUpload(session, run));
  const asStored = folderInMemory(prefixes.submissions + run, files);
  const own = ownSettings === undefined ? undefined : openOwnSettings(ownSettings, asStored, operation.reporter);
  const uploaded = folderInMemory(asStored.path, withDictionaryNamed(files, courseIn(own ?? asStored)));
  const folder = own ? withOwnSettings(uploaded, own) : uploaded;

  const isFromGrader = files.some((file) => file.key === assignmentKey(run) && file.isStoredByGrader);
  const settings: SettingsInUse = {
    run,
    files: settingsFilesIn(folder, reporterFor({})).map(({ path }) => path),
    areWhole: own !== undefined || (hasSettings(uploaded) && !isFromGrader),
  };
  return {
    folder,
    async readExam(reporter, earlier) {
      const exam = await readExam(folder, reporter, earlier);
      const doubts = [...checkCaseCount(run, files, exam.cases.length), ...refusedUploadNotices(run, files)];
      refuseLosingSettings(settings, exam, earlier);
      reporter.closeWith(...doubts, settingsNotice(settings, exam));
      return exam;
    },
  };
}

async function fetchWholeUpload(session: Session, run: string): Promise<FetchedFile[]> {
  await requireRunOfCases(session.store, run);
  await refuseUnfinishedZip(session.store, run);
  const files = await fetchFiles(session, run);
  // Another zip may have come meanwhile.
  await refuseUnfinishedZip(session.store, run);
  return files;
}
