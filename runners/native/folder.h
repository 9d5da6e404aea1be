/*
 * Part of supervisor.c: fills the working folder, and tells whether a run has changed it.
 *
 * Shared files, such as a dictionary, are written once for all the runs. They are copies and not read-only mounts,
 * since C++'s `fstream` opens a file for writing too.
 */

/* The file that this run reads as its standard input, or -1. */
static int standard_input = -1;

static void make_folders_above(char *path) {
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(path, 0777);
    *slash = '/';
  }
}

/* Writes the next file of the input into the folder. Returns its name, which the caller frees. */
static char *receive_file(void) {
  long size;
  char *name = NULL;
  size_t capacity = 0;
  must(scanf("%ld", &size) == 1, "input");
  must(getchar() == ' ', "input");
  must(getdelim(&name, &capacity, '\0', stdin) > 0, "input");
  make_folders_above(name);
  const char *path = name[0] ? name : ".standard-input";
  FILE *file = fopen(path, "w");
  must(file != NULL, path);
  while (size-- > 0) putc_unlocked(getchar_unlocked(), file);
  must(!feof(stdin) && !ferror(file), path);
  must(fclose(file) == 0, path);
  if (name[0]) return name;

  standard_input = open(path, O_RDONLY | O_CLOEXEC);
  must(standard_input >= 0 && unlink(path) == 0, path);
  return name;
}

static void remove_file(char *name) {
  if (name[0]) {
    unlink(name);
  } else {
    close(standard_input);
    standard_input = -1;
  }
  free(name);
}

/* What is below the folder: how many entries, and a sum over them that any change to one of them alters. */
typedef struct {
  long entries;
  unsigned long long sum;
} Contents;

static Contents remembered, seen;

/* Clocks tick too seldom to show a write that comes at once, so a shared file is dated long ago. */
static int backdate(const char *path, const struct stat *about, int kind, struct FTW *place) {
  const struct timeval in_2001[2] = {{1000000000, 0}, {1000000000, 0}};
  if (place->level == 0) return 0;
  utimes(path, in_2001);
  remembered.entries++;
  return 0;
}

static int add_to_seen(const char *path, const struct stat *about, int kind, struct FTW *place) {
  if (place->level == 0) return 0;
  unsigned long long facts[] = {about->st_ino, about->st_mode, about->st_size, about->st_mtime, about->st_ctime};
  unsigned long long hash = 0;
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) hash = (hash ^ facts[i]) * 1099511628211ULL;
  for (const char *letter = path; *letter; letter++) hash = (hash ^ *letter) * 1099511628211ULL;
  seen.sum += hash;
  return ++seen.entries > remembered.entries;
}

static int walk_folder(int (*visit)(const char *, const struct stat *, int, struct FTW *)) {
  enum { MOST_OPEN_FOLDERS = 8 };
  seen = (Contents){0};
  /* A toolchain that is installed under /tmp is mounted inside the folder. */
  return nftw(".", visit, MOST_OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT) == 0;
}

static void remember_folder(void) {
  must(walk_folder(backdate) && walk_folder(add_to_seen), "folder");
  remembered = seen;
}

static int folder_is_unchanged(void) {
  /* The command may have changed the folder's mode. */
  if (chmod(".", 0700) != 0 || !walk_folder(add_to_seen)) return 0;
  return seen.entries == remembered.entries && seen.sum == remembered.sum;
}
