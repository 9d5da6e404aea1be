// Plain data with bytes in it, as compressed text: a line of JSON, and then all the bytes, deflated and in base64.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Fields keep their order, since an ending is stored as JSON, and must be the same bytes as on a laptop. */
export const pack = (value: unknown): string => packWith(value, Object.entries);

/** Equal values give the same text, whatever the order of their fields. */
export const packSorted = (value: unknown): string =>
  packWith(value, (object) => Object.entries(object).sort(([one], [other]) => (one < other ? -1 : 1)));

function packWith(value: unknown, fieldsOf: (object: object) => [string, unknown][]): string {
  const blobs: Uint8Array[] = [];

  function outlineOf(part: unknown): Outline {
    if (part instanceof Uint8Array) {
      blobs.push(part);
      return { bytes: part.length };
    }
    if (Array.isArray(part)) return { list: part.map(outlineOf) };
    if (typeof part === 'string' || typeof part === 'number' || typeof part === 'boolean') return part;
    if (typeof part !== 'object' || part === null) return null;
    const fields = fieldsOf(part).filter(([, each]) => each !== undefined);
    return { fields: fields.map(([name, each]) => [name, outlineOf(each)]) };
  }
  const outline = JSON.stringify(outlineOf(value));
  return deflateRawSync(Buffer.concat([Buffer.from(`${outline}\n`), ...blobs])).toString('base64');
}

export function unpack(text: string): unknown {
  const bytes = inflateRawSync(Buffer.from(text, 'base64'));
  const outlineEnd = bytes.indexOf('\n');
  let offset = outlineEnd + 1;

  function valueFrom(outline: Outline): unknown {
    if (outline === null || typeof outline !== 'object') return outline;
    if ('list' in outline) return outline.list.map(valueFrom);
    if ('fields' in outline) return Object.fromEntries(outline.fields.map(([name, each]) => [name, valueFrom(each)]));
    const start = offset;
    offset += outline.bytes;
    return new Uint8Array(bytes.subarray(start, offset));
  }
  return valueFrom(JSON.parse(bytes.toString('utf8', 0, outlineEnd)));
}

/** Students name their own files, so a name is never a key here. */
type Outline =
  | string
  | number
  | boolean
  | null
  | { readonly bytes: number }
  | { readonly list: readonly Outline[] }
  | { readonly fields: readonly (readonly [string, Outline])[] };
