import type { IncomingMessage } from 'node:http';

export interface Call {
  /** The id of the access key that signed it. */
  readonly caller: string;
  /** As IAM names it, except `s3:DeleteObjects` and `s3:PostObject`, whose rights depend on their bodies. */
  readonly action: string;
  /** For S3, the key or the prefix. For Lambda, the function. */
  readonly key: string;
}

const S3_VERBS: Record<string, string> = { GET: 'Get', HEAD: 'Get', PUT: 'Put', DELETE: 'Delete' };

/** The name of the function that a request invokes, if it does. */
export function invokedFunction({ method, url = '' }: Pick<IncomingMessage, 'method' | 'url'>): string | undefined {
  return method === 'POST' ? /^\/2015-03-31\/functions\/([^/]+)\/invocations/.exec(url)?.[1] : undefined;
}

/** What a request to the local servers is, for those who count, refuse or spoil requests. */
export function callOf({ headers, method = '', url = '' }: IncomingMessage): Call {
  const caller = /Credential=([^/]+)/.exec(headers.authorization ?? '')?.[1] ?? '';

  const invoked = invokedFunction({ method, url });
  if (invoked !== undefined) return { caller, action: 'lambda:InvokeFunction', key: invoked };

  // DynamoDB and SQS name the operation in a header, such as `AmazonSQS.SendMessageBatch`.
  const [api = '', operation] = String(headers['x-amz-target']).split('.');
  if (operation) {
    const service = api.startsWith('Dynamo') ? 'dynamodb' : 'sqs';
    return { caller, action: `${service}:${operation.replace(/Batch$/, '')}`, key: '' };
  }

  // SNS names it in the body, which is the server's to read. The Lambdas only publish.
  if (headers.authorization?.includes('/sns/aws4_request')) return { caller, action: 'sns:Publish', key: '' };

  // A presigned upload is a form, which holds its signature and its key.
  const isForm = method === 'POST' && headers['content-type']?.startsWith('multipart/form-data');
  if (isForm) return { caller, action: 's3:PostObject', key: '' };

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
