import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { courseOf } from '../../assignment/course.ts';
import { languages } from '../../assignment/languages.ts';
import { plural } from '../../engine/wording.ts';
import type { Exam } from '../../marking/exam.ts';
import { indentedJson } from '../../views/columns.ts';
import { skillGapNotices } from '../../views/marks/skill-gaps.ts';
import { info, type Notice, urgentWarning, warning } from '../../views/notice.ts';
import { buildFolder, packageRoot, presetsFolder } from '../assets.ts';
import { readExam } from '../cases/read-exam.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { writeWhole } from '../disk/write-whole.ts';
import type { Reporter } from '../reporter.ts';
import { examFiles } from './exam-files.ts';
import { type AutograderOptions, OPTIONS_FILE } from './options.ts';

export async function writeAutograder(
  cases: string,
  out: string,
  options: AutograderOptions,
  reporter: Reporter,
): Promise<void> {
  const exam = await readExam(cases, reporter);
  const zip = await autograderZip(exam, options);
  await writeWhole(out, [zip]);
  const points = `Set the autograder's points in Gradescope to ${options.points}.`;
  reporter.tell(info(`Wrote ${out}: ${plural(exam.cases.length, 'case')}. ${points}`));
  if (fileBeside(cases, 'overrides.csv', reporter)) {
    reporter.tell(warning('overrides.csv is not in the zip. Adjust those marks in Gradescope.'));
  }
  reporter.tell(...warningsAbout(exam));
}

const FILE = 0o100644;
const SCRIPT = 0o100755;

/** The zip holds this very build of the grader, so that it gives the marks that `mark` does. */
function autograderZip(exam: Exam, options: AutograderOptions): Promise<Buffer> {
  const zip = new ZipFile();
  const add = (path: string, content: string | Uint8Array, mode = FILE): void =>
    zip.addBuffer(Buffer.from(content), path, { mode });
  const built = (name: string): Uint8Array => readFileSync(join(buildFolder(), name));

  add('setup.sh', built('gradescope/setup.sh'), SCRIPT);
  add('run_autograder', built('gradescope/run-autograder.sh'), SCRIPT);
  add(OPTIONS_FILE, indentedJson({ formatVersion: 1, ...options }));
  add('packages.txt', `${packagesFor(exam).join(' ')}\n`);
  for (const [path, content] of examFiles(exam)) add(`cases/${path}`, content);

  // The grader finds its own files by the package's name.
  add('grader/package.json', readFileSync(join(packageRoot(), 'package.json')));
  add('grader/LICENSE', readFileSync(join(packageRoot(), 'LICENSE')));
  for (const name of [...filesIn(buildFolder()), ...presetFiles()]) add(`grader/dist/${name}`, built(name));
  zip.end();
  return buffer(zip.outputStream);
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : []));

const presetFiles = (): string[] =>
  readdirSync(presetsFolder()).flatMap((preset) =>
    filesIn(join(presetsFolder(), preset)).map((file) => `presets/${preset}/${file}`),
  );

/** Whatever the language, the program that holds a student's to its limits is built from C. */
function packagesFor({ settings }: Exam): string[] {
  const needed = new Set([languages.c, languages[courseOf(settings).program.language]]);
  return [...needed].map(({ packages }) => packages['apt-get']);
}

const GRADESCOPE_SECONDS = 600;

function warningsAbout({ cases, settings, skillGaps }: Exam): Notice[] {
  const notices = skillGapNotices(skillGaps);
  if (settings.deadline !== undefined && settings.latePenalty === undefined) {
    notices.push(
      urgentWarning('there is a deadline, but NO LATE PENALTY is set. Late work will be marked as if on time.'),
    );
  }
  if (cases.length * settings.limits.cpuSeconds > GRADESCOPE_SECONDS / 2) {
    const advice = 'Raise its timeout, or lower cpuSeconds.';
    notices.push(warning(`a program that never ends may outlast Gradescope's ten minutes. ${advice}`));
  }
  return notices;
}
