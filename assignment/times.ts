const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(\.\d+)? ?(Z|[+-]\d\d:?\d\d)?$/;

/** A time in ISO form, keeping its offset or the lack of one; undefined for anything that is not a real time. */
export function isoTime(text: string): string | undefined {
  const [, day, minute, second = ':00', , offset = ''] = TIME.exec(text.trim()) ?? [];
  const clock = `${day}T${minute}${second}`;
  const time = clock + offset.replace(/(\d\d)(\d\d)$/, '$1:$2');
  // Date reads 30 February as a day in March, so the time must also come back as it went in.
  return !Number.isNaN(Date.parse(time)) && new Date(`${clock}Z`).toISOString().startsWith(clock) ? time : undefined;
}

export const offsetOf = (time: string): string | undefined => /(?:Z|[+-]\d\d:\d\d)$/.exec(time)?.[0];
