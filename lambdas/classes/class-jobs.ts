import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import type { ClassJobs } from '../../pipeline/inbox/class-jobs.ts';
import { readInbox } from '../../pipeline/inbox/reading/read-inbox.ts';
import type { HandBack } from '../../pipeline/inbox/settling/hand-back.ts';
import { settleClass } from '../../pipeline/inbox/settling/settle-class.ts';
import { giveUp } from '../../pipeline/inbox/student/give-up.ts';
import type { Worker } from '../../pipeline/run-job.ts';
import { whyNotInTheCloud } from '../../runners/wasm/remote/why-not-in-the-cloud.ts';
import { dynamoTotals } from '../../stores/aws/dynamo-totals.ts';
import { handBackFiles } from '../../views/marks/hand-back-files.ts';
import { pageAssets } from '../assets.ts';
import { clientSettings, markingStoreOf, marksClasses, setting } from '../environment.ts';

const GIVEN_UP = 'Every try to mark this program failed. See the logs, then upload cases.zip again.';

/** Undefined on a stack that does not mark classes. */
export function classJobsFromEnvironment(worker: Worker): ClassJobs | undefined {
  if (!marksClasses()) return undefined;
  const store = markingStoreOf(worker);
  const { askForSummary } = worker;
  const assets = pageAssets();
  const handBack: HandBack = {
    store,
    totals: dynamoTotals(new DynamoDBClient(clientSettings), setting('TABLE_NAME')),
    filesOf: (marked) => handBackFiles(marked, assets),
  };
  return {
    readInbox: (run) => readInbox({ store, whyNotInTheCloud, askForSummary }, run),
    settle: (run) => settleClass(handBack, run),
    giveUp: (id) => giveUp({ store, askForSummary }, id, GIVEN_UP),
  };
}
