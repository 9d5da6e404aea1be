// What the signed policy, the page and its script must agree on.

/** A presigned POST. */
export interface UploadForm {
  readonly url: string;
  readonly fields: Readonly<Record<string, string>>;
  /** Every key must start with this. */
  readonly keyPrefix: string;
}

/** What the page tells its script. */
export interface HandInData {
  /** In ISO form, with the instructor's offset. */
  readonly until: string;
  readonly form: UploadForm;
}

export const MOST_FILE_BYTES = 2 ** 20;
export const MOST_FILE_SIZE = '1 MiB';

/** A student with very many uploads is not marked, so one slip with "select all" must not get them there. */
export const MOST_FILES = 20;

/** The time only helps a person who browses the bucket. The random part is what keeps attempts apart. */
export function newAttemptId(): string {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const random = Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, '0'));
  return `${time}-${random.join('')}`;
}
