/* Linked into every program, ahead of it: what beginners call and WASI's C library lacks. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The first variable in memory, so it also marks where the constants end. */
char *__boggle_argv[] = {"/boggle", 0};

/*
 * As glibc does on a pipe, so that a program that ends by `_exit` has printed about as much.
 * This C library keeps 8 bytes of any buffer for `ungetc`.
 */
__attribute__((constructor)) static void buffer_output(void) {
  static char buffer[4096 + 8];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

char *gets(char *line) {
  int size = 0, next;
  while ((next = getchar()) != EOF && next != '\n') line[size++] = next;
  if (next == EOF && size == 0) return NULL;
  line[size] = 0;
  return line;
}

/* The native sandbox has no shell either. This is the status of a command that was not found. */
int system(const char *command) { return command ? 127 << 8 : 0; }

int fork(void) {
  errno = EAGAIN;
  return -1;
}

/* glibc opens nothing for a missing name, such as argv[1]. The linker sends every fopen here. */
FILE *__real_fopen(const char *name, const char *mode);
FILE *__wrap_fopen(const char *name, const char *mode) {
  if (name && *name) return __real_fopen(name, mode);
  errno = name ? ENOENT : EFAULT;
  return NULL;
}

/* WASI has no such calls, but the sandbox answers them. */
__attribute__((import_module("boggle"), import_name("dup"))) int __boggle_dup(int fd);
__attribute__((import_module("boggle"), import_name("dup2"))) int __boggle_dup2(int fd, int to);
int dup(int fd) { return __boggle_dup(fd); }
int dup2(int fd, int to) { return __boggle_dup2(fd, to); }

static unsigned names_made;

char *tmpnam(char *name) {
  static char own[20];
  sprintf(name ? name : own, "/tmp/file%06u", names_made++);
  return name ? name : own;
}

int mkstemp(char *name) {
  if (!strstr(name, "XXXXXX")) return -1;
  sprintf(name + strlen(name) - 6, "%06u", names_made++ % 1000000);
  return open(name, O_RDWR | O_CREAT | O_EXCL);
}

FILE *tmpfile(void) {
  FILE *file = fopen(".tmpfile", "w+");
  unlink(".tmpfile");
  return file;
}
