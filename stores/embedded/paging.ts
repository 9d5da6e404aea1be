export const PAGE_SIZE = 1000;

/** SQL. With it appended, a prefix sorts after all that start with it: no UTF-8 text holds the byte FF. */
export const END_OF_PREFIX = "CAST(x'ff' AS TEXT)";

/** Where the next page starts: no key holds a NUL, so none lies between `key` and this. */
export const justAfter = (key: string): string => `${key}\x01`;
