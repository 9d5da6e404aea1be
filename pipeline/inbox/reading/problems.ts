// Nobody watches a terminal when the stack reads an inbox, so what it has to say is gathered and stored.
import { GraderError } from '../../../engine/grader-error.ts';
import { visible } from '../../../engine/wording.ts';
import { removeIfPresent } from '../../grade/publish.ts';
import { problemsKey } from '../../keys.ts';
import type { Bucket } from '../../stores.ts';

export interface Problems {
  readonly errors: string[];
  readonly warnings: string[];
}

/** Undefined where the file at `key` is at fault, which then joins the errors. A fault of the bucket throws. */
export async function unlessBadInput<T>(
  problems: Problems,
  key: string,
  read: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    problems.errors.push(error.message.includes(key) ? error.message : `${key}: ${error.message}`);
    return undefined;
  }
}

/** The file is there only while it has something to say. */
export async function handBackProblems(bucket: Bucket, run: string, { errors, warnings }: Problems): Promise<void> {
  const said = [...errors.map((error) => `error: ${error}`), ...warnings.map((warning) => `warning: ${warning}`)];
  if (said.length === 0) {
    await removeIfPresent(bucket, problemsKey(run));
    return;
  }
  const lines = said.flatMap((message) => message.split('\n')).map((line) => `${visible(line)}\n`);
  await bucket.put(problemsKey(run), Buffer.from(lines.join('')));
}
