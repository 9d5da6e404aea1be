import type { IncomingMessage } from 'node:http';

export interface Call {
  /** The id of the access key that signed it. */
  readonly caller: string;
  /** As IAM names it, except `s3:DeleteObjects`, whose rights depend on its body. */
  readonly action: string;
  /** For S3, the key or the prefix. */
  readonly key: string;
}

const S3_VERBS: Record<string, string> = { GET: 'Get', HEAD: 'Get', PUT: 'Put', DELETE: 'Delete' };

/** What a request to the local servers is, for those who count, refuse or spoil requests. */
export function callOf({ headers, method = '', url = '' }: IncomingMessage): Call {
  const caller = /Credential=([^/]+)/.exec(headers.authorization ?? '')?.[1] ?? '';

  // DynamoDB and SQS name the operation in a header, such as `AmazonSQS.SendMessageBatch`.
  const [api = '', operation] = String(headers['x-amz-target']).split('.');
  if (operation) {
    const service = api.startsWith('Dynamo') ? 'dynamodb' : 'sqs';
    return { caller, action: `${service}:${operation.replace(/Batch$/, '')}`, key: '' };
  }

  // SNS names it in the body, which is the server's to read. The Lambdas only publish.
  if (headers.authorization?.includes('/sns/aws4_request')) return { caller, action: 'sns:Publish', key: '' };

  // S3's address is `/<bucket>/<key>?<query>`.
  const [path = '', query] = url.split('?');
  const search = new URLSearchParams(query);
  if (search.has('list-type')) return { caller, action: 's3:ListBucket', key: search.get('prefix') ?? '' };
  if (search.has('versions')) return { caller, action: 's3:ListBucketVersions', key: search.get('prefix') ?? '' };
  if (search.has('delete')) return { caller, action: 's3:DeleteObjects', key: '' };
  const key = decodeURIComponent(path.split('/').slice(2).join('/'));
  if (key === '') return { caller, action: `s3:${method} ${query}`, key };
  return { caller, action: `s3:${S3_VERBS[method]}Object`, key };
}
