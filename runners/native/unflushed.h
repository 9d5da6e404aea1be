/*
 * Part of supervisor.c: takes from a dying program what it had printed and stdio had not yet written.
 *
 * The program is traced, so that it pauses as it dies, and the buffer is then read from outside. Anything put into the
 * program, or a terminal for its output, would change what an unset variable holds or what `fork` prints twice.
 * This needs Linux, glibc and leave to use ptrace. Without them, the buffer is lost.
 */

/* What the buffer held, in this run. */
static char *unflushed;
static long long unflushed_size;

/* The traced program's number in PROC_FOLDER, which in a sandbox is not its pid. Empty if nothing is traced. */
static char traced_id[32];

/* Tracing pauses a program for a moment at each signal. This says that a signal such as SIGSTOP is holding it. */
static int is_held;

#if defined(__linux__) && defined(__GLIBC__)
#include <sys/ptrace.h>
#include <sys/socket.h>

/* The top half of the flags of every FILE in glibc. */
enum { FILE_MAGIC = 0xFBAD };

static struct stat output_pipe;

/* Like `fork`, but the child goes on only once it is traced, or cannot be. `output` will be its standard output. */
static pid_t fork_traced(int output) {
  enum { PARENT, CHILD };
  int link[2];
  char id[sizeof traced_id] = "";
  must(fstat(output, &output_pipe) == 0, "fstat");
  must(socketpair(AF_UNIX, SOCK_STREAM, 0, link) == 0, "socketpair");
  pid_t child = fork();
  if (child == 0) {
    close(link[PARENT]);
    prctl(PR_SET_DUMPABLE, 1); /* It inherited our refusal to be traced. */
    if (readlinkat(PROC_FOLDER, "self", id, sizeof id - 1) < 0) id[0] = '\0';
    must(write(link[CHILD], id, sizeof id) > 0 && read(link[CHILD], id, 1) == 0, "socket");
    close(link[CHILD]);
    return 0;
  }
  close(link[CHILD]);
  int is_known = child > 0 && read(link[PARENT], id, sizeof id) > 0 && id[0];
  int is_traced = is_known && ptrace(PTRACE_SEIZE, child, NULL, (void *)(long)PTRACE_O_TRACEEXIT) == 0;
  strcpy(traced_id, is_traced ? id : "");
  close(link[PARENT]);
  return child;
}

static int open_of_traced(const char *name) {
  char path[64];
  snprintf(path, sizeof path, "%s/%s", traced_id, name);
  return openat(PROC_FOLDER, path, O_RDONLY | O_CLOEXEC);
}

/* After `freopen`, the buffer is meant for a file. */
static int still_prints_to_us(void) {
  char path[64];
  struct stat output;
  snprintf(path, sizeof path, "%s/fd/%d", traced_id, STDOUT_FILENO);
  if (fstatat(PROC_FOLDER, path, &output, 0) != 0) return 0;
  return output.st_dev == output_pipe.st_dev && output.st_ino == output_pipe.st_ino;
}

static int is_waiting_output(const FILE *file) {
  if ((unsigned)file->_flags >> 16 != FILE_MAGIC || file->_fileno != STDOUT_FILENO) return 0;
  return file->_IO_buf_base <= file->_IO_write_base && file->_IO_write_base < file->_IO_write_ptr &&
         file->_IO_write_ptr <= file->_IO_buf_end;
}

/* Looks between two addresses for a standard output that has something in its buffer. */
static int find_stdout(int memory, unsigned long start, unsigned long end, FILE *found) {
  enum { STRIDE = 16 << 10 };
  static char chunk[STRIDE + sizeof(FILE)] __attribute__((aligned));
  for (; start < end; start += STRIDE) {
    ssize_t size = pread64(memory, chunk, end - start < sizeof chunk ? end - start : sizeof chunk, start);
    for (ssize_t at = 0; at + (ssize_t)sizeof(FILE) <= size; at += sizeof(void *)) {
      if (!is_waiting_output((FILE *)(chunk + at))) continue;
      memcpy(found, chunk + at, sizeof(FILE));
      return 1;
    }
  }
  return 0;
}

/* It is among the variables of the C library or, after -static, of the program. Both are mapped from a file. */
static int find_stdout_in_maps(int memory, FILE *found) {
  FILE *maps = fdopen(open_of_traced("maps"), "r");
  if (!maps) return 0;
  unsigned long start, end, inode;
  char access[5];
  int is_found = 0;
  while (!is_found && fscanf(maps, "%lx-%lx %4s %*s %*s %lu%*[^\n]", &start, &end, access, &inode) == 4) {
    if (inode != 0 && strcmp(access, "rw-p") == 0) is_found = find_stdout(memory, start, end, found);
  }
  fclose(maps);
  return is_found;
}

static void read_unflushed(void) {
  unflushed_size = 0;
  int memory = traced_id[0] && still_prints_to_us() ? open_of_traced("mem") : -1;
  if (memory < 0) return;
  FILE file;
  if (find_stdout_in_maps(memory, &file)) {
    unsigned long size = file._IO_write_ptr - file._IO_write_base;
    if (size > (unsigned long)setting[OUTPUT_BYTES]) size = setting[OUTPUT_BYTES];
    ssize_t size_read = pread64(memory, unflushed, size, (unsigned long)file._IO_write_base);
    if (size_read > 0) unflushed_size = size_read;
  }
  close(memory);
}

/* Lets a traced program that has paused do what it would have done untraced. */
static void resume_traced(pid_t child, int status) {
  int event = status >> 16;
  unsigned long ending;
  is_held = event == PTRACE_EVENT_STOP && WSTOPSIG(status) != SIGTRAP;
  if (event == PTRACE_EVENT_EXIT && ptrace(PTRACE_GETEVENTMSG, child, NULL, &ending) == 0) {
    if (WIFSIGNALED((int)ending)) read_unflushed();
  }
  long signal = event == 0 ? WSTOPSIG(status) : 0;
  ptrace(is_held ? PTRACE_LISTEN : PTRACE_CONT, child, NULL, (void *)signal);
}

#else
static pid_t fork_traced(int output) { return fork(); }
static void read_unflushed(void) {}
static void resume_traced(pid_t child, int status) {}
#endif
