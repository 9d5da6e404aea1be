/** A source's lines, counted as a compiler counts them. A final line end starts no new line. */
export function sourceLines(source: string): string[] {
  const lines = source.split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
