import type { Call } from '../../emulator/call-of.ts';
import { patterns, peopleAccess } from '../../lib/access.ts';

/** Whether the Reader policy allows a request. */
export function isForAReader({ action, key }: Call) {
  const { get, table } = peopleAccess.Reader;
  if (action === 's3:GetObject')
    return get.some((name) => new RegExp(`^${patterns[name].replace('*', '.*')}$`).test(key));
  return action === 's3:ListBucket' || table.some((name) => action === `dynamodb:${name}`);
}
