import { Aws } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { inboxKey, inboxReadingKey, manifestKey, prefixes } from '../pipeline/keys.ts';
import type { ConsumerName } from '../pipeline/settings.ts';

/** The keys that a right can be limited to. */
export const patterns = {
  submissions: `${prefixes.submissions}*`,
  manifests: manifestKey('*'),
  results: `${prefixes.results}*`,
  requests: `${prefixes.requests}*`,
  unpacked: `${prefixes.unpacked}*`,
  marking: `${prefixes.marking}*`,
  summaries: `${prefixes.summaries}*`,
  unsummarised: `${prefixes.unsummarised}*`,
  inbox: `${prefixes.inbox}*`,
  inboxDownloads: `${inboxKey('*', 'downloads')}*`,
  inboxStudents: `${inboxKey('*', 'students')}*`,
  inboxReadings: inboxReadingKey('*'),
  handback: `${prefixes.handback}*`,
  links: `${prefixes.links}*`,
  unread: `${prefixes.unread}*`,
  unmarked: `${prefixes.unmarked}*`,
} as const;

type Prefixes = readonly (keyof typeof patterns)[];

/** What somebody may do: below which of the bucket's prefixes, and to the table. */
export interface Access {
  readonly get?: Prefixes;
  readonly put?: Prefixes;
  readonly delete?: Prefixes;
  /** @default the whole bucket, without which S3 answers 403 for a key that is merely missing */
  readonly list?: Prefixes;
  readonly table?: readonly ('GetItem' | 'PutItem' | 'DeleteItem' | 'Query')[];
}

export const lambdaAccess: Readonly<Record<ConsumerName, Access>> = {
  grade: {
    get: ['submissions', 'results', 'summaries', 'unsummarised'],
    put: ['results', 'unsummarised'],
    delete: ['results'],
    table: ['GetItem', 'PutItem', 'DeleteItem', 'Query'],
  },
  bulk: {
    get: ['submissions', 'requests', 'unpacked', 'summaries', 'unsummarised'],
    put: ['submissions', 'unpacked', 'summaries', 'unsummarised'],
    delete: ['requests', 'summaries', 'unsummarised'],
    table: ['PutItem', 'DeleteItem', 'Query'],
  },
  'dead-letter': {
    get: ['submissions', 'results', 'requests', 'unpacked', 'summaries', 'unsummarised'],
    put: ['summaries', 'unsummarised'],
    delete: ['results', 'requests', 'summaries', 'unsummarised'],
    table: ['GetItem', 'PutItem', 'DeleteItem', 'Query'],
  },
  mark: {
    get: ['marking', 'submissions', 'unmarked', 'unsummarised', 'summaries'],
    put: ['marking', 'submissions', 'unsummarised'],
    delete: ['marking', 'submissions', 'unmarked'],
  },
};

// Nobody but the grade Lambda may write a result or a row, and none of these can destroy an old version.
export const peopleAccess = {
  Uploader: { put: ['submissions'], list: ['submissions'] },
  Reader: { get: ['results', 'marking', 'manifests', 'summaries'], table: ['GetItem', 'Query'] },
  TeachingAssistant: {
    get: ['submissions', 'results', 'marking', 'summaries', 'unpacked'],
    put: ['submissions', 'requests', 'marking'],
    delete: ['submissions'],
    table: ['GetItem', 'Query'],
  },
} as const satisfies Record<string, Access>;

type ObjectAccess = Pick<Access, 'get' | 'put' | 'delete'>;

const readingAnInbox = {
  get: ['inbox', 'marking', 'unread', 'unmarked', 'handback'],
  put: ['marking', 'submissions', 'unread', 'unmarked', 'handback'],
  delete: ['marking', 'submissions', 'unread', 'handback'],
} as const satisfies ObjectAccess;

export type Person = keyof typeof peopleAccess;

/** What each may do as well, where the stack marks classes. */
const markingAccess: Readonly<Record<ConsumerName | Person, ObjectAccess>> = {
  grade: { get: ['unread', 'inboxReadings'], put: ['unread'] },
  bulk: readingAnInbox,
  // It gives up on a student, and so takes their note away.
  'dead-letter': { ...readingAnInbox, delete: [...readingAnInbox.delete, 'unmarked'] },
  mark: {},
  // Work only: whoever could put cases.zip or overrides.csv could set the marks.
  Uploader: { put: ['inboxDownloads', 'inboxStudents'] },
  // Not links/, since whoever holds a link can hand in as that student.
  Reader: { get: ['handback'] },
  TeachingAssistant: { get: ['inbox', 'handback', 'links'], put: ['inbox', 'links'], delete: ['inbox'] },
};

export function accessOf(who: ConsumerName | Person, marking: boolean): Access {
  const always: Access = { ...lambdaAccess, ...peopleAccess }[who];
  if (!marking) return always;
  function together(action: keyof ObjectAccess): Prefixes | undefined {
    const names = new Set([...(always[action] ?? []), ...(markingAccess[who][action] ?? [])]);
    return names.size > 0 ? [...names] : undefined;
  }
  return { ...always, get: together('get'), put: together('put'), delete: together('delete') };
}

export function statementsFor(access: Access, bucket: IBucket, table: ITable): PolicyStatement[] {
  const statements: PolicyStatement[] = [];

  function allowOnObjects(action: string, names: Prefixes): void {
    const resources = patternsOf(names).map((pattern) => bucket.arnForObjects(pattern));
    statements.push(new PolicyStatement({ actions: [action], resources }));
  }

  if (access.get) allowOnObjects('s3:GetObject', access.get);
  if (access.put) allowOnObjects('s3:PutObject', access.put);
  if (access.delete) allowOnObjects('s3:DeleteObject', access.delete);

  const conditions = access.list ? { StringLike: { 's3:prefix': patternsOf(access.list) } } : undefined;
  statements.push(new PolicyStatement({ actions: ['s3:ListBucket'], resources: [bucket.bucketArn], conditions }));

  if (access.table) {
    const actions = access.table.map((action) => `dynamodb:${action}`);
    statements.push(new PolicyStatement({ actions, resources: [table.tableArn] }));
  }
  return statements;
}

const patternsOf = (names: Prefixes): string[] => names.map((name) => patterns[name]);

/** `--stack` finds the bucket and the table in the stack's outputs. */
export const readOutputs = (): PolicyStatement =>
  new PolicyStatement({ actions: ['cloudformation:DescribeStacks'], resources: [Aws.STACK_ID] });
