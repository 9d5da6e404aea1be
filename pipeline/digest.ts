import { hash } from 'node:crypto';

/** The first 128 bits of SHA-256, in hex. */
export const digestOf = (content: Uint8Array | string): string => hash('sha256', content).slice(0, 32);
