// What compilers for Windows and DOS supply, as C. The text goes into the mended program, and is stored with it.

const withStdio = (code: string): string => `#include <stdio.h>\n${code}`;
const withString = (code: string): string => `#include <string.h>\n${code}`;

/** Nobody is at the keyboard, so a program that waits for a key gets Enter at once. */
const readsKey = (name: string): string => `static int ${name}(void) { return '\\r'; }`;
const doesNothing = (name: string): string => `#define ${name}(...) ((void)0)`;

const changesCase = (from: string, to: string) => (name: string) =>
  `static char *${name}(char *s) {
  char *p;
  for (p = s; *p; p++) if (*p >= '${from}' && *p <= '${from}' + 25) *p += '${to}' - '${from}';
  return s;
}`;

const reverses = (name: string): string => `static char *${name}(char *s) {
  char *a = s, *b = s, c;
  while (*b) b++;
  while (b - a > 1) { c = *a; *a++ = *--b; *b = c; }
  return s;
}`;

const writesNumber = (name: string): string => `static char *${name}(int value, char *s, int base) {
  unsigned n = value < 0 && base == 10 ? 0u - value : (unsigned)value, rest;
  char *p = s;
  if (value < 0 && base == 10) *p++ = '-';
  for (rest = n; rest >= (unsigned)base; rest /= base) p++;
  p[1] = 0;
  do *p-- = "0123456789abcdefghijklmnopqrstuvwxyz"[n % base]; while (n /= base);
  return s;
}`;

/** The `_s` forms take a size after the pointer of each %s, %c and %[. It is passed over. */
const scans = (parameter: string, call: string) => (name: string) =>
  withStdio(`#include <stdarg.h>
#include <string.h>
static int ${name}(${parameter}const char *format, ...) {
  void *p[16] = {0};
  int n = 0, stores;
  const char *c = format;
  va_list rest;
  va_start(rest, format);
  while (n < 16 && (c = strchr(c, '%'))) {
    stores = c[1] != '*' && c[1] != '%';
    c += 1 + strspn(c + 1, "*0123456789hlLzjt");
    if (!*c) break;
    if (stores) p[n++] = va_arg(rest, void *);
    if (stores && strchr("sc[", *c)) (void)va_arg(rest, unsigned);
    c++;
  }
  va_end(rest);
  return ${call}format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11], p[12], p[13], p[14], p[15]);
}`);

const readsLine = (name: string): string =>
  withStdio(
    withString(`static char *${name}(char *s, size_t size) {
  if (!fgets(s, size, stdin)) return 0;
  s[strcspn(s, "\\n")] = 0;
  return s;
}`),
  );

const macro = (rest: string) => (name: string) => `#define ${name}${rest}`;

const table: readonly (readonly [names: string, define: (name: string) => string])[] = [
  ['getch _getch getche _getche kbhit _kbhit', readsKey],
  ['clrscr gotoxy textcolor textbackground delay Sleep _sleep Beep', doesNothing],
  ['SetConsoleOutputCP SetConsoleCP SetConsoleTitle SetConsoleTextAttribute', doesNothing],
  ['GetStdHandle', macro('(...) ((void *)0)')],
  ['HANDLE', (name) => `typedef void *${name};`],
  ['STD_OUTPUT_HANDLE FALSE', macro(' 0')],
  ['TRUE', macro(' 1')],
  ['BOOL errno_t', (name) => `typedef int ${name};`],
  ['DWORD UINT', (name) => `typedef unsigned ${name};`],
  ['max __max', macro('(a, b) ((a) > (b) ? (a) : (b))')],
  ['min __min', macro('(a, b) ((a) < (b) ? (a) : (b))')],
  ['_countof', macro('(a) (sizeof(a) / sizeof((a)[0]))')],
  ['strupr _strupr', changesCase('a', 'A')],
  ['strlwr _strlwr', changesCase('A', 'a')],
  ['_strupr_s', (name) => `${changesCase('a', 'A')('__upper')}\n#define ${name}(s, size) (!__upper(s))`],
  ['_strlwr_s', (name) => `${changesCase('A', 'a')('__lower')}\n#define ${name}(s, size) (!__lower(s))`],
  ['strrev _strrev', reverses],
  ['stricmp _stricmp strcmpi _strcmpi', macro(' __builtin_strcasecmp')],
  ['strnicmp _strnicmp strncmpi', macro(' __builtin_strncasecmp')],
  ['itoa _itoa', writesNumber],
  ['fopen_s', (name) => withStdio(`#define ${name}(file, path, mode) ((*(file) = fopen(path, mode)) ? 0 : 2)`)],
  ['scanf_s', scans('', 'scanf(')],
  ['fscanf_s', scans('FILE *file, ', 'fscanf(file, ')],
  ['sscanf_s', scans('const char *text, ', 'sscanf(text, ')],
  ['gets_s', readsLine],
  ['printf_s', macro(' printf')],
  ['fprintf_s', macro(' fprintf')],
  ['sprintf_s', macro(' snprintf')],
  ['strcpy_s', (name) => withString(`#define ${name}(to, size, from) (!strcpy(to, from))`)],
  ['strcat_s', (name) => withString(`#define ${name}(to, size, from) (!strcat(to, from))`)],
  ['strncpy_s', (name) => withString(`#define ${name}(to, size, from, n) (*(to) = 0, !strncat(to, from, n))`)],
  ['strnlen_s', (name) => withString(`#define ${name} strnlen`)],
  ['strtok_s', (name) => withString(`#define ${name} strtok_r`)],
];

/** The definition of each name. */
export const standIns: ReadonlyMap<string, string> = new Map(
  table.flatMap(([names, define]) => names.split(' ').map((name) => [name, `${define(name)}\n`] as const)),
);
