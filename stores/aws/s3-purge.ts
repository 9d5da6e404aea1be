// Removing objects for good, old versions included.
import { randomUUID } from 'node:crypto';
import {
  DeleteObjectCommand,
  DeleteObjectsCommand,
  ListObjectsV2Command,
  ListObjectVersionsCommand,
  type ObjectIdentifier,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { list, listVersions, type Place } from './s3-listing.ts';

/** Hides each object, then removes its versions, then the marker that hid it: no old version ever shows again. */
export async function purge(place: Place, keyOrFolder: string): Promise<number> {
  const isMeant = ({ Key }: ObjectIdentifier): boolean => keyOrFolder.endsWith('/') || Key === keyOrFolder;
  const current: ObjectIdentifier[] = [];
  for await (const { key } of list(place, keyOrFolder)) current.push({ Key: key });
  await deleteAll(place, current.filter(isMeant));

  const { versions, markers } = await listVersions(place, keyOrFolder);
  const old = [...versions, ...markers].filter(isMeant);
  await deleteAll(place, old);
  return new Set([...current.filter(isMeant), ...old].map(({ Key }) => Key)).size;
}

/** Whether `purge` would find anything. */
export async function holdsAnything(place: Place, keyOrFolder: string): Promise<boolean> {
  const isMeant = (key?: string): boolean => keyOrFolder.endsWith('/') || key === keyOrFolder;
  for await (const { key } of list(place, keyOrFolder)) if (isMeant(key)) return true;
  const { versions, markers } = await listVersions(place, keyOrFolder);
  return [...versions, ...markers].some(({ Key }) => isMeant(Key));
}

/** The version that an object has where versioning is off. It is the only id that S3 accepts of any key. */
const NULL_VERSION = 'null';

/** Throws if `purge` would be refused, and removes nothing. S3 has no dry run, so this deletes what is not there. */
export async function rehearsePurge(place: Place, keyOrFolder: string): Promise<void> {
  const firstKey = { Bucket: place.name, Prefix: keyOrFolder, MaxKeys: 1, EncodingType: 'url' } as const;
  await place.s3.send(new ListObjectsV2Command(firstKey));
  await place.s3.send(new ListObjectVersionsCommand(firstKey));
  if (!keyOrFolder.endsWith('/')) return rehearseOnKey(place, keyOrFolder);

  const Key = `${keyOrFolder}.delete-check-${randomUUID()}`;
  // This right is tried first, since it is needed to remove the marker that the next call leaves.
  await deleteAll(place, [{ Key, VersionId: NULL_VERSION }]);
  await deleteAll(place, [{ Key }]);
  await purge(place, Key);
}

/** The right to hide one key cannot be tried without hiding it. The right to remove its versions can. */
async function rehearseOnKey(place: Place, key: string): Promise<void> {
  const { versions } = await listVersions(place, key);
  const ids = versions.filter(({ Key }) => Key === key).map(({ VersionId }) => VersionId ?? NULL_VERSION);
  if (ids.length > 0 && !ids.includes(NULL_VERSION)) await deleteAll(place, [{ Key: key, VersionId: NULL_VERSION }]);
}

async function deleteAll(place: Place, objects: readonly ObjectIdentifier[]): Promise<void> {
  const fitsXml = ({ Key = '' }: ObjectIdentifier): boolean => !/[\p{Cc}\ufffe\uffff]/u.test(Key);
  for (const object of objects.filter((each) => !fitsXml(each))) {
    await place.s3.send(new DeleteObjectCommand({ Bucket: place.name, ...object }));
  }
  const plain = objects.filter(fitsXml);
  for (let start = 0; start < plain.length; start += 1000) await deleteBatch(place, plain.slice(start, start + 1000));
}

/** S3 answers 200 even where a key fails. That is thrown inside the retries, so a busy key is tried again. */
async function deleteBatch({ s3, name }: Place, Objects: ObjectIdentifier[]): Promise<void> {
  const command = new DeleteObjectsCommand({ Bucket: name, Delete: { Objects, Quiet: true } });
  command.middlewareStack.add(
    (next) => async (request) => {
      const answer = await next(request);
      const { Errors = [], $metadata } = answer.output;
      const failed = Errors.find(({ Code }) => Code !== 'NoSuchKey' && Code !== 'NoSuchVersion');
      if (!failed) return answer;
      const message = `Could not delete ${failed.Key}: ${failed.Message}`;
      throw new S3ServiceException({ name: failed.Code ?? 'Unknown', message, $fault: 'client', $metadata });
    },
    { step: 'finalizeRequest', priority: 'low' },
  );
  await s3.send(command);
}
