const UNITS = ['KiB', 'MiB', 'GiB'];

/** Such as `3.2 MiB`. */
export function sizeInWords(bytes: number): string {
  const power = Math.min(UNITS.length, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(1)} ${UNITS[power - 1]}`;
}
