/*
 * The parent of every compiler and student's program, built by the machine's own compiler when a runner starts. Node
 * can neither set limits on a child nor tell its CPU time, and starting a sandbox costs ten times what a case does.
 *
 * Arguments: the settings, in the order of the enum below, then the command.
 * Input, for each run of the command: "COUNT\n", then COUNT times "SIZE NAME\0" and the file's bytes.
 * Output, for each run: "ENDING CODE_OR_SIGNAL SIZE\n" and the bytes printed.
 *
 * It stops early after a run that leaves anything in the folder; the caller starts afresh for the rest.
 * When its output is closed, it ends the command and then itself.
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

/* Positions in argv. */
enum { CPU_MS = 1, WALL_MS, MEMORY_BYTES, PROCESSES, OPEN_FILES, FILE_BYTES, OUTPUT_BYTES, IS_COMPILER, COMMAND };
enum { READ_END, WRITE_END };
enum { STACK_BYTES = 8 << 20, LONGEST_POLL_MS = 60000 };

static long long setting[COMMAND];

/* What the command has printed in this run. One byte more than the limit is kept, to show that it was passed. */
static char *printed;
static long long printed_size;

/* SIGCHLD writes to this pipe, so that one poll can wait for both output and the command's end. */
static int child_ended[2];

/* The file in which Linux lists our children. */
static char children_path[64];

static void must(int worked, const char *what) {
  if (worked) return;
  perror(what);
  _exit(1);
}

static void open_pipe(int ends[2]) {
  must(pipe(ends) == 0, "pipe");
  fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
  fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
  fcntl(ends[READ_END], F_SETFL, O_NONBLOCK);
}

static void on_child_ended(int signal) {
  int saved = errno;
  if (write(child_ended[WRITE_END], "", 1) < 0) errno = saved;
}

static long long wall_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

/* The CPU time of every child that has ended so far. */
static long long cpu_ms(void) {
  struct rusage used;
  getrusage(RUSAGE_CHILDREN, &used);
  long long seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
  long long microseconds = used.ru_utime.tv_usec + used.ru_stime.tv_usec;
  return seconds * 1000 + microseconds / 1000;
}

static void limit(int resource, rlim_t most) {
  struct rlimit bounds;
  getrlimit(resource, &bounds);
  if (most < bounds.rlim_max) bounds.rlim_max = most;
  bounds.rlim_cur = bounds.rlim_max;
  setrlimit(resource, &bounds);
}

static void set_limits(void) {
  /* The timer is exact, but a program can ignore it. The limit behind it counts whole seconds. */
  struct itimerval cpu = {.it_value = {.tv_sec = setting[CPU_MS] / 1000, .tv_usec = setting[CPU_MS] % 1000 * 1000}};
  setitimer(ITIMER_PROF, &cpu, NULL);
  limit(RLIMIT_CPU, setting[CPU_MS] / 1000 + 1);
  limit(RLIMIT_AS, setting[MEMORY_BYTES]);
  limit(RLIMIT_NOFILE, setting[OPEN_FILES]);
  limit(RLIMIT_FSIZE, setting[FILE_BYTES]);
  limit(RLIMIT_CORE, 1); /* Unlike 0, 1 also keeps a crash from the system's crash reporter. */
  if (setting[IS_COMPILER]) return;
  limit(RLIMIT_STACK, STACK_BYTES);
  limit(RLIMIT_NPROC, setting[PROCESSES] + 1); /* The supervisor counts too. */
}

/* In the child. Returns only if the command could not be started. */
static void start_command(char **command, int output) {
  char *no_environment[] = {NULL};
  int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  if (nothing < 0 || setsid() < 0) return;
  dup2(nothing, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(setting[IS_COMPILER] ? output : nothing, STDERR_FILENO);
  signal(SIGPIPE, SIG_DFL);
  set_limits();
  if (setting[IS_COMPILER]) execv(command[0], command);
  else execve(command[0], command, no_environment);
}

static int printed_too_much(void) { return printed_size > setting[OUTPUT_BYTES]; }

/* A compiler may go on when its log is full. */
static int hit_output_limit(void) { return printed_too_much() && !setting[IS_COMPILER]; }

/* Reads once from the command's output, and returns what `read` does. */
static ssize_t collect(int output) {
  static char dropped[65536];
  if (printed_too_much()) return read(output, dropped, sizeof dropped);
  ssize_t size = read(output, printed + printed_size, setting[OUTPUT_BYTES] + 1 - printed_size);
  if (size > 0) printed_size += size;
  return size;
}

static int has_ended(pid_t child, int *status) { return waitpid(child, status, WNOHANG) == child; }

/* Collects output until the command ends or has to be ended. Returns whether it ended by itself. */
static int watch(pid_t child, int output, long long deadline, int *status) {
  enum { OUTPUT, CHILD_ENDED, GRADER, WATCHED };
  struct pollfd watched[WATCHED] = {
      [OUTPUT] = {output, POLLIN},
      [CHILD_ENDED] = {child_ended[READ_END], POLLIN},
      [GRADER] = {STDOUT_FILENO, POLLHUP}, /* It hangs up when the runner is closed, or the grader is killed. */
  };
  char wake_ups[64];
  while (!hit_output_limit()) {
    long long ms_left = deadline - wall_ms();
    if (ms_left <= 0) break;
    if (poll(watched, WATCHED, ms_left < LONGEST_POLL_MS ? ms_left : LONGEST_POLL_MS) < 0) continue;
    if (watched[GRADER].revents) break;
    if (watched[OUTPUT].revents) {
      int is_closed = collect(output) == 0;
      if (is_closed) watched[OUTPUT].fd = -1;
    }
    int was_woken = read(child_ended[READ_END], wake_ups, sizeof wake_ups) > 0;
    if (was_woken && has_ended(child, status)) return 1;
  }
  return has_ended(child, status);
}

static void kill_orphans(void) {
  int orphan;
  FILE *orphans = fopen(children_path, "r");
  if (!orphans) return;
  while (fscanf(orphans, "%d", &orphan) == 1) kill(orphan, SIGKILL);
  fclose(orphans);
}

/* Process 1 of a sandbox can end everything in it. Outside one, Linux hands us the orphans that left the group. */
static void end_descendants(pid_t child) {
  kill(getpid() == 1 ? -1 : -child, SIGKILL);
  do kill_orphans();
  while (wait(NULL) > 0 || errno == EINTR);
}

static void report(const char *ending, int code_or_signal) {
  long long size = printed_too_much() ? setting[OUTPUT_BYTES] : printed_size;
  printf("%s %d %lld\n", ending, code_or_signal, size);
  fwrite(printed, 1, size, stdout);
  must(fflush(stdout) == 0, "output");
}

/* Whether the command was too large to start within its memory. Any other failure to start is ours, and fatal. */
static int was_too_large(int failure, const char *command) {
  int error;
  if (read(failure, &error, sizeof error) <= 0) return 0;
  errno = error;
  must(error == ENOMEM, command);
  return 1;
}

static void run(char **command) {
  long long deadline = wall_ms() + setting[WALL_MS];
  long long cpu_before = cpu_ms();
  int output[2];
  int failure[2]; /* Carries errno from a child that could not start the command. */
  open_pipe(output);
  open_pipe(failure);
  pid_t child = fork();
  must(child >= 0, "fork");
  if (child == 0) {
    start_command(command, output[WRITE_END]);
    _exit(write(failure[WRITE_END], &errno, sizeof errno));
  }
  close(output[WRITE_END]);
  close(failure[WRITE_END]);

  int status = 0;
  printed_size = 0;
  int ended = watch(child, output[READ_END], deadline, &status);
  if (!ended) kill(child, SIGKILL);
  end_descendants(child);
  while (!printed_too_much() && collect(output[READ_END]) > 0) continue;

  int signal = ended && WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (was_too_large(failure[READ_END], command[0])) signal = SIGSEGV;
  int used_its_cpu_time = signal == SIGPROF || signal == SIGXCPU || cpu_ms() - cpu_before >= setting[CPU_MS];

  if (hit_output_limit()) report("output-limit", 0);
  else if (!ended || used_its_cpu_time) report("timeout", 0);
  else if (signal) report("crash", signal);
  else report("exited", WEXITSTATUS(status));
  close(output[READ_END]);
  close(failure[READ_END]);
}

/* Writes the next file of the input into the folder. Returns its name, which the caller frees. */
static char *receive_file(void) {
  long size;
  char *name = NULL;
  size_t capacity = 0;
  must(scanf("%ld", &size) == 1, "input");
  must(getchar() == ' ', "input");
  must(getdelim(&name, &capacity, '\0', stdin) > 0, "input");
  FILE *file = fopen(name, "w");
  must(file != NULL, name);
  while (size-- > 0) putc_unlocked(getchar_unlocked(), file);
  must(!feof(stdin) && !ferror(file), name);
  must(fclose(file) == 0, name);
  return name;
}

static void run_with_files(char **command, int count) {
  char *names[count];
  for (int i = 0; i < count; i++) names[i] = receive_file();
  run(command);
  for (int i = 0; i < count; i++) {
    unlink(names[i]);
    free(names[i]);
  }
}

static int folder_is_clean(void) {
  enum { DOT_AND_DOT_DOT = 2 };
  int entries = 0;
  /* The command may have changed the folder's mode. */
  DIR *folder = chmod(".", 0700) == 0 ? opendir(".") : NULL;
  if (!folder) return 0;
  while (entries <= DOT_AND_DOT_DOT && readdir(folder)) entries++;
  closedir(folder);
  return entries == DOT_AND_DOT_DOT;
}

static void prepare_for_children(void) {
  struct sigaction action = {.sa_handler = on_child_ended, .sa_flags = SA_RESTART};
  open_pipe(child_ended);
  fcntl(child_ended[WRITE_END], F_SETFL, O_NONBLOCK);
  sigaction(SIGCHLD, &action, NULL);
#ifdef __linux__
  prctl(PR_SET_DUMPABLE, 0); /* A program may not trace us. */
  snprintf(children_path, sizeof children_path, "/proc/self/task/%d/children", (int)getpid());
  if (access(children_path, R_OK) == 0) prctl(PR_SET_CHILD_SUBREAPER, 1);
  personality(ADDR_NO_RANDOMIZE); /* A stray read then finds the same bytes on every run. */
#endif
}

int main(int argc, char **argv) {
  for (int i = CPU_MS; i < COMMAND; i++) setting[i] = atoll(argv[i]);
  printed = malloc(setting[OUTPUT_BYTES] + 1);
  must(printed != NULL, "malloc");
  prepare_for_children();

  int file_count;
  while (scanf("%d", &file_count) == 1) {
    run_with_files(argv + COMMAND, file_count);
    if (!folder_is_clean()) break;
  }
  return 0;
}
