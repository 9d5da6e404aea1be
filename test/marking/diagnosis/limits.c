/* Linked into each labelled program. The shell's ulimit counts whole seconds, and one program spins on every case. */
#include <stddef.h>
#include <sys/resource.h>
#include <sys/time.h>

/* SIGVTALRM ends the program after this much of its own CPU time. A right one needs a few milliseconds. */
static const struct itimerval cpu_limit = {.it_value = {.tv_usec = 100000}};
static const struct rlimit no_core_file = {0, 0};

__attribute__((constructor)) static void set_limits(void) {
  setrlimit(RLIMIT_CORE, &no_core_file);
  setitimer(ITIMER_VIRTUAL, &cpu_limit, NULL);
}
