/*
 * What a watched program calls. Each thing that it sees becomes one line among the program's output, which
 * read-notes.ts takes out again: byte 1, "watch", a kind, a site, four numbers and perhaps some text.
 * A site is a place in the source. __BOGGLE_SITES and __BOGGLE_MOST_PRINTED are defined before this.
 */
int __boggle_fileno(void *) __BOGGLE_LIBRARY(fileno);

enum { __BOGGLE_MOST_NOTES = 12, __BOGGLE_MOST_ARRAYS = 512, __BOGGLE_MOST_FILES = 16, __BOGGLE_MOST_TARGETS = 8 };
enum { __BOGGLE_DEEPER_THAN_ANY_WORD = 500 };
enum { __BOGGLE_DEEPEST_CALL = 100000, __BOGGLE_MOST_STACK = 6 << 20, __BOGGLE_SPARE_BYTES = 1 << 16 };

typedef struct {
  const char *start;
  long size;
  int site;
} __boggle_array;

static __thread struct {
  int line;
  int notes;
  char is_noted[__BOGGLE_SITES];
  long printed;
  int depth;
  const char *stack_start;
  struct { long long started_at, last_round_at, rounds; } loops[__BOGGLE_SITES];
  struct { int depth, line_of_call; } functions[__BOGGLE_SITES];
  __boggle_array arrays[__BOGGLE_MOST_ARRAYS];
  int array_count;
  __boggle_array targets[__BOGGLE_MOST_TARGETS];
  int target_count;
  void *unread[__BOGGLE_MOST_FILES];
  int files_opened;
  void *closed[__BOGGLE_MOST_FILES];
  unsigned closed_count;
} __boggle;

static inline void __boggle_print_note(const char *kind, int site, const long *numbers, const char *text) {
  static const long none[4];
  int i;
  if (!numbers) numbers = none;
  __builtin_printf("\1watch %s %d %ld %ld %ld %ld ", kind, site, numbers[0], numbers[1], numbers[2], numbers[3]);
  for (i = 0; text && text[i] && i < 200; i++) __builtin_printf("%02x", text[i] & 0xff);
  __builtin_printf("\n");
}

/* Once for each site. */
static inline void __boggle_note(const char *kind, int site, const long *numbers, const char *text) {
  if (__boggle.is_noted[site] || __boggle.notes++ >= __BOGGLE_MOST_NOTES) return;
  __boggle.is_noted[site] = 1;
  __boggle_print_note(kind, site, numbers, text);
}

static inline void __boggle_note_end(void) {
  long numbers[4] = {__boggle_steps / 1000};
  __boggle_print_note("end", 0, numbers, 0);
}

static inline void __boggle_stop(const char *kind, int site) {
  long numbers[4] = {__boggle.line};
  __boggle_print_note(kind, site, numbers, 0);
  __boggle_note_end();
  __boggle_fflush(0);
  __boggle_exit(0);
}

/* ---- Loops and calls ---- */

/* The function that is running most often at once is the one that recurses, whichever happened to be called last. */
static inline void __boggle_stop_in_recursion(void) {
  int site, deepest = 0;
  for (site = 1; site < __BOGGLE_SITES; site++) {
    if (__boggle.functions[site].depth > __boggle.functions[deepest].depth) deepest = site;
  }
  __boggle.line = __boggle.functions[deepest].line_of_call;
  __boggle_stop("too-deep", deepest);
}

/* The endless loop started long ago, and is still going round. Those inside it keep starting, and those outside wait. */
static inline void __boggle_stop_in_loop(const char *kind) {
  int site, endless = 0;
  if (__boggle.depth > __BOGGLE_DEEPER_THAN_ANY_WORD) __boggle_stop_in_recursion();
  for (site = 1; site < __BOGGLE_SITES; site++) {
    int started_early = __boggle.loops[site].started_at <= __boggle_steps / 2;
    int goes_round = __boggle.loops[site].last_round_at >= __boggle_steps - __boggle_steps / 4;
    if (started_early && goes_round && __boggle.loops[site].rounds > __boggle.loops[endless].rounds) endless = site;
  }
  __boggle_stop(kind, endless);
}

static inline void __boggle_loop_starts(int site) {
  __boggle.loops[site].started_at = __boggle_steps;
  __boggle.loops[site].rounds = 0;
}

static inline void __boggle_round(int site) {
  __boggle.loops[site].last_round_at = ++__boggle_steps;
  __boggle.loops[site].rounds++;
  if (__boggle_steps > __boggle_most_steps) __boggle_stop_in_loop("out-of-steps");
}

static inline int __boggle_prints(int count) {
  __boggle.printed += count;
  if (__boggle.printed > __BOGGLE_MOST_PRINTED) __boggle_stop_in_loop("floods");
  return count;
}

/* `puts` and `putchar` do not say how much they printed. */
static inline int __boggle_prints_some(int result) {
  __boggle_prints(8);
  return result;
}

/* What the caller had, which it gets back as a function returns. */
typedef struct { int line, array_count, callee, earlier_call; } __boggle_caller;

static inline __boggle_caller __boggle_enter(int site) {
  __boggle_caller caller = {__boggle.line, __boggle.array_count, site, __boggle.functions[site].line_of_call};
  const char *here = (const char *)&caller;
  if (__boggle.depth++ == 0) __boggle.stack_start = here;
  __boggle.functions[site].depth++;
  /* The newest call may be about to return, so an early one that is still running is remembered. */
  if (__boggle.functions[site].depth <= 50) __boggle.functions[site].line_of_call = __boggle.line;
  if (__boggle.depth > __BOGGLE_DEEPEST_CALL) __boggle_stop_in_recursion();
  if (__boggle.depth > 100 && __boggle.stack_start - here > __BOGGLE_MOST_STACK) __boggle_stop_in_recursion();
  if (++__boggle_steps > __boggle_most_steps) __boggle_stop_in_loop("out-of-steps");
  return caller;
}

static inline void __boggle_leave(__boggle_caller *caller) {
  __boggle.depth--;
  __boggle.functions[caller->callee].depth--;
  __boggle.functions[caller->callee].line_of_call = caller->earlier_call;
  __boggle.line = caller->line;
  __boggle.array_count = caller->array_count;
}

#define __BOGGLE_ENTER(site) __attribute__((cleanup(__boggle_leave))) __boggle_caller __boggle_from = __boggle_enter(site);

/* ---- Arrays. A function is given only a pointer, so the arrays that exist are listed. A struct has site 0. ---- */

static inline void __boggle_declare(int site, const void *array, long size) {
  const char *start = array;
  int i, place = __boggle.array_count;
  for (i = 0; i < __boggle.array_count; i++) {
    __boggle_array *earlier = &__boggle.arrays[i];
    if (earlier->start >= start + size || start >= earlier->start + earlier->size) continue;
    /* Its block has ended, since this one has its place. */
    *earlier = (__boggle_array){0, 0, 0};
    place = i;
  }
  if (place == __BOGGLE_MOST_ARRAYS) return;
  if (place == __boggle.array_count) __boggle.array_count++;
  __boggle.arrays[place] = (__boggle_array){start, size, site};
}

/* Where the size is 0, nothing is known. */
static inline __boggle_array __boggle_array_at(const char *pointer, long own_size) {
  __boggle_array found = {pointer, 0, 0};
  int i;
  for (i = __boggle.array_count - 1; i >= 0 && found.size == 0; i--) {
    __boggle_array *each = &__boggle.arrays[i];
    if (each->site && each->start <= pointer && pointer < each->start + each->size) found = *each;
  }
  return own_size > 0 ? (__boggle_array){pointer, own_size, found.site} : found;
}

static inline int __boggle_is_an_end(const char *pointer) {
  int i;
  for (i = 0; i < __boggle.array_count; i++) {
    if (__boggle.arrays[i].start + __boggle.arrays[i].size == pointer) return 1;
  }
  return 0;
}

/* The size of an array, or 0 for a pointer. */
#define __BOGGLE_OWN_SIZE(a) (__builtin_types_compatible_p(__typeof__(a), __typeof__(&(a)[0])) ? 0 : (long)sizeof(a))

static inline void __boggle_needs(int site, const void *pointer) {
  if (!pointer) __boggle_stop("null", site);
}

static inline int __boggle_fits(int site, int which, const long *indices, const void *base, long element_size, long own_size) {
  const long index = indices[which];
  __boggle_array array;
  long first, last;
  if (own_size > 0 && index >= 0 && index < own_size / element_size) return 1;
  __boggle_needs(site, base);
  array = __boggle_array_at(base, own_size);
  if (array.size == 0) return 1;
  first = (array.start - (const char *)base) / element_size;
  last = (array.start + array.size - (const char *)base) / element_size - 1;
  if (first <= index && index <= last) return 1;
  /* A pointer just past one array may also be the start of the next. */
  if (own_size == 0 && index < 0 && __boggle_is_an_end(base)) return 1;
  if (!__boggle.is_noted[site] && __boggle.notes < __BOGGLE_MOST_NOTES) {
    long bounds[4] = {which, first, last, array.site};
    __boggle_print_note("bounds", site, bounds, 0);
    __boggle_note("outside", site, indices, 0);
  }
  return 0;
}

#define __BOGGLE_FITS(site, which, indices, a) __boggle_fits(site, which, indices, a, sizeof(a)[0], __BOGGLE_OWN_SIZE(a))

/* Stands in for an element that does not exist, so that the program goes on alike everywhere, and spoils nothing. */
static inline void *__boggle_spare(long size) {
  static long long spare[__BOGGLE_SPARE_BYTES / sizeof(long long)];
  if (size > __BOGGLE_SPARE_BYTES) __boggle_stop("died", 0);
  return __builtin_memset(spare, 0, size);
}

/* ---- Strings that the library stores ---- */

static inline void __boggle_aim(const void *target, long own_size) {
  if (__boggle.target_count == __BOGGLE_MOST_TARGETS) return;
  __boggle.targets[__boggle.target_count] = __boggle_array_at(target, own_size);
  __boggle.targets[__boggle.target_count].size -= (const char *)target - __boggle.targets[__boggle.target_count].start;
  __boggle.targets[__boggle.target_count++].start = target;
}

static inline void __boggle_stored(int site, int worked) {
  while (__boggle.target_count > 0) {
    const __boggle_array target = __boggle.targets[--__boggle.target_count];
    long numbers[4] = {__boggle.target_count, target.size, target.site};
    if (worked && target.size > 0 && !__builtin_memchr(target.start, 0, target.size)) {
      __boggle_note("too-long", site, numbers, 0);
    }
  }
}

/* ---- Files ---- */

static inline void *__boggle_open(int site, const char *name, const char *mode) {
  void *file = __boggle_fopen(name, mode);
  const long numbers[4] = {__boggle.files_opened};
  if (!file) __boggle_note("unopened", site, 0, name);
  if (!file || __boggle.files_opened == __BOGGLE_MOST_FILES) return file;
  __boggle.unread[__boggle.files_opened++] = file;
  __boggle_print_note("opened", site, numbers, name);
  return file;
}

static inline void *__boggle_uses(int site, void *file) {
  unsigned i;
  if (!file) __boggle_stop("no-file", site);
  for (i = 0; i < __boggle.closed_count && i < __BOGGLE_MOST_FILES; i++) {
    if (__boggle.closed[i] == file) __boggle_stop("closed-file", site);
  }
  return file;
}

static inline void *__boggle_reads(int site, void *file) {
  long numbers[4] = {0};
  if (__boggle_fileno(__boggle_uses(site, file)) == 0) __boggle_note("stdin", site, 0, 0);
  for (; numbers[0] < __boggle.files_opened; numbers[0]++) {
    if (__boggle.unread[numbers[0]] != file) continue;
    __boggle.unread[numbers[0]] = 0;
    __boggle_print_note("read", site, numbers, 0);
  }
  return file;
}

/* The last few files are not really closed, so that a file which is opened out of sight cannot get the same address. */
static inline int __boggle_closes(int site, void *file) {
  void **oldest = &__boggle.closed[__boggle.closed_count % __BOGGLE_MOST_FILES];
  __boggle_fflush(__boggle_uses(site, file));
  /* Notes still go to standard output, and `freopen` may bring the others back. */
  if ((unsigned)__boggle_fileno(file) <= 2) return 0;
  if (*oldest) __boggle_fclose(*oldest);
  *oldest = file;
  __boggle.closed_count++;
  return 0;
}

/* ---- Any other crash ---- */

static inline void __boggle_on_signal(int signal) {
  if (__boggle.depth > __BOGGLE_DEEPER_THAN_ANY_WORD) __boggle_stop_in_recursion();
  __boggle_stop("died", 0);
}

#ifdef __wasm__
/* WebAssembly has no signals. The sandbox calls this after a crash. */
#define __BOGGLE_CATCH_CRASHES \
  __attribute__((export_name("__boggle_died"))) void __boggle_died(void) { __boggle_on_signal(0); }
#else
void *__boggle_signal(int, void (*)(int)) __BOGGLE_LIBRARY(signal);
/* SIGILL, SIGABRT, SIGBUS on Linux, SIGFPE, SIGBUS on macOS, and SIGSEGV. */
#define __BOGGLE_CATCH_CRASHES                                     \
  __attribute__((constructor)) static void __boggle_catch(void) {  \
    static const int __signals[] = {4, 6, 7, 8, 10, 11};           \
    int __i;                                                       \
    for (__i = 0; __i < 6; __i++) __boggle_signal(__signals[__i], __boggle_on_signal); \
  }
#endif
