/*
 * The parent of every compiler and student's program, built by the machine's own compiler when a runner starts. Node
 * can neither set limits on a child nor tell its CPU time, and starting a sandbox costs ten times what a case does.
 *
 * Arguments: the settings, in the order of the enum below, then the command.
 * Input: the files that every run shares, then those of each run of the command. A set of files is "COUNT\n", then
 * COUNT times "SIZE NAME\0" and the file's bytes. A file with an empty name is the command's standard input.
 * Output, for each run: "ENDING CODE_OR_SIGNAL SIZE PEAK_KIB SUSPENDED ERRORS_SIZE LOWERED\n", the bytes printed, and
 * the end of standard error. PEAK_KIB is the most memory that any one process has held so far. SUSPENDED is 1 if a
 * signal or a debugger suspended one of the run's processes. LOWERED lists, with commas, the limits that the machine
 * keeps lower.
 * Descriptor 3, on Linux: the folder /proc, which a sandbox lacks. The command never gets it.
 *
 * It stops early after a run that leaves the folder changed; the caller starts afresh for the rest.
 * When its output is closed, it ends the command and then itself.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
enum {
  CPU_MS = 1,
  WALL_MS,
  MEMORY_BYTES,
  STACK_BYTES,
  PROCESSES,
  OPEN_FILES,
  FILE_BYTES,
  OUTPUT_BYTES,
  IS_COMPILER,
  HAS_RUNTIME, /* Java or Python. It gets our environment, and has no buffer of stdio's to read. */
  KEEPS_ERRORS,
  COMMAND
};
enum { READ_END, WRITE_END };
enum { PROC_FOLDER = 3, LOG_TAIL_BYTES = 16 << 10, ERRORS_BYTES = 4 << 10, LONGEST_TICK_MS = 50 };

/* A command that is held up for this many times its limit, and a minute more, is given up on. */
enum { WORST_SLOWDOWN = 30, GRACE_MS = 60000 };

/* Why watching stopped. */
typedef enum { ENDED, STOPPED, STARVED } Watched;

static long long setting[COMMAND];

/* What the command has printed in this run. One byte more than the limit is kept, to show that it was passed. */
static char *printed;
static long long printed_size;

/* The end of a program's standard error in this run, where that is kept. It says what a crash was. */
static char errors[2 * ERRORS_BYTES];
static size_t errors_size;

/* Whether one of the command's processes has been suspended in this run. The system does not say by whom. */
static int was_suspended;

/* SIGCHLD writes to this pipe, so that one poll can wait for both output and the command's end. */
static int child_ended[2];

/* The file in which Linux lists our children. */
static char children_path[64];

/* Whether PROC_FOLDER shows us our descendants. */
static int can_survey;

static void must(int worked, const char *what) {
  if (worked) return;
  perror(what);
  _exit(1);
}

#include "folder.h"
#include "unflushed.h"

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

/* The system's limit on CPU time counts whole seconds. */
static rlim_t cpu_seconds(void) { return setting[CPU_MS] / 1000 + 1; }

static void print_if_lowered(const char *name, int resource, rlim_t wanted) {
  struct rlimit bounds;
  getrlimit(resource, &bounds);
  if (bounds.rlim_max < wanted) printf("%s,", name);
}

/*
 * The system's timer and limit charge a whole tick to whoever has the core as it ends, which on a busy machine is too
 * much. A survey reads the exact time, so with one the limit is only a last resort.
 */
static void limit_cpu_time(void) {
  if (can_survey) {
    limit(RLIMIT_CPU, WORST_SLOWDOWN * cpu_seconds());
    return;
  }
  /* A program can ignore the timer, but not the limit behind it. */
  struct itimerval cpu = {.it_value = {.tv_sec = setting[CPU_MS] / 1000, .tv_usec = setting[CPU_MS] % 1000 * 1000}};
  setitimer(ITIMER_PROF, &cpu, NULL);
  limit(RLIMIT_CPU, cpu_seconds());
}

static void set_limits(void) {
  limit_cpu_time();
  limit(RLIMIT_AS, setting[MEMORY_BYTES]);
  limit(RLIMIT_NOFILE, setting[OPEN_FILES]);
  limit(RLIMIT_FSIZE, setting[FILE_BYTES]);
  limit(RLIMIT_CORE, 1); /* Unlike 0, 1 also keeps a crash from the system's crash reporter. */
  if (setting[IS_COMPILER]) return;
  limit(RLIMIT_STACK, setting[STACK_BYTES]);
  limit(RLIMIT_NPROC, setting[PROCESSES] + 1); /* The supervisor counts too. */
}

/* In the child. Returns only if the command could not be started. */
static void start_command(char **command, int output, int error_output) {
  char *no_environment[] = {NULL};
  int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  if (nothing < 0 || setsid() < 0) return;
  dup2(standard_input >= 0 ? standard_input : nothing, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  if (setting[IS_COMPILER]) dup2(output, STDERR_FILENO);
  else dup2(setting[KEEPS_ERRORS] ? error_output : nothing, STDERR_FILENO);
  signal(SIGPIPE, SIG_DFL);
  set_limits();
  if (setting[IS_COMPILER] || setting[HAS_RUNTIME]) execv(command[0], command);
  else execve(command[0], command, no_environment);
}

static int printed_too_much(void) { return printed_size > setting[OUTPUT_BYTES]; }

/* A compiler may go on when its log is full. Its last words are kept, since they say why it stopped. */
static void make_room_in_log(void) {
  char *tail = printed + printed_size - LOG_TAIL_BYTES;
  memmove(tail - LOG_TAIL_BYTES, tail, LOG_TAIL_BYTES);
  printed_size -= LOG_TAIL_BYTES;
}

/* Reads once from the command's output, and returns what `read` does. */
static ssize_t collect(int output) {
  ssize_t size = read(output, printed + printed_size, setting[OUTPUT_BYTES] + 1 - printed_size);
  if (size > 0) printed_size += size;
  if (setting[IS_COMPILER] && printed_too_much()) make_room_in_log();
  return size;
}

static ssize_t collect_errors(int error_output) {
  if (errors_size > ERRORS_BYTES) {
    memmove(errors, errors + errors_size - ERRORS_BYTES, ERRORS_BYTES);
    errors_size = ERRORS_BYTES;
  }
  ssize_t size = read(error_output, errors + errors_size, sizeof errors - errors_size);
  if (size > 0) errors_size += size;
  return size;
}

/* What the command's processes are doing at one moment. */
typedef struct {
  long long cpu_ms;
  /* One of them has a core, or is waiting for a core or the disk. Otherwise they are asleep or suspended. */
  int wants_to_run;
} Survey;

/* Empty if the file has gone with its process. */
static void read_text(int folder, const char *name, char *text, size_t capacity) {
  int file = openat(folder, name, O_RDONLY | O_CLOEXEC);
  ssize_t size = file < 0 ? 0 : read(file, text, capacity - 1);
  text[size < 0 ? 0 : size] = '\0';
  if (file >= 0) close(file);
}

/* Reads the `stat` of a process or a thread. Returns its state, and gives its CPU time with its ended children's. */
static char read_stat(int folder, const char *id, long long *used_ms) {
  char path[300], text[1024], state = 0;
  long long ticks[4] = {0};
  snprintf(path, sizeof path, "%s/stat", id);
  read_text(folder, path, text, sizeof text);
  const char *after_name = strrchr(text, ')');
  const char *fields = ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld";
  if (after_name) sscanf(after_name, fields, &state, &ticks[0], &ticks[1], &ticks[2], &ticks[3]);
  *used_ms = (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000 / sysconf(_SC_CLK_TCK);
  return state;
}

static void survey_process(const char *pid, Survey *survey);

/* Adds the children of the thread whose folder this is. Returns how many it has. */
static int survey_children(int folder, const char *thread, Survey *survey) {
  char path[300], children[4096], *rest;
  int count = 0;
  snprintf(path, sizeof path, "%s/children", thread);
  read_text(folder, path, children, sizeof children);
  for (char *pid = strtok_r(children, " ", &rest); pid; pid = strtok_r(NULL, " ", &rest)) {
    survey_process(pid, survey);
    count++;
  }
  return count;
}

static void survey_process(const char *pid, Survey *survey) {
  char path[64];
  long long used_ms;
  read_stat(PROC_FOLDER, pid, &used_ms);
  survey->cpu_ms += used_ms;

  snprintf(path, sizeof path, "%s/task", pid);
  int folder = openat(PROC_FOLDER, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  DIR *threads = folder < 0 ? NULL : fdopendir(folder);
  if (!threads) return;
  for (struct dirent *thread; (thread = readdir(threads));) {
    if (thread->d_name[0] == '.') continue;
    char state = read_stat(folder, thread->d_name, &used_ms);
    int children = survey_children(folder, thread->d_name, survey);
    if (state == 't' && !is_held && strcmp(thread->d_name, traced_id) == 0) state = 'R'; /* It is waiting for us. */
    /* D is a wait for the disk, except in a parent that waits inside vfork. */
    if (state == 'R' || (state == 'D' && children == 0)) survey->wants_to_run = 1;
    if (state == 'T' || state == 't') was_suspended = 1;
  }
  closedir(threads);
}

/* Where processes cannot be surveyed, the load says how much slower than the clock a command may be running. */
static double slowdown_by_load(void) {
  double load = 0;
  getloadavg(&load, 1);
  double per_core = load / sysconf(_SC_NPROCESSORS_ONLN);
  if (per_core > WORST_SLOWDOWN) return WORST_SLOWDOWN;
  return per_core > 1 ? per_core : 1;
}

/*
 * The wall limit is on the command's own time: what it has computed, and what it has chosen to wait. A busy machine
 * adds to neither. Adds this tick to `waited_ms` if it was such a wait, and returns whether a time limit is passed.
 * Being suspended counts as a wait, since a command can do that to itself. The caller decides whose timeout that is.
 */
static int is_out_of_time(double *waited_ms, long long tick_ms) {
  Survey survey = {0};
  if (can_survey) {
    survey_children(PROC_FOLDER, "thread-self", &survey);
    if (!survey.wants_to_run) *waited_ms += tick_ms;
  } else {
    *waited_ms += tick_ms / slowdown_by_load();
  }
  return survey.cpu_ms >= setting[CPU_MS] || survey.cpu_ms + *waited_ms >= setting[WALL_MS];
}

/* Also notes a suspension, since not every system can be surveyed. */
static int has_ended(pid_t child, int *status) {
  if (waitpid(child, status, WNOHANG | WUNTRACED) != child) return 0;
  if (!WIFSTOPPED(*status)) return 1;
  if (traced_id[0]) resume_traced(child, *status);
  if (is_held || !traced_id[0]) was_suspended = 1;
  return 0;
}

static void end_command(pid_t child) {
  int status;
  read_unflushed(); /* Linux pauses a killed program for a later look, but does not promise to. */
  kill(child, SIGKILL);
  while (waitpid(child, &status, 0) == child && WIFSTOPPED(status)) resume_traced(child, status);
}

/* It never passes the limit on output, since that would change the ending. */
static void add_unflushed(int was_interrupted) {
  long long room = setting[OUTPUT_BYTES] - printed_size;
  if (room <= 0) return;
  /* A program may be ended between writing its buffer and noting that it has. */
  int may_be_written = was_interrupted && unflushed_size <= printed_size;
  if (may_be_written && memcmp(printed + printed_size - unflushed_size, unflushed, unflushed_size) == 0) return;
  long long size = unflushed_size < room ? unflushed_size : room;
  memcpy(printed + printed_size, unflushed, size);
  printed_size += size;
}

/* Collects output until the command ends or has to be ended. */
static Watched watch(pid_t child, int output, int error_output, int *status) {
  enum { OUTPUT, ERRORS, CHILD_ENDED, GRADER, WATCHED };
  struct pollfd watched[WATCHED] = {
      [OUTPUT] = {output, POLLIN},
      [ERRORS] = {error_output, POLLIN},
      [CHILD_ENDED] = {child_ended[READ_END], POLLIN},
      [GRADER] = {STDOUT_FILENO, POLLHUP}, /* It hangs up when the runner is closed, or the grader is killed. */
  };
  char wake_ups[64];
  long long tick_ms = setting[WALL_MS] < 10 * LONGEST_TICK_MS ? setting[WALL_MS] / 10 + 1 : LONGEST_TICK_MS;
  long long last_tick = wall_ms();
  long long patience_ms = WORST_SLOWDOWN * setting[WALL_MS] + GRACE_MS;
  double waited_ms = 0;

  while (!printed_too_much()) {
    if (poll(watched, WATCHED, tick_ms) < 0) continue;
    if (watched[GRADER].revents) break;
    if (watched[OUTPUT].revents) {
      int is_closed = collect(output) == 0;
      if (is_closed) watched[OUTPUT].fd = -1;
    }
    if (watched[ERRORS].revents && collect_errors(error_output) == 0) watched[ERRORS].fd = -1;
    int was_woken = read(child_ended[READ_END], wake_ups, sizeof wake_ups) > 0;
    if (was_woken && has_ended(child, status)) return ENDED;

    long long passed_ms = wall_ms() - last_tick;
    if (passed_ms < tick_ms) continue;
    last_tick += passed_ms;
    /* A tick that is far too long was a pause of ours, or of the whole machine. */
    if (passed_ms > 4 * tick_ms) passed_ms = 4 * tick_ms;
    if (is_out_of_time(&waited_ms, passed_ms)) break;
    patience_ms -= passed_ms;
    if (patience_ms < 0) return STARVED;
  }
  return has_ended(child, status) ? ENDED : STOPPED;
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

static long peak_kib(void) {
  struct rusage used;
  getrusage(RUSAGE_CHILDREN, &used);
#ifdef __APPLE__
  used.ru_maxrss /= 1024;
#endif
  return used.ru_maxrss;
}

static void report(const char *ending, int code_or_signal) {
  long long size = printed_too_much() ? setting[OUTPUT_BYTES] : printed_size;
  printf("%s %d %lld %ld %d %zu ", ending, code_or_signal, size, peak_kib(), was_suspended, errors_size);
  print_if_lowered("time", RLIMIT_CPU, cpu_seconds());
  print_if_lowered("memory", RLIMIT_AS, setting[MEMORY_BYTES]);
  print_if_lowered("stack", RLIMIT_STACK, setting[STACK_BYTES]);
  print_if_lowered("file-size", RLIMIT_FSIZE, setting[FILE_BYTES]);
  print_if_lowered("open-files", RLIMIT_NOFILE, setting[OPEN_FILES]);
  putchar('\n');
  fwrite(printed, 1, size, stdout);
  fwrite(errors, 1, errors_size, stdout);
  must(fflush(stdout) == 0, "output");
}

/* Whether the command was too large to start within its memory. Any other failure to start is ours, and fatal. */
static int was_too_large(int failure, const char *command) {
  int error;
  if (read(failure, &error, sizeof error) <= 0) return 0;
  errno = error;
  must(error == ENOMEM && !setting[IS_COMPILER], command);
  return 1;
}

static void run(char **command) {
  long long cpu_before = cpu_ms();
  int output[2];
  int error_output[2];
  int failure[2]; /* Carries errno from a child that could not start the command. */
  open_pipe(output);
  open_pipe(error_output);
  open_pipe(failure);
  pid_t child = setting[IS_COMPILER] || setting[HAS_RUNTIME] ? fork() : fork_traced(output[WRITE_END]);
  must(child >= 0, "fork");
  if (child == 0) {
    start_command(command, output[WRITE_END], error_output[WRITE_END]);
    _exit(write(failure[WRITE_END], &errno, sizeof errno));
  }
  close(output[WRITE_END]);
  close(error_output[WRITE_END]);
  close(failure[WRITE_END]);

  int status = 0;
  printed_size = 0;
  errors_size = 0;
  unflushed_size = 0;
  was_suspended = 0;
  is_held = 0;
  Watched watched = watch(child, output[READ_END], error_output[READ_END], &status);
  int ended = watched == ENDED;
  if (!ended) end_command(child);
  end_descendants(child);
  while (!printed_too_much() && collect(output[READ_END]) > 0) continue;
  while (collect_errors(error_output[READ_END]) > 0) continue;

  int signal = ended && WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (was_too_large(failure[READ_END], command[0])) signal = SIGSEGV;
  int used_its_cpu_time = signal == SIGPROF || signal == SIGXCPU || cpu_ms() - cpu_before >= setting[CPU_MS];
  if (!ended || signal) add_unflushed(!ended || used_its_cpu_time);

  errno = EBUSY;
  must(watched != STARVED, "the machine is too busy to give it a core");
  if (printed_too_much()) report("output-limit", 0);
  else if (!ended || used_its_cpu_time) report("timeout", 0);
  else if (signal) report("crash", signal);
  else report("exited", WEXITSTATUS(status));
  close(output[READ_END]);
  close(error_output[READ_END]);
  close(failure[READ_END]);
}

static void run_with_files(char **command, int count) {
  char *names[count + 1];
  for (int i = 0; i < count; i++) names[i] = receive_file();
  run(command);
  for (int i = 0; i < count; i++) remove_file(names[i]);
}

static void prepare_for_children(void) {
  struct sigaction action = {.sa_handler = on_child_ended, .sa_flags = SA_RESTART};
  fcntl(PROC_FOLDER, F_SETFD, FD_CLOEXEC);
  can_survey = faccessat(PROC_FOLDER, "thread-self/children", R_OK, 0) == 0;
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
  unflushed = malloc(setting[OUTPUT_BYTES] + 1);
  must(printed != NULL && unflushed != NULL, "malloc");
  prepare_for_children();

  int file_count;
  must(scanf("%d", &file_count) == 1, "input");
  while (file_count-- > 0) free(receive_file());
  remember_folder();

  while (scanf("%d", &file_count) == 1) {
    run_with_files(argv + COMMAND, file_count);
    if (!folder_is_unchanged()) break;
  }
  return 0;
}
