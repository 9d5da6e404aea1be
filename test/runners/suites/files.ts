import { beforeAll, expect, it } from 'vitest';
import { compileBodies } from '../compile-bodies.ts';
import { eachRunner, headers, pair } from '../each-runner.ts';

const c = String.raw;
const { board, words } = pair;

const prelude = c`${headers}#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#define B "board.txt"
#define W "words.txt"
#define N(number) printf("%d ", (int)(number))
FILE *f, *g; char s[999]; int d; struct stat t; fpos_t p;
void rest(FILE *f) { for (int next; (next = fgetc(f)) != EOF;) putchar(next); }
void show(char *name) { rest(fopen(name, "r")); }
void save(char *name, char *text) { FILE *f = fopen(name, "w"); fputs(text, f); fclose(f); }
`;

/** The body of `main`, and what it prints by the rules of C, POSIX and glibc. The board has 20 bytes, the words 7. */
const ways: Record<string, [string, string]> = {
  'reads in every mode that can': [
    'char *m[] = {"r", "rb", "rt", "r+", "rb+", "r+b", "r+t", "rw", "read", "a+", "ab+", "a+t"}; for (d = 0; d < 12; d++) rest(fopen(W, m[d]));',
    words.repeat(12),
  ],
  'is refused an unknown mode': ['N(!fopen(B, "R")); N(!fopen(B, "+r")); N(errno == EINVAL);', '1 1 1 '],
  'spells a path in other ways': ['show("./" W); show(".//" W); show("././" W);', words.repeat(3)],
  'builds a path from getcwd': ['show(strcat(getcwd(s, 900), "/" W)); N(chdir(".")); show(W);', `${words}0 ${words}`],
  'misspells a path': [
    c`char *n[] = {"Board.txt", "board", ".\\" B, "C:\\" B, "../" B, "data/" B, ""};
    for (d = 0; d < 7; d++) N(!fopen(n[d], "r") && errno == ENOENT);`,
    '1 '.repeat(7),
  ],
  'opens an argument that is not there': ['N(!fopen(argv[1], "r"));', '1 '],
  'tests with access': [
    'N(access(B, F_OK)); N(access(B, R_OK)); N(access(B, R_OK | W_OK)); N(access(".", W_OK)); N(access("no", R_OK));',
    '0 0 0 0 -1 ',
  ],
  'sizes with stat': [
    'N(stat(B, &t)); N(t.st_size); N(S_ISREG(t.st_mode)); lstat(W, &t); N(t.st_size); N(stat("no", &t)); stat(".", &t); N(S_ISDIR(t.st_mode));',
    '0 20 1 7 -1 1 ',
  ],
  'sizes with fstat': [
    'N(fstat(fileno(fopen(B, "r")), &t)); N(t.st_size); N(fstat(0, &t)); N(fstat(1, &t));',
    '0 20 0 0 ',
  ],
  'sizes with ftell, and rewinds': [
    'f = fopen(W, "r"); fseek(f, 0, SEEK_END); N(ftell(f)); rewind(f); rest(f); N(!!feof(f)); rewind(f); N(feof(f)); rest(f);',
    `7 ${words}1 0 ${words}`,
  ],
  'sizes a file opened to append': ['N(ftell(fopen(B, "a"))); N(ftell(fopen(B, "a+")));', '20 0 '],
  'seeks about': [
    'f = fopen(B, "r"); fgetc(f); fgetpos(f, &p); fseek(f, 4, SEEK_CUR); putchar(fgetc(f)); fseek(f, -2, SEEK_END); putchar(fgetc(f));' +
      'fsetpos(f, &p); ungetc(fgetc(f), f); N(ftell(f)); N(fseek(f, -9, SEEK_SET)); putchar(fgetc(f)); fseek(f, 99, SEEK_SET); N(fgetc(f));',
    'If1 -1 s-1 ',
  ],
  'reads with fread, fscanf and fgets': [
    'N(fread(s, 1, 99, fopen(B, "rb"))); f = fopen(W, "r"); N(fscanf(f, "%s", s)); fflush(f); N(ftell(f)); fgets(s, 9, f); fputs(fgets(s, 9, f), stdout); N(fscanf(f, "%s", s));',
    '20 1 3 Is\n-1 ',
  ],
  'has one file open twice': ['f = fopen(W, "r"); fgetc(f); show(W); rest(f);', words + words.slice(1)],
  'uses open, read and lseek': [
    'd = open(W, O_RDONLY); N(read(d, s, 99)); N(read(d, s, 99)); N(lseek(d, 4, SEEK_SET)); rest(fdopen(d, "r")); N(close(d)); N(close(d));',
    '7 0 4 Is\n0 -1 ',
  ],
  'uses pread': ['N(pread(open(W, O_RDWR), s, 2, 4)); puts(s);', '2 Is\n'],
  'reopens standard input': [
    'freopen(B, "r", stdin); rest(stdin); freopen(W, "r", stdin); scanf("%s", s); puts(s); rewind(stdin); rest(stdin); N(fileno(stdin));',
    `${board}laP\n${words}0 `,
  ],
  'closes standard input between files': [
    'freopen(B, "r", stdin); rest(stdin); fclose(stdin); freopen(W, "r", stdin); rest(stdin);',
    board + words,
  ],
  'reopens its own stream': [
    'f = fopen(B, "r"); fgetc(f); rest(freopen(W, "a+", f)); N(!freopen("no", "r", f));',
    `${words}1 `,
  ],
  'moves a file onto standard input': ['dup2(open(W, O_RDONLY), 0); rest(stdin);', words],
  'opens a file in the place of standard input': ['close(0); N(open(W, O_RDONLY)); rest(stdin);', `0 ${words}`],
  'puts standard output back': [
    'd = dup(1); freopen("t", "w", stdout); puts("a"); fflush(stdout); dup2(d, 1); show("t");',
    'a\n',
  ],
  'appends after reading': [
    'f = fopen(W, "a+"); fgetc(f); rewind(f); fputs("x", f); fflush(f); N(ftell(f)); rewind(f); rest(f);',
    `8 ${words}x`,
  ],
  'appends through two streams': [
    'f = fopen("t", "a"); g = fopen("t", "a"); fputs("a", f); fputs("b", g); fclose(f); fclose(g); show("t");',
    'ab',
  ],
  'overwrites in place': ['f = fopen(W, "r+"); fputs("X", f); rewind(f); rest(f);', `X${words.slice(1)}`],
  'empties a file by opening it': ['f = fopen(W, "w+"); N(fgetc(f)); fputs("a", f); rewind(f); rest(f);', '-1 a'],
  'goes against the mode': [
    'N(fputc(65, fopen(W, "r"))); N(fgetc(fopen(W, "a"))); N(write(open(W, O_RDONLY), "x", 1)); N(read(open(W, O_WRONLY), s, 1)); show(W);',
    `-1 -1 -1 -1 ${words}`,
  ],
  'creates a file only if it is new': [
    'N(!fopen(B, "wx")); N(!fopen("t", "wx")); N(!fopen("u", "r+")); N(creat("v", 0600) > 0);',
    '1 0 1 1 ',
  ],
  'renames and removes': [
    'save("t", "a"); N(rename("t", W)); f = fopen(W, "r"); N(remove(W)); N(remove(W)); N(rename("t", "u")); N(access(W, F_OK)); rest(f);',
    '0 0 -1 -1 -1 a',
  ],
  'cuts a file short': ['N(ftruncate(open(W, O_RDWR), 2)); show(W); N(truncate(W, 1)); show(W);', '0 la0 l'],
  'uses tmpfile': [
    'f = tmpfile(); g = tmpfile(); fputs("a", f); fputs("b", g); rewind(f); rewind(g); rest(f); rest(g);',
    'ab',
  ],
  'uses mkstemp': ['d = mkstemp(strcpy(s, "tXXXXXX")); write(d, "a", 1); show(s); N(unlink(s));', 'a0 '],
  'uses tmpnam': ['char name[L_tmpnam]; save(tmpnam(name), "a"); show(name); N(remove(name));', 'a0 '],
  'keeps a file in /tmp': ['save("/tmp/t", "a"); show("/tmp/t"); N(remove("/tmp/t"));', 'a0 '],
  'sends notes to /dev/null': [
    'N(!freopen("/dev/null", "w", stderr)); save("/dev/null", "a"); show("/dev/null");',
    '0 ',
  ],
  'has no terminal': [
    'N(isatty(0)); N(isatty(1)); N(!fopen("/dev/tty", "r")); N(!fopen("/dev/stdout", "w"));',
    '0 0 1 1 ',
  ],
};

eachRunner('files', ['native', 'wasm'], ({ runner }) => {
  const bodies = Object.values(ways).map(([body]) => body);
  let attempts: unknown[];
  beforeAll(async () => {
    const runBodies = await compileBodies(runner(), prelude, bodies);
    attempts = await runBodies(bodies);
  });

  it.each(Object.entries(ways))('runs a program that %s', (_, [body, text]) => {
    expect(attempts[bodies.indexOf(body)]).toEqual({ text, ending: { kind: 'exited', code: 0 } });
  });
});
