import {
  ListObjectVersionsCommand,
  type ObjectIdentifier,
  paginateListObjectsV2,
  type S3Client,
} from '@aws-sdk/client-s3';
import type { Listed } from '../../pipeline/stores.ts';

export interface Place {
  readonly s3: S3Client;
  readonly name: string;
}

export const versionOf = ({ ETag }: { ETag?: string }): string => (ETag ?? '').replaceAll('"', '');

/** Keys in S3's events, and in the listings asked for here, are form-encoded: `a + b` comes as `a+%2B+b`. */
export const decodeKey = (key: string): string => decodeURIComponent(key.replaceAll('+', ' '));

// XML cannot carry every key, so listings are asked for encoded. Not every server obliges.
const keyIn = (page: { EncodingType?: string }, key = ''): string => (page.EncodingType ? decodeKey(key) : key);

const pages = ({ s3, name }: Place, Prefix: string, Delimiter?: string): ReturnType<typeof paginateListObjectsV2> =>
  paginateListObjectsV2({ client: s3 }, { Bucket: name, Prefix, Delimiter, EncodingType: 'url' });

export async function* list(place: Place, prefix: string): AsyncGenerator<Listed> {
  for await (const page of pages(place, prefix)) {
    for (const each of page.Contents ?? []) {
      yield { key: keyIn(page, each.Key), size: each.Size ?? 0, version: versionOf(each) };
    }
  }
}

export async function children(place: Place, prefix: string): Promise<string[]> {
  const names = new Set<string>();
  for await (const page of pages(place, prefix, '/')) {
    for (const { Prefix } of page.CommonPrefixes ?? []) names.add(keyIn(page, Prefix).slice(prefix.length));
    for (const { Key } of page.Contents ?? []) names.add(keyIn(page, Key).slice(prefix.length));
  }
  return [...names];
}

export async function listVersions(
  { s3, name }: Place,
  Prefix: string,
): Promise<Record<'versions' | 'markers', ObjectIdentifier[]>> {
  const versions: ObjectIdentifier[] = [];
  const markers: ObjectIdentifier[] = [];
  let from = {};
  for (;;) {
    const page = await s3.send(new ListObjectVersionsCommand({ Bucket: name, Prefix, EncodingType: 'url', ...from }));
    for (const { Key, VersionId } of page.Versions ?? []) versions.push({ Key: keyIn(page, Key), VersionId });
    for (const { Key, VersionId } of page.DeleteMarkers ?? []) markers.push({ Key: keyIn(page, Key), VersionId });
    if (!page.IsTruncated || !page.NextKeyMarker) return { versions, markers };
    from = { KeyMarker: keyIn(page, page.NextKeyMarker), VersionIdMarker: page.NextVersionIdMarker };
  }
}
