// The button that starts the work carries the fingerprint of the assignment that the upload was read by.
import { assignmentFolder } from '../../../client/assignments/assignment-folder.ts';
import { fingerprintOf, fingerprintWithOverrides } from '../../../client/assignments/read-cases.ts';
import { GraderError } from '../../../client/index.ts';
import type { Choices } from '../forms.ts';
import { assignmentOfRules } from './start-work.ts';

const NO_ASSIGNMENT = 'none';

/** An assignment that cannot be read counts as none. The reading says what is wrong with it. */
export async function fingerprintOfChosen(folder: string, { kind, assignment, rules }: Choices): Promise<string> {
  const chosen = kind === 'pairs' ? assignmentOfRules(rules) : assignment;
  if (chosen === undefined) return NO_ASSIGNMENT;
  try {
    const cases = assignmentFolder(folder, chosen);
    return await (kind === 'pairs' ? fingerprintOf(cases) : fingerprintWithOverrides(cases));
  } catch (error) {
    if (error instanceof GraderError) return NO_ASSIGNMENT;
    throw error;
  }
}
