import { createHash } from 'node:crypto';
import {
  DeleteObjectCommand,
  type GetObjectCommandOutput,
  HeadObjectCommand,
  type HeadObjectCommandOutput,
  PutObjectCommand,
  type PutObjectCommandInput,
  type S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { digestOf } from '../../pipeline/digest.ts';
import { prefixes } from '../../pipeline/keys.ts';
import type { Bucket, Head } from '../../pipeline/stores.ts';
import { download } from './s3-download.ts';
import { children, list, versionOf } from './s3-listing.ts';
import { purge } from './s3-purge.ts';

type Condition = Pick<PutObjectCommandInput, 'IfMatch' | 'IfNoneMatch'>;

export function s3Bucket(s3: S3Client, name: string): Bucket {
  const place = { s3, name };

  async function head(key: string): Promise<Head | undefined> {
    const found = await s3.send(new HeadObjectCommand({ Bucket: name, Key: key })).catch(unlessMissing);
    return found && toHead(key, found);
  }

  async function put(key: string, body: Uint8Array, origin?: string, condition: Condition = {}): Promise<string> {
    const ContentType = contentTypeOf(key);
    const Metadata: Record<string, string> = { digest: digestOf(body) };
    if (origin) Metadata.origin = origin;
    const command = new PutObjectCommand({ Bucket: name, Key: key, Body: body, ContentType, Metadata, ...condition });
    return versionOf(await s3.send(command));
  }

  return {
    head,
    put,
    async get(key, maxBytes = Number.POSITIVE_INFINITY) {
      const found = await download(s3, { Bucket: name, Key: key }, maxBytes).catch(unlessMissing);
      if (!found) return undefined;
      const stored = toHead(key, found.output);
      return found.body ? { ...stored, body: found.body } : stored;
    },
    async getRange({ key, version }, start, end) {
      const { output, body } = await download(s3, { Bucket: name, Key: key, Range: `bytes=${start}-${end - 1}` });
      if (!body || versionOf(output) !== version) throw new Error(`${key} changed while it was being read.`);
      return body;
    },
    async replace(key, body, seen, origin) {
      const condition = seen ? { IfMatch: `"${seen.version}"` } : { IfNoneMatch: '*' };
      try {
        await put(key, body, origin, condition);
        return true;
      } catch (error) {
        if (!(error instanceof S3ServiceException)) throw error;
        // 412: it has changed. 409: it is changing. Missing: it has been deleted.
        const { httpStatusCode: status, attempts = 1 } = error.$metadata;
        if (status !== 412 && status !== 409 && !isMissing(error)) throw error;
        // What changed it may be this write's own first try, whose answer was lost.
        return attempts > 1 && (await head(key))?.digest === digestOf(body);
      }
    },
    async holds(object, body) {
      if (object.size !== body.length) return false;
      // An ETag need not be an MD5. When it is this body's, though, that saves a request.
      if (object.version === createHash('md5').update(body).digest('hex')) return true;
      // An uploader may not read. Not knowing only means sending it again.
      const found = await head(object.key).catch(() => undefined);
      return found?.version === object.version && found.digest === digestOf(body);
    },
    async delete(key) {
      await s3.send(new DeleteObjectCommand({ Bucket: name, Key: key }));
    },
    purge: (key) => purge(place, key),
    list: (prefix) => list(place, prefix),
    children: (prefix) => children(place, prefix),
  };
}

/** Only our own pages are served as pages: a name below submissions/ is a user's. */
function contentTypeOf(key: string): string {
  if (key.endsWith('.json')) return 'application/json';
  const isOurPage = key.endsWith('.html') && [prefixes.handback, prefixes.links].some((each) => key.startsWith(each));
  return isOurPage ? 'text/html; charset=utf-8' : 'text/plain; charset=utf-8';
}

/** A 403 is never taken for a missing key: that would grade, or delete results, on a wrong policy. */
function isMissing(error: unknown): boolean {
  return error instanceof Error && (error.name === 'NoSuchKey' || error.name === 'NotFound');
}

function unlessMissing(error: unknown): undefined {
  if (isMissing(error)) return undefined;
  throw error;
}

function toHead(key: string, found: HeadObjectCommandOutput | GetObjectCommandOutput): Head {
  const version = versionOf(found);
  const modifiedAt = found.LastModified?.getTime() ?? 0;
  const upload = found.VersionId && found.VersionId !== 'null' ? found.VersionId : `${modifiedAt}/${version}`;
  const { digest, origin } = found.Metadata ?? {};
  return { key, size: found.ContentLength ?? 0, version, upload, modifiedAt, digest, origin };
}
