// A marked class behind a running console. Under `scheme: cases`, each of its two cases is worth 50.
import { join } from 'node:path';
import { fakeClass, marksByName, twoCases } from '../../client/marks/fake-class.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { serve } from '../serve.ts';

export const MARKUP = '<img src=x onerror=alert(1)> José 李 100% &amp;';

/** `programs` gives each student one of the fake runner's behaviours. */
export async function servedClass(programs: Record<string, string>, options = {}) {
  const cwd = folderOf();
  const marking = await fakeClass(join(cwd, '.boggle-grader'));
  await marking.mark(programs, { cases: twoCases(), ...options });
  const served = await serve(cwd);

  async function marksOnTheCommandLine() {
    const { stdout } = await boggleGrader(['marks', 'exam', '--format', 'json'], { cwd });
    return marksByName(JSON.parse(stdout));
  }
  const revisionOf = async (student: string) => (await marking.client.studentInDetail('exam', student)).revision;

  /** As a colleague would, somewhere else. */
  async function kimDecides(student: string, decision: object) {
    const students = [{ student, revision: await revisionOf(student) }];
    return marking.client.decide('exam', { students, by: 'Kim', ...decision });
  }

  return { ...marking, ...served, marksOnTheCommandLine, revisionOf, kimDecides };
}
