import { describe, expect, it } from 'vitest';
import type { LanguageId } from '../../../assignment/course.ts';
import type { Kind } from '../each-runner.ts';
import { canRunLanguage, programOf, runnerFor } from './each-language.ts';

const names = ['board.txt', 'words.txt', 'grid', 'list.txt', 'data/dice.txt'];
const quoted = names.map((name) => `"${name}"`).join(', ');

const inC = `
  const char *names[] = { ${quoted} };
  int next;
  for (int i = 1; i < argc; i++) printf("%s;", argv[i]);
  while ((next = getchar()) != EOF) putchar(next);
  for (int i = 0; i < ${names.length}; i++) {
    FILE *file = fopen(names[i], "r+");
    if (!file) continue;
    printf("%s=", names[i]);
    while ((next = getc(file)) != EOF) putchar(next);
    rewind(file);
    putc('!', file);
    fclose(file);
  }`;

/** Each prints its arguments, its standard input and the files that it finds, and then spoils those files. */
const showsInput: Record<LanguageId, string> = {
  c: inC,
  cpp: inC,
  java: `
    for (String arg : args) System.out.print(arg + ";");
    for (int next; (next = System.in.read()) >= 0; ) System.out.write(next);
    for (String name : new String[] { ${quoted} }) {
      if (!new File(name).exists()) continue;
      RandomAccessFile file = new RandomAccessFile(name, "rw");
      System.out.print(name + "=");
      for (int next; (next = file.read()) >= 0; ) System.out.write(next);
      file.seek(0);
      file.write('!');
    }`,
  python: `
print(*[arg + ";" for arg in sys.argv[1:]], sys.stdin.read(), sep="", end="")
for name in filter(os.path.exists, [${quoted}]):
    print(name + "=" + open(os.path.join(os.path.dirname(__file__), name)).read(), end="")
    open(name, "r+").write("!")`,
};

const pair = { board: 'ABC\nDEF\n', words: 'bad\n' };
const dictionary = 'BAD\nfed\n';
const game = { dictionary: 'list.txt' };

const ways = {
  files: {
    setting: { game, dictionary, provided: { 'data/dice.txt': 'AAEEGN\n', 'board.txt': 'sample' } },
    seen: 'board.txt=ABC\nDEF\nwords.txt=bad\nlist.txt=BAD\nfed\ndata/dice.txt=AAEEGN\n',
  },
  arguments: {
    setting: { task: 'solve', game, dictionary, program: { input: 'arguments', boardFile: 'grid', sizeLine: true } },
    seen: 'grid;list.txt;grid=2 3\nABC\nDEF\nlist.txt=BAD\nfed\n',
  },
  stdin: {
    setting: { game, dictionary, program: { input: 'stdin', sizeLine: true } },
    seen: '2 3\nABC\nDEF\nbad\nlist.txt=BAD\nfed\n',
  },
} as const;

export function describeInput(language: LanguageId, kind: Kind) {
  describe.runIf(canRunLanguage(language, kind))(`${language} on the ${kind} runner`, () => {
    for (const [way, { setting, seen }] of Object.entries(ways)) {
      const runner = runnerFor(language, { ...setting, kind });
      it(`is given each case afresh by ${way}`, async () => {
        const attempts = await runner.runEach(programOf[language](showsInput[language]), [pair, pair]);
        expect(attempts.map(({ text }) => text)).toEqual([seen, seen]);
      });
    }
  });
}
