/*
 * The parent of every compiler and student's program, built once by the machine's own compiler. Node can neither set
 * limits on a child nor tell its CPU time, and a sandbox launch costs ten times what a case does.
 *
 * Arguments: the limits, in the order of the enum, then the command.
 * Input, for each job: "COUNT\n", then COUNT times "NAME SIZE\n" and the file's bytes.
 * Output, for each job: "ENDING NUMBER SIZE\n" and the bytes printed.
 * It stops early after a job that leaves anything in the folder; the caller starts afresh for the rest.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

enum { CPU_MS = 1, WALL_MS, MEMORY, PROCESSES, OPEN_FILES, FILE_BYTES, OUTPUT_BYTES, IS_COMPILER, COMMAND };
static long long setting[COMMAND], kept;
static char *printed, children[64];
static int child_ended[2];

static void must(int worked, const char *what) {
  if (worked) return;
  perror(what);
  _exit(1);
}

static void open_pipe(int ends[2]) {
  must(pipe(ends) == 0, "pipe");
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
}

static void on_child(int signal) {
  int saved = errno;
  if (write(child_ended[1], "", 1) < 0) errno = saved;
}

static long long wall_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static long long cpu_ms(void) {
  struct rusage used;
  getrusage(RUSAGE_CHILDREN, &used);
  return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000LL + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}

static void limit(int resource, rlim_t most) {
  struct rlimit bounds;
  getrlimit(resource, &bounds);
  if (most < bounds.rlim_max) bounds.rlim_max = most;
  bounds.rlim_cur = bounds.rlim_max;
  setrlimit(resource, &bounds);
}

/* In the child. Returns only if the command could not be started. */
static void become(char **command, int output) {
  struct itimerval cpu = {{0, 0}, {setting[CPU_MS] / 1000, setting[CPU_MS] % 1000 * 1000}};
  int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  if (nothing < 0 || setsid() < 0) return;
  dup2(nothing, 0);
  dup2(output, 1);
  dup2(setting[IS_COMPILER] ? output : nothing, 2);
  signal(SIGPIPE, SIG_DFL);
  /* The timer is exact, but a program can ignore it. The limit behind it counts whole seconds. */
  setitimer(ITIMER_PROF, &cpu, NULL);
  limit(RLIMIT_CPU, setting[CPU_MS] / 1000 + 1);
  limit(RLIMIT_AS, setting[MEMORY]);
  limit(RLIMIT_NOFILE, setting[OPEN_FILES]);
  limit(RLIMIT_FSIZE, setting[FILE_BYTES]);
  limit(RLIMIT_CORE, 1); /* Unlike 0, 1 also keeps a crash from the system's crash reporter. */
  if (setting[IS_COMPILER]) {
    execv(command[0], command);
    return;
  }
  limit(RLIMIT_STACK, 8 << 20);
  limit(RLIMIT_NPROC, setting[PROCESSES] + 1); /* The supervisor counts too. */
  execve(command[0], command, (char *[]){NULL});
}

/* Keeps one byte more than the limit, which shows that it was passed. */
static ssize_t collect(int output) {
  static char dropped[65536];
  long long room = setting[OUTPUT_BYTES] + 1 - kept;
  ssize_t size = room > 0 ? read(output, printed + kept, room) : read(output, dropped, sizeof dropped);
  if (room > 0 && size > 0) kept += size;
  return size;
}

/* Process 1 of a sandbox can end everything in it. Outside one, Linux hands us the orphans that left the group. */
static void end_tree(pid_t child) {
  int orphan;
  kill(getpid() == 1 ? -1 : -child, SIGKILL);
  do {
    FILE *orphans = fopen(children, "r");
    if (!orphans) continue;
    while (fscanf(orphans, "%d", &orphan) == 1) kill(orphan, SIGKILL);
    fclose(orphans);
  } while (wait(NULL) > 0 || errno == EINTR);
}

static void run(char **command) {
  int output[2], failure[2], status = 0, ended = 0, error = 0;
  long long deadline = wall_ms() + setting[WALL_MS], cpu_before = cpu_ms(), left;
  char wakes[64];
  open_pipe(output);
  open_pipe(failure);
  pid_t child = fork();
  must(child >= 0, "fork");
  if (child == 0) {
    become(command, output[1]);
    _exit(write(failure[1], &errno, sizeof errno));
  }
  close(output[1]);
  close(failure[1]);

  /* The last is our own output, which hangs up if the grader is killed. */
  struct pollfd watched[] = {{output[0], POLLIN}, {child_ended[0], POLLIN}, {1, POLLHUP}};
  kept = 0;
  while (!ended && (setting[IS_COMPILER] || kept <= setting[OUTPUT_BYTES]) && (left = deadline - wall_ms()) > 0) {
    if (poll(watched, 3, left < 60000 ? left : 60000) < 0) continue;
    if (watched[2].revents) break;
    if (watched[0].revents && collect(output[0]) == 0) watched[0].fd = -1;
    if (read(child_ended[0], wakes, sizeof wakes) > 0) ended = waitpid(child, &status, WNOHANG) == child;
  }
  if (!ended) ended = waitpid(child, &status, WNOHANG) == child;
  if (!ended) kill(child, SIGKILL);
  end_tree(child);
  while (kept <= setting[OUTPUT_BYTES] && collect(output[0]) > 0) continue;

  int started = read(failure[0], &error, sizeof error) <= 0;
  errno = error;
  must(started || error == ENOMEM, command[0]);
  int signal = !started ? SIGSEGV : ended && WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  int late = !ended || signal == SIGPROF || signal == SIGXCPU || cpu_ms() - cpu_before >= setting[CPU_MS];
  int flooded = kept > setting[OUTPUT_BYTES];
  const char *ending = flooded && !setting[IS_COMPILER] ? "output-limit" : late ? "timeout" : signal ? "crash" : "exited";
  printf("%s %d %lld\n", ending, signal ? signal : WEXITSTATUS(status), kept - flooded);
  fwrite(printed, 1, kept - flooded, stdout);
  must(fflush(stdout) == 0, "output");
  close(output[0]);
  close(failure[0]);
}

static void receive(char name[32]) {
  long size;
  must(scanf("%31s %ld", name, &size) == 2 && getchar() == '\n', "input");
  FILE *file = fopen(name, "w");
  must(file != NULL, name);
  while (size-- > 0) putc_unlocked(getchar_unlocked(), file);
  must(!feof(stdin) && !ferror(file) && fclose(file) == 0, name);
}

static int folder_is_clean(void) {
  int entries = 0;
  DIR *folder = chmod(".", 0700) == 0 ? opendir(".") : NULL;
  if (!folder) return 0;
  while (entries <= 2 && readdir(folder)) entries++;
  closedir(folder);
  return entries == 2;
}

int main(int argc, char **argv) {
  struct sigaction action = {.sa_handler = on_child, .sa_flags = SA_RESTART};
  char names[2][32];
  int count, i;
  for (i = 1; i < COMMAND; i++) setting[i] = atoll(argv[i]);
  must((printed = malloc(setting[OUTPUT_BYTES] + 1)) != NULL, "malloc");
  open_pipe(child_ended);
  fcntl(child_ended[1], F_SETFL, O_NONBLOCK);
  sigaction(SIGCHLD, &action, NULL);
#ifdef __linux__
  prctl(PR_SET_DUMPABLE, 0); /* A program may not trace us. */
  snprintf(children, sizeof children, "/proc/self/task/%d/children", (int)getpid());
  if (access(children, R_OK) == 0) prctl(PR_SET_CHILD_SUBREAPER, 1);
  personality(ADDR_NO_RANDOMIZE); /* A stray read then finds the same bytes on every run. */
#endif
  while (scanf("%d", &count) == 1) {
    for (i = 0; i < count; i++) receive(names[i]);
    run(argv + COMMAND);
    for (i = 0; i < count; i++) unlink(names[i]);
    if (!folder_is_clean()) break;
  }
  return 0;
}
