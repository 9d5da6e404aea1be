import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { DamagedZip } from '../../upload/archive/entry.ts';
import type { ZipSource } from '../../upload/archive/source.ts';

/**
 * Keeps a zip's own faults, which are bad input, apart from its source's, which are worth another try.
 * The source's fault is thrown even if `act` caught it: a reader of students' work blames a failed read on the student.
 */
export async function readingZip<T>(
  source: ZipSource,
  name: string,
  act: (source: ZipSource) => Promise<T>,
): Promise<T> {
  let fault: { readonly error: unknown } | undefined;

  async function read(start: number, end: number): Promise<Uint8Array> {
    if (fault) throw fault.error;
    try {
      const bytes = await source.read(start, end);
      if (bytes.length === end - start) return bytes;
      throw new Error(`Asked for ${end - start} bytes of ${name}, got ${bytes.length}.`);
    } catch (error) {
      fault ??= { error };
      throw error;
    }
  }

  try {
    const result = await act({ size: source.size, blockSize: source.blockSize, read });
    if (fault) throw fault.error;
    return result;
  } catch (error) {
    throw fault ? fault.error : naming(name, error);
  }
}

function naming(name: string, error: unknown): unknown {
  const isBadInput = error instanceof DamagedZip || error instanceof GraderError;
  if (!isBadInput) return error;
  if (error.message.includes(name)) return new GraderError('bad-input', error.message, { cause: error });
  return inputError(name, undefined, error.message);
}
