// Plain data with bytes in it, as compressed text: a line of JSON, and then all the bytes, deflated and in base64.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Equal values give the same text, whatever the order of their keys. */
export function pack(value: unknown): string {
  const blobs: Uint8Array[] = [];
  const outline = JSON.stringify(outlineOf(value, blobs));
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

function outlineOf(value: unknown, blobs: Uint8Array[]): Outline {
  if (value instanceof Uint8Array) {
    blobs.push(value);
    return { bytes: value.length };
  }
  if (Array.isArray(value)) return { list: value.map((each) => outlineOf(each, blobs)) };
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null) return null;
  const fields = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return { fields: fields.map(([name, each]) => [name, outlineOf(each, blobs)]) };
}
