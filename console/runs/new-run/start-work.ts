// From the choices of an upload's form to the client's options, and to a job.
import { presetNames } from '../../../assignment/course.ts';
import { assignmentFolder } from '../../../client/assignments/assignment-folder.ts';
import type { CourseOptions } from '../../../client/course-options.ts';
import { type GradeOptions, GraderError, type MarkOptions } from '../../../client/index.ts';
import type { Upload } from '../../../client/kept/uploads.ts';
import { rulesOfAssignment } from '../../../client/previews/rules-of-assignment.ts';
import { addressOf } from '../../addresses.ts';
import type { Job, Jobs } from '../../jobs/jobs.ts';
import type { Services } from '../../services.ts';
import { addressOfUpload } from '../addresses.ts';
import { type Choices, runningOptions } from '../forms.ts';
import { isCsv, NOT_WORK } from './csv-upload.ts';

/** Something is still to be chosen. That is no fault, so it is shown calmly. */
export class NotChosen extends GraderError {
  constructor(message: string) {
    super('usage', message);
  }
}

function runIn({ run, kind }: Choices): string {
  if (run !== undefined && run.trim() !== '') return run;
  throw new NotChosen(kind === 'one-file' ? 'Choose the run that the file belongs in.' : 'Give the run a name.');
}

export function markOptions(folder: string, choices: Choices): MarkOptions & { run: string; cases: string } {
  const { kind, assignment, student, pattern, late, remote } = choices;
  const run = runIn(choices);
  if (assignment === undefined) throw new NotChosen('Choose the assignment, to see how the work is read.');
  const isOneFile = kind === 'one-file';
  if (isOneFile && student === undefined) throw new NotChosen('Say whose the file is.');
  return {
    run,
    cases: assignmentFolder(folder, assignment),
    ...(isOneFile ? { student } : { pattern }),
    late: late !== undefined,
    remote: remote !== undefined,
    ...runningOptions(choices),
  };
}

export const OF_AN_ASSIGNMENT = 'assignment:';

export const assignmentOfRules = (rules: string | undefined): string | undefined =>
  rules?.startsWith(OF_AN_ASSIGNMENT) ? rules.slice(OF_AN_ASSIGNMENT.length) : undefined;

export function gradeOptions(folder: string, choices: Choices): GradeOptions & { run: string } {
  const { rules, dictionary, qIsQu } = choices;
  return {
    run: runIn(choices),
    ...rulesIn(folder, rules),
    dictionary: dictionary !== undefined,
    qIsQu: qIsQu !== undefined,
  };
}

function rulesIn(folder: string, rules: string | undefined): CourseOptions {
  if (rules === undefined) return {};
  const assignment = assignmentOfRules(rules);
  if (assignment !== undefined) return rulesOfAssignment(assignmentFolder(folder, assignment));
  const preset = presetNames.find((name) => name === rules);
  if (preset === undefined) throw new GraderError('usage', `There are no rules called "${rules}".`);
  return { preset };
}

/** The job that is at work on an upload, or that has stored it. */
export function jobOfUpload(jobs: Jobs, id: string): Job | undefined {
  const onUploads = [...jobs.ofTask('mark'), ...jobs.ofTask('grade')];
  return onUploads.find(({ input, state }) => input.upload.id === id && (state === 'running' || state === 'done'));
}

/** A second click, or a second tab, is led to the job that the first one started. */
export async function startOnce(services: Services, choices: Choices): Promise<Job> {
  const { jobs, uploads } = services;
  const id = choices.upload ?? '';
  const started = jobOfUpload(jobs, id);
  if (started) return started;
  const upload = await uploads.get(id);
  if (isCsv(upload)) throw new GraderError('usage', NOT_WORK);
  // It may have been started while the upload's note was being read.
  return jobOfUpload(jobs, id) ?? startWork(services, upload, choices);
}

function startWork({ jobs, folder }: Services, { id, path, name }: Upload, choices: Choices): Job {
  const upload = { id, path, name };
  const run = runIn(choices);
  const retry = addressOfUpload(id, choices);
  if (choices.kind === 'pairs') {
    const about = { title: `Grading ${run}`, run, next: addressOf.pairs(run), retry };
    return jobs.start('grade', { upload, choices, options: gradeOptions(folder, choices) }, about);
  }
  const options = markOptions(folder, choices);
  const next = options.student === undefined ? addressOf.students(run) : addressOf.student(run, options.student);
  return jobs.start('mark', { upload, choices, options }, { title: `Marking ${run}`, run, next, retry });
}
