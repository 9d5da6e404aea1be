import { opendirSync } from 'node:fs';
import { reading } from './file-errors.ts';

export function requireFolder(path: string): void {
  reading(path, () => opendirSync(path).closeSync());
}
