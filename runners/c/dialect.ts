/** The C of a beginners' course, the same on every machine. */
const everywhere = [
  '-std=gnu11', // Newer compilers default to C23, where `bool` is taken and `int f()` has no parameters.
  '-O0',
  '-fgnu89-inline', // Otherwise a plain `inline` function does not link without optimising.
  '-fsigned-char', // `char` is unsigned on Arm.
  '-fno-stack-protector', // Only some systems guard the stack.
  '-fvisibility=hidden', // Keeps the C library from calling a student's own `free`.
];

/** Warnings for decades, and errors since clang 16. */
const forgivenByClang = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
  'incompatible-function-pointer-types',
  'return-type',
  'return-mismatch',
  'parentheses', // Since clang 21, for `a < b < c`.
].map((warning) => `-Wno-error=${warning}`);

export const clangFlags: readonly string[] = [
  ...everywhere,
  '-Wno-unknown-warning-option',
  '-ferror-limit=200',
  ...forgivenByClang,
];

/** gcc made the same warnings errors in this version, which has one flag to undo that. */
const firstStrictGcc = 14;

export function cDialect(gccVersion: number | undefined): readonly string[] {
  if (gccVersion === undefined) return clangFlags;
  return gccVersion >= firstStrictGcc ? [...everywhere, '-fpermissive'] : everywhere;
}
