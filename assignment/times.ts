const TIME =
  /^(?<day>\d{4}-\d\d-\d\d)[T ](?<minute>\d\d:\d\d)(?<second>:\d\d)?(?:\.\d+)? ?(?<offset>Z|[+-]\d\d:?\d\d)?$/;

/** A time in ISO form, keeping its offset or the lack of one; undefined for anything that is not a real time. */
export function isoTime(text: string): string | undefined {
  const parts = TIME.exec(text.trim())?.groups;
  if (!parts) return undefined;
  const { day, minute, second = ':00', offset = '' } = parts;
  const clock = `${day}T${minute}${second}`;
  const time = clock + offset.replace(/(\d\d)(\d\d)$/, '$1:$2');
  if (Number.isNaN(Date.parse(time))) return undefined;
  // Date reads 30 February as a day in March, so the time must also come back as it went in.
  return new Date(`${clock}Z`).toISOString().startsWith(clock) ? time : undefined;
}

export const offsetOf = (time: string): string | undefined => /(?:Z|[+-]\d\d:\d\d)$/.exec(time)?.[0];
