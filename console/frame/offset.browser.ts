/** This browser's offset from UTC on the day of `time`, such as `-05:00`. */
export function offsetOfBrowser(time: string): string {
  const minutesWest = new Date(time).getTimezoneOffset();
  const clock = new Date(Math.abs(minutesWest) * 60_000).toISOString().slice(11, 16);
  return `${minutesWest > 0 ? '-' : '+'}${clock}`;
}
