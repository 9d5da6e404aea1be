import * as z from 'zod/mini';
import { decodeText, type Read } from '../../engine/index.ts';
import type { Ending } from '../../marking/output/ending.ts';

const ending = z.union([
  z.object({ kind: z.literal('exited'), code: z.number() }),
  z.object({ kind: z.literal('crash'), detail: z.string() }),
  z.object({ kind: z.literal('timeout') }),
  z.object({ kind: z.literal('output-limit') }),
]);

export function readEnding(body: Uint8Array | undefined): Read<Ending> {
  try {
    return { ok: true, value: ending.parse(JSON.parse(decodeText(body ?? new Uint8Array()))), warnings: [] };
  } catch {
    const message = 'This is not a record of how a program ended, such as {"kind":"exited","code":0}.';
    return { ok: false, errors: [{ file: 'ending.json', code: 'bad-ending', message }], warnings: [] };
  }
}
