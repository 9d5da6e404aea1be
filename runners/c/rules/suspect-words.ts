/** Library functions that hand the caller memory, or take it back. */
const allocators = `malloc calloc realloc reallocarray reallocf free cfree aligned_alloc posix_memalign memalign valloc
  pvalloc alloca strdup strndup strdupa strndupa wcsdup getline getdelim asprintf vasprintf open_memstream
  open_wmemstream mmap mmap64 mremap brk sbrk`.split(/\s+/);

const allocator = `(?:__builtin_|__libc_|__)?(?:${allocators.join('|')})|__builtin_alloca_with_align`;

/** A word that may break a rule. Only parsing tells whether it does. */
export const suspectWord: RegExp = new RegExp(`\\b(?:struct|${allocator})\\b`);

const standardInclude =
  /^[ \t]*#[ \t]*include[ \t]*<(assert|ctype|errno|limits|math|std\w+|strings?|time|unistd)\.h>/gm;

/** Ways to get a word without writing it whole. */
const disguises = [
  /##|%:|\?\?[=/]/, // Token pasting, and other spellings of # and \.
  /\\\s*[\r\n]/, // A line that is continued.
  /__/, // The compiler's and the library's own macros.
  /include|import|imacros/, // Another file.
];

/** False only where no suspect word is written and none can be pieced together. That spares most the preprocessor. */
export function mayBreakRules(text: string): boolean {
  const rest = text.replace(standardInclude, '');
  return suspectWord.test(rest) || disguises.some((disguise) => disguise.test(rest));
}
