/** An HTML form's address and fields. The bucket takes a file that is sent with them, from anyone. */
export interface SignedForm {
  readonly url: string;
  readonly fields: Readonly<Record<string, string>>;
}

/** Lends the user's own rights to someone who has none. All that it signs rests on one set of credentials. */
export interface LinkSigner {
  /** When the credentials stop working, and all that they signed with them. */
  readonly expiry: Date | 'never' | 'unknown';
  /** For files of 1 to `mostBytes` bytes, under any key that starts with `keyPrefix`. The sender adds the field `key`. */
  signUpload(keyPrefix: string, mostBytes: number, until: Date): Promise<SignedForm>;
  /** It ends sooner than `until` where a signature cannot last so long. */
  signDownload(key: string, until: Date): Promise<string>;
}

/** The longest that a Signature Version 4 link can last. */
export const MOST_LINK_SECONDS = 7 * 24 * 60 * 60;
