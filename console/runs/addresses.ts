import { address } from '../addresses.ts';

/** Where an upload's choices are made. `choices` are the fields of its form. */
export const addressOfUpload = (upload: string, choices: Readonly<Record<string, string>> = {}): string =>
  address('/upload', { ...choices, upload });
