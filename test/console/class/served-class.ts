// A class from Canvas, marked without a compiler, and a console that serves it.
import { join } from 'node:path';
import { casesOf, fakeClass } from '../../client/marks/fake-class.ts';
import { originals } from '../../marking/similar/classes.ts';
import { folderOf } from '../../support/command.ts';
import { serve } from '../serve.ts';

const copied = originals.p01;

/** By the rules they get 100, 90, 50 (and 75 on appeal), 0 and 100. Ann's and Eve's programs are alike. */
export const fiveStudents = {
  'ann_1_11_boggle.c': `right ;\n${copied}`,
  'bob_2_12_boggle.c': 'untidy',
  'josé_3_13_boggle.c': 'only-lap',
  'di_4_14_boggle.c': 'broken',
  'eve_LATE_5_15_boggle.c': `right ;\n${copied}`,
};

export const appeal = { 'overrides.csv': 'student,mark,reason\n3,75,Appeal\n' };

export async function servedClass(files: Record<string, string> = fiveStudents, besideCases = appeal, run = 'exam') {
  const cwd = folderOf();
  const exam = await fakeClass(join(cwd, '.boggle-grader'));
  await exam.markDownload(folderOf(files), { run, cases: casesOf({ one: 'LAP', two: 'ACTOR' }, besideCases) });
  return { ...exam, ...(await serve(cwd)), cwd };
}

export const canvasExport = [
  'Student,ID,SIS Login ID,Section,Quiz (7),Exam (8),Current Score',
  '    Points Possible,,,,5.00,20.00,(read only)',
  'Ann,1,a@example.com,A,5,,100',
  'Bob,2,b@example.com,A,4,,80',
  'José,3,j@example.com,A,3,,60',
  'Di,4,d@example.com,A,2,,40',
  'Flo,6,f@example.com,A,1,,20',
  '',
].join('\r\n');

/** Each mark out of 20. Eve is not in the export, and Flo handed nothing in. */
export const filledExport = [
  '\ufeffStudent,ID,SIS Login ID,Section,Exam (8)',
  '    Points Possible,,,,20.00',
  'Ann,1,a@example.com,A,20',
  'Bob,2,b@example.com,A,18',
  'José,3,j@example.com,A,15',
  'Di,4,d@example.com,A,0',
  '',
].join('\r\n');
