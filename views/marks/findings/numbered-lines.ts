import { sourceLines } from '../../../marking/similar/source-lines.ts';

export function numberedLines(source: string): string[] {
  const lines = sourceLines(source);
  const width = String(lines.length).length;
  return lines.map((line, index) => `${String(index + 1).padStart(width)} | ${line}`);
}
