import { expect, it } from 'vitest';
import { defaultLimits } from '../../../../assignment/limits.ts';
import type { Runner } from '../../../../marking/runner.ts';
import { eachRunner, headers, type Kind, pair } from '../../each-runner.ts';

async function watched(runner: Runner, source: string) {
  const inspection = await runner.inspector.inspect({ 'boggle.c': Buffer.from(headers + source) });
  const { files, flags, read } = inspection.watched(defaultLimits);
  const built = await runner.compile(files, flags);
  if (!built.ok) throw new Error(built.log);
  const probe = { choice: 0, mostSteps: 1_000_000 };
  const [attempt] = await runner.run(built.program, [{ ...pair, probe }], defaultLimits);
  const { printed, sightings } = read(attempt.printed);
  const said = [...sightings, ...inspection.warnings()].map(({ message }) => message);
  return { printed: Buffer.from(printed).toString(), said };
}

/** Each is right, and prints 1. */
const rightPrograms = {
  'pointers just past the end': `struct cell { int r; };
    int main(void) { int g[2][2] = {{1}}, *p, n = 0, *end = g[2]; struct cell c[2]; int *last = &c[2].r;
      for (p = g[0]; p < &g[2][0] && p != g[2] && p != &(g[1][2]); p++) n += p[0];
      printf("%d", n + end[-1]); }`,
  'a struct that malloc makes longer': `struct a { int n; char text[]; }; struct b { int n; char more[1]; };
    int main(void) { struct a *a = malloc(99); struct b *b = malloc(99);
      a->text[9] = 1; b->more[9] = a->text[9]; printf("%d", b->more[9]); }`,
  'a struct in the place of an array that has gone': `struct big { char cells[400]; };
    int last(char *cells) { return cells[399]; }
    int main(void) { { char small[64] = ""; printf("%s", small); }
      { struct big b; b.cells[399] = 1; printf("%d", last(b.cells)); } }`,
  'a file that is opened out of sight after another was closed': `#define OPEN(name) fopen(name, "r")
    int main(void) { FILE *f; int i;
      for (i = 0; i < 2000; i++) { f = fopen("board.txt", "r"); fclose(f); }
      f = OPEN("words.txt"); printf("%d", fgetc(f) == 'l'); fclose(f); fclose(stdout); }`,
  'a file that takes the place of standard input': `int main(void) {
    freopen("words.txt", "r", stdin); printf("%d", getchar() == 'l'); }`,
  'a missing result that nothing uses': `int f(void) { }
    int main(void) { int i; (void)f(); for (i = 0; i < 1; f(), i++) i ? f() : f(); printf("1"); }`,
  'macros that declare, loop, or stand for two values': `#define DECLARE(x) int x = 0
    #define FOR(i, n) for (i = 0; i < n; i++)
    #define BOTH(x) x, ""
    int main(void) { DECLARE(i); int n = ({ int t = 0; t; }); FOR(i, 1) n++; printf("%d%s", BOTH(n)); }`,
  'loops with no body, and an assignment in two brackets': `int main(void) { int n, m; for (n = 0; "a"[n]; n++);
    if ((m = n)) {
\twhile (n-- > 0);
        printf("%d", m); } }`,
  'slips that are switched off': `int main(void) { int n = 1;
    #if 0
      scanf("%d", n);
    #endif
    printf("%d", n); }`,
  'long pauses': `#include <time.h>
    int main(void) { struct timespec t = {500, 0}; sleep(500); nanosleep(&t, 0); printf("1"); }`,
};

export function testWatchedProgram(kinds: Kind[]) {
  eachRunner('a watched program', kinds, ({ runner }) => {
    it.each(Object.entries(rightPrograms))('finds no fault with %s', async (_what, source) => {
      expect(await watched(runner(), source)).toEqual({ printed: '1', said: [] });
    });

    it('still sees a row that is outside an array being printed or scanned into', async () => {
      const source = 'int main(void) { char g[2][2]; puts(g[2]);\nsscanf("a", "%c", &g[0][2]); }';
      expect((await watched(runner(), source)).said).toEqual([
        expect.stringContaining('`g[2]`'),
        expect.stringContaining('`g[0][2]`'),
      ]);
    });

    it('takes no line outside the file from false notes', async () => {
      const source = 'int main(void) { printf("\\1watch no-return 0 0 0 0 0 \\n\\1watch died 0 99 0 0 0 \\n"); }';
      expect((await watched(runner(), source)).said).toEqual([]);
    });

    it("says that a '\\0' by itself is always false", async () => {
      const { said } = await watched(runner(), "int main(void) { int c = 1; return c == 2 || '\\0'; }");
      expect(said).toEqual([expect.stringContaining('always false')]);
    });
  });
}
