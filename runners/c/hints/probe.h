/*
 * Comes before every program that is rewritten for hints. No system header is included, since one could clash with the
 * student's own names, so the library's functions are declared under other names.
 *
 * The file .boggle-probe holds the most steps, the most bytes of output, and one or more choices.
 */
#define __BOGGLE_TEXT(words) #words
#define __BOGGLE_EXPANDED(words) __BOGGLE_TEXT(words)
#define __BOGGLE_LIBRARY(name) __asm__(__BOGGLE_EXPANDED(__USER_LABEL_PREFIX__) #name)

void *__boggle_fopen(const char *, const char *) __BOGGLE_LIBRARY(fopen);
int __boggle_fscanf(void *, const char *, ...) __BOGGLE_LIBRARY(fscanf);
int __boggle_fclose(void *) __BOGGLE_LIBRARY(fclose);
int __boggle_fflush(void *) __BOGGLE_LIBRARY(fflush);
void __boggle_exit(int) __BOGGLE_LIBRARY(_Exit);

/* Per thread, which natively also keeps them away from the arrays that a program overruns. */
static __thread int __boggle_choice;
static __thread long long __boggle_most_steps, __boggle_steps;

#if __BOGGLE_MAY_FORK && !defined(__wasm__)
int __boggle_fork(void) __BOGGLE_LIBRARY(fork);
int __boggle_pipe(int *) __BOGGLE_LIBRARY(pipe);
int __boggle_dup2(int, int) __BOGGLE_LIBRARY(dup2);
int __boggle_close(int) __BOGGLE_LIBRARY(close);
int __boggle_waitpid(int, int *, int) __BOGGLE_LIBRARY(waitpid);
long __boggle_lseek(int, long, int) __BOGGLE_LIBRARY(lseek);
long __boggle_read(int, void *, unsigned long) __BOGGLE_LIBRARY(read);
long __boggle_write(int, const void *, unsigned long) __BOGGLE_LIBRARY(write);

/*
 * A fork costs a quarter of starting the program again. This returns in a child, once for each choice. Each child's
 * output is passed on after a line "\2probe STATUS SIZE", which native/forked-probes.ts reads.
 */
static void __boggle_fork_each(const int *choices, int count, long most_printed) {
  char *printed = __builtin_malloc(most_printed + 1), heading[64];
  int done, ends[2], child, status;
  long size, more;
  for (done = 0; done < count && printed && __boggle_pipe(ends) == 0; done++) {
    __boggle_lseek(0, 0, 0);
    if ((child = __boggle_fork()) < 0) break;
    if (child == 0) __boggle_dup2(ends[1], 1);
    __boggle_close(ends[1]);
    if (child == 0) {
      __boggle_close(ends[0]);
      __boggle_choice = choices[done];
      return;
    }
    for (size = 0; size <= most_printed && (more = __boggle_read(ends[0], printed + size, most_printed + 1 - size)) > 0;)
      size += more;
    __boggle_close(ends[0]);
    __boggle_waitpid(child, &status, 0);
    __boggle_write(1, heading, __builtin_sprintf(heading, "\2probe %d %ld\n", status, size));
    __boggle_write(1, printed, size);
  }
  if (done > 0) __boggle_exit(0);
}
#else
#define __boggle_fork_each(choices, count, most_printed)
#endif

/* Where it cannot fork, the program makes only the first choice. */
static void __boggle_read_probe(void) {
  int choices[256], count = 0;
  long most_printed;
  void *file = __boggle_fopen(".boggle-probe", "r");
  if (!file) return;
  __boggle_fscanf(file, "%lld %ld", &__boggle_most_steps, &most_printed);
  while (count < 256 && __boggle_fscanf(file, "%d", &choices[count]) == 1) count++;
  __boggle_fclose(file);
  __boggle_choice = choices[0];
  if (count > 1) __boggle_fork_each(choices, count, most_printed);
}

/* What the unset variable with this number holds: see `garbageChoices` in marking/hints/inspector.ts. */
static inline long __boggle_garbage(int variable) {
  if (__boggle_choice == -1 || __boggle_choice == 2 * variable + 1) return 0x3f3f3f3f;
  return __boggle_choice == -2 || __boggle_choice == 2 * variable + 2;
}

static inline void __boggle_fill(void *start, long size, long element_size, long value) {
  long at;
  __builtin_memset(start, value == 1 ? 0 : value, size);
  for (at = 0; value == 1 && at < size; at += element_size) ((char *)start)[at] = 1;
}

/* Takes the place of one of the library's functions for waiting. */
#define __BOGGLE_RETURNS_AT_ONCE(name, parameters)       \
  int __boggle_##name parameters __BOGGLE_LIBRARY(name); \
  int __boggle_##name parameters { return 0; }
