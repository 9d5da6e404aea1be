import { parse } from 'yaml';
import * as z from 'zod/mini';
import { isoTime } from '../../../assignment/times.ts';
import { inputError } from '../../../engine/grader-error.ts';
import type { Claim } from './layouts.ts';

export const METADATA_FILE = 'submission_metadata.yml';

const text = z.optional(z.string());
const metadata = z.record(
  z.string(),
  z.object({ ':submitters': z.array(z.object({ ':name': text, ':sid': text, ':email': text })), ':created_at': text }),
);

/** The owners of each `submission_<id>` folder: several, for a group. */
export function gradescopeOwners(yaml: string): Map<string, Claim[]> {
  let submissions: z.infer<typeof metadata>;
  try {
    // The failsafe schema keeps a student id such as 0071 as text. Ruby writes an alias for every repeated value.
    submissions = metadata.parse(parse(yaml, { schema: 'failsafe', maxAliasCount: -1, logLevel: 'error' }));
  } catch (error) {
    const line = (error as { linePos?: { line: number }[] }).linePos?.[0]?.line;
    throw inputError(METADATA_FILE, line, "this does not list each submission's :submitters:. Export it again.");
  }
  return new Map(
    Object.entries(submissions).map(([folder, { ':submitters': submitters, ':created_at': created }]) => {
      const attempt = Number(/\d+$/.exec(folder)?.[0] ?? 0);
      const owners = submitters.map(({ ':name': name, ':sid': sid, ':email': email }): Claim => {
        const lms = { system: 'gradescope', id: sid || email || name || folder } as const;
        return {
          name: name || lms.id,
          lms,
          attempt,
          flaggedLate: false,
          submittedAt: isoTime(created ?? ''),
          file: '',
        };
      });
      return [folder, owners];
    }),
  );
}
