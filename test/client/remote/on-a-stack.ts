// Clients of an emulated stack, each behind a proxy that holds it to one of the stack's policies.
import { onTestFinished, vi } from 'vitest';
import { type Notice, openClient, type Progress } from '../../../client/index.ts';
import type { Call } from '../../../emulator/call-of.ts';
import type { Emulator } from '../../../emulator/emulator.ts';
import { accessOf, type Person, patterns } from '../../../lib/access.ts';
import { folderOf } from '../../support/command.ts';
import { board, reportOf } from '../../support/exam.ts';
import { answerWithError, stackWith, useProxy } from '../../support/outages.ts';
import { collect } from '../../support/stores.ts';
import { wireTo } from '../../support/wire.ts';

export const caseFiles = (settings = '') => ({
  'assignment.yaml': `rules: []\n${settings}`,
  'lap/board.txt': board,
  'lap/words.txt': 'lap\n',
  'non/board.txt': board,
  'non/words.txt': 'non\n',
});

const lap = JSON.stringify(reportOf(['Valid word: LAP, score: 1.'], 1));
const non = JSON.stringify(reportOf(['Invalid word: NON.'], 0));
const printing = (what: string) => `#include <stdio.h>\nint main(void) { fputs(${what}, stdout); return 0; }\n`;

/** Of the two cases, these pass both, one and none. */
export const programs = {
  right: printing(`fgetc(fopen("words.txt", "r")) == 'l' ? ${lap} : ${non}`),
  half: printing(lap),
  wrong: printing('"no"'),
};

function isAllowed(who: Person, marking: boolean, { action, key }: Call) {
  const access = accessOf(who, marking);
  const verb = /^s3:(Get|Put|Delete)Object$/.exec(action)?.[1].toLowerCase();
  if (verb) return access[verb]?.some((name) => new RegExp(`^${patterns[name].replaceAll('*', '.*')}$`).test(key));
  return action === 's3:ListBucket' || access.table?.some((name) => action === `dynamodb:${name}`);
}

/** Without `who`, the client may do anything. `features` is what the stack's outputs say. */
export async function clientOf(
  emulator: Emulator,
  who?: Person,
  features = 'assignments,shared-boards,summaries,marking',
) {
  const proxy = await useProxy(emulator.servers.endpoint);
  vi.stubEnv('BOGGLE_GRADER_CACHE', folderOf());
  proxy.faultFor = () => stackWith(emulator.environment, { Features: features });
  const client = await openClient({ stack: 'Course' });
  onTestFinished(() => client.close());

  const denied: Call[] = [];
  proxy.faultFor = (call) => {
    if (who === undefined || isAllowed(who, features.includes('marking'), call)) return undefined;
    denied.push(call);
    return (response) => answerWithError(response, call, 403, 'AccessDenied');
  };
  return { client, proxy, denied };
}

export function listener() {
  const notices: Notice[] = [];
  const progress: Progress[] = [];
  return {
    options: { onNotice: (each: Notice) => notices.push(each), onProgress: (each: Progress) => progress.push(each) },
    progress,
    said: (level?: Notice['level']) =>
      notices.flatMap((each) => (level === undefined || each.level === level ? [each.message] : [])).join('\n'),
  };
}

export function bucketOf(emulator: Emulator) {
  const wire = wireTo(emulator.servers.endpoint, emulator.environment);
  return { ...wire, keys: async (prefix: string) => (await collect(wire.bucket.list(prefix))).map(({ key }) => key) };
}

/** Nothing waits, so that tests do not. */
export const quickly = { grade: { windowSeconds: 0 }, bulk: { delaySeconds: 0 } };
