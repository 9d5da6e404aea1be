import { isOfACase } from './cases/case-folders.ts';
import { isDocument } from './read-provided.ts';

/** No reader of cases takes a larger file. */
const MOST_BYTES = 64 * 2 ** 20;

/** Whether a file among the cases is worth holding in memory. The dictionary may have any name at the top. */
export function mayBeRead({ path, size }: { readonly path: string; readonly size: number }): boolean {
  if (size > MOST_BYTES) return false;
  if (/^provided\//i.test(path)) return !isDocument(path);
  return isOfACase(path) || !path.includes('/');
}
