/**
 * The C of a beginners' course, the same on every machine. Newer compilers default to C23, where `bool` is taken and
 * `int f()` has no parameters; `char` is unsigned on Arm; only some systems guard the stack.
 * Hiding keeps the C library from calling a student's own `free`.
 */
const everywhere = [
  '-std=gnu11',
  '-O0',
  '-fgnu89-inline',
  '-fsigned-char',
  '-fno-stack-protector',
  '-fvisibility=hidden',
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
].map((warning) => `-Wno-error=${warning}`);

export const clangFlags: readonly string[] = [
  ...everywhere,
  '-Wno-unknown-warning-option',
  '-ferror-limit=200',
  ...forgivenByClang,
];

/** gcc made the same warnings errors in version 14, which has one flag to undo that. */
export const gccFlags = (major: number): string[] => [...everywhere, ...(major >= 14 ? ['-fpermissive'] : [])];
