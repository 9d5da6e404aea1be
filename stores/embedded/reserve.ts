// SQLite needs room for its journal even to delete. A small file beside the store holds that room until it is needed.
import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';

export const RESERVE_BYTES: number = 256 * 1024;

const reserveOf = (file: string): string => `${file}-reserve`;

export function keepReserve(file: string): void {
  if (existsSync(reserveOf(file))) return;
  try {
    // Zeros would take no room on a disk that compresses.
    writeFileSync(reserveOf(file), randomBytes(RESERVE_BYTES));
  } catch {
    // The store works without it, and a later command tries again.
    releaseReserve(file);
  }
}

/** Says whether that made any room. */
export function releaseReserve(file: string): boolean {
  try {
    rmSync(reserveOf(file));
    return true;
  } catch {
    return false;
  }
}
