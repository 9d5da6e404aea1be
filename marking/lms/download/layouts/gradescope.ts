// submission_<id>/<path>
// submission_metadata.yml says whose each folder is.
import { parse, YAMLError } from 'yaml';
import * as z from 'zod/mini';
import { isoTime } from '../../../../assignment/times.ts';
import { inputError } from '../../../../engine/grader-error.ts';
import { decodeFile } from '../../../../engine/read/plain-text.ts';
import type { OwnedPath, Owner } from '../owners/owner.ts';

export const GRADESCOPE_METADATA = 'submission_metadata.yml';

const optionalText = z.optional(z.string());
const submitterSchema = z.object({ ':name': optionalText, ':sid': optionalText, ':email': optionalText });
/** The student's other submissions. Without any it may be blank. */
const historySchema = z.union([z.array(z.object({ ':id': optionalText })), z.string()]);
const submissionSchema = z.object({
  ':submitters': z.array(submitterSchema),
  ':created_at': optionalText,
  ':history': z.optional(historySchema),
});
const metadataSchema = z.record(z.string(), submissionSchema);

/** The owners of each folder: several, for a group. */
export type GradescopeOwners = ReadonlyMap<string, readonly Owner[]>;

export const isGradescopeFolder = (name: string): boolean => /^submission_\d+$/.test(name);

export function readGradescopeMetadata(bytes: Uint8Array): GradescopeOwners {
  const submissions = parseMetadata(decodeFile(bytes, GRADESCOPE_METADATA));
  return new Map(Object.entries(submissions).map(([folder, submission]) => [folder, ownersOf(folder, submission)]));
}

/** One for each member of the group, and none if the metadata does not list the folder. */
export function readGradescopePath(path: string, owners: GradescopeOwners): OwnedPath[] {
  const [folder = '', ...rest] = path.split('/');
  const group = owners.get(folder) ?? [];
  return group.map((owner) => ({ owner, ownPath: rest.join('/') }));
}

function parseMetadata(yaml: string): z.infer<typeof metadataSchema> {
  try {
    // The failsafe schema keeps a student id such as 0071 as text. Ruby writes an alias for every repeated value.
    return metadataSchema.parse(parse(yaml, { schema: 'failsafe', maxAliasCount: -1, logLevel: 'error' }));
  } catch (error) {
    const line = error instanceof YAMLError ? error.linePos?.[0].line : undefined;
    throw inputError(GRADESCOPE_METADATA, line, "this does not list each submission's :submitters:. Export it again.");
  }
}

function ownersOf(folder: string, submission: z.infer<typeof submissionSchema>): Owner[] {
  // A later submission has a larger id, but a student may make an earlier one active again.
  const attempt = Number(/\d+$/.exec(folder)?.[0] ?? 0);
  const submittedAt = isoTime(submission[':created_at'] ?? '');
  const history = submission[':history'];
  const inactiveAttempts = Array.isArray(history) ? history.map((each) => Number(each[':id'])) : [];
  return submission[':submitters'].map(({ ':name': name, ':sid': studentId, ':email': email }) => {
    const id = studentId || email || name || folder;
    const lms = { system: 'gradescope', id } as const;
    return { name: name || id, lms, attempt, inactiveAttempts, flaggedLate: false, submittedAt };
  });
}
