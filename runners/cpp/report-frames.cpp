// Linked only into a build for a hint. When the program crashes, this writes the lines of its innermost calls to
// standard error. An uncaught exception aborts without unwinding, so the line that threw it is among them.
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// From gcc's libbacktrace, whose header clang does not find. It never calls malloc, so a broken heap does not stop it.
extern "C" {
struct backtrace_state;
typedef void OnError(void *, const char *, int);
typedef int OnFrame(void *, uintptr_t, const char *file, int line, const char *);
backtrace_state *backtrace_create_state(const char *program, int threaded, OnError *, void *);
int backtrace_full(backtrace_state *, int skip, OnFrame *, OnError *, void *);
}

namespace {
backtrace_state *state;
// The supervisor keeps only the last 4 KiB, and the exception's name comes before the frames.
int bytesLeft = 2000;
// The program may have used up its own.
char handlerStack[256 * 1024];

void ignoreError(void *, const char *, int) {}

int stopAtOnce(void *, uintptr_t, const char *, int, const char *) { return 1; }

int tellFrame(void *, uintptr_t, const char *file, int line, const char *) {
  if (file == NULL || strstr(file, "/include/") != NULL) return 0;
  const char *slash = strrchr(file, '/');
  char text[320];
  int size = snprintf(text, sizeof text, "\nboggle-grader: at %d %.255s\n", line, slash == NULL ? file : slash + 1);
  bytesLeft -= size;
  return bytesLeft < 0 || write(STDERR_FILENO, text, static_cast<size_t>(size)) < 0;
}

// The handler is used once, so on its return the signal comes again and ends the program.
void onCrash(int) { backtrace_full(state, 0, tellFrame, ignoreError, NULL); }

// Before the constructors of the program's globals, which may throw.
__attribute__((constructor(101))) void watchForCrash() {
  state = backtrace_create_state(program_invocation_name, 0, ignoreError, NULL);
  if (state == NULL) return;
  // Reads the table of lines now, while there is memory for it.
  backtrace_full(state, 0, stopAtOnce, ignoreError, NULL);

  stack_t stack = stack_t();
  stack.ss_sp = handlerStack;
  stack.ss_size = sizeof handlerStack;
  sigaltstack(&stack, NULL);
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_handler = onCrash;
  action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
  sigaction(SIGABRT, &action, NULL);
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGFPE, &action, NULL);
}
} // namespace
