/** A file in a zip or a folder. */
export interface Entry {
  /** Relative, with `/` between folders, in Unicode NFC. */
  readonly path: string;
  /** In bytes. `read` holds the whole file in memory, so check this first. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** The zip's own bytes are bad, so trying again cannot help. */
export class DamagedZip extends Error {
  override readonly name = 'DamagedZip';

  constructor(detail: string) {
    super(`The zip is damaged: ${detail}. Download or make it again.`);
  }
}
