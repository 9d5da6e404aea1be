// Classes made from the model-written programs, and mechanical ways to disguise a copy.
import { readFileSync } from 'node:fs';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { madeUpClass, program, studentOf } from '../../views/html/made-up-class.ts';

const read = (name: string) => readFileSync(new URL(`../../programs/${name}.c`, import.meta.url), 'utf8');

/** The 52 programs are edits of these 11, which were each written separately. */
export const originals: Record<string, string> = Object.fromEntries(
  'p01 p03 p04 p05 p07 p10 p13 p15 p20 p21 p22'.split(' ').map((name) => [name, read(name)]),
);

export function runOf(sources: Record<string, string>, rest: Partial<MarkedRun> = {}): MarkedRun {
  const students = Object.entries(sources).map(([name, source]) =>
    studentOf(name, { program: { ...program, source } }),
  );
  return { ...madeUpClass, students, ...rest };
}

/** Each pair that is reported, as `a b`, in order. */
export function pairsIn(run: MarkedRun): string[] {
  const pairs = withSimilarPrograms(run).students.flatMap(({ student, similar }) =>
    similar.map((other) => [student, other.student].sort().join(' ')),
  );
  return [...new Set(pairs)].sort();
}

type Random = () => number;
const NOT_THE_STUDENTS = new Set(
  `auto break case char const continue default do double else enum float for if int long return short sizeof static
  struct switch typedef unsigned void while bool true false size_t main FILE EOF NULL stderr stdout define printf
  fprintf puts putchar fscanf sscanf fgets fgetc getc fread fopen fclose feof strlen strcpy strcmp strchr strcspn strtok
  memset memchr toupper tolower isalpha isspace islower abs malloc calloc free exit`.split(/\s+/),
);
const NOT_CODE = /(#.*|\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/;
const inCode = (source: string, change: (code: string) => string) =>
  source
    .split(NOT_CODE)
    .map((piece, index) => (index % 2 === 0 ? change(piece) : piece))
    .join('');

function renamed(source: string, random: Random): string {
  const prefix = `v${Math.floor(random() * 1000)}_`;
  const rename = (code: string) =>
    code.replace(/\b[a-z_]\w*/gi, (name) => (NOT_THE_STUDENTS.has(name) ? name : prefix + name));
  return inCode(source, rename).replace(/#define (\w+)/g, `#define ${prefix}$1`);
}

function reordered(source: string, random: Random): string {
  const [top = '', ...functions] = source.split(/^(?=\w.*\)\s*\{)/m);
  const prototypes = functions.map((text) => `${text.slice(0, text.indexOf('{'))};\n`);
  const shuffled = functions.map((text) => ({ text, place: random() })).sort((a, b) => a.place - b.place);
  return top + prototypes.join('') + shuffled.map(({ text }) => `${text}\n`).join('');
}

export const disguises: Record<string, (source: string, random: Random) => string> = {
  'reordered functions': reordered,
  'other strings and numbers': (source) =>
    inCode(source.replaceAll('%s', '%19s'), (code) => code.replace(/\b\d\d+\b/g, '99')),
  'other increments': (source) => inCode(source, (code) => code.replace(/\b(\w+)\+\+(?=[;)])/g, '$1 = $1 + 1')),
  'added braces': (source) => source.replace(/^(\s*if \(.*\))\s+(return\b.*;)$/gm, '$1 { $2 }'),
  'while for for': (source) =>
    source.replace(/for \(([^;\n]*);([^;\n]*);([^)\n]*)\) ([^{};\n]+;)$/gm, '{ $1; while ($2) { $4 $3; } }'),
  'unused variables': (source, random) =>
    source.replace(/\)\s*\{$/gm, (head) => (random() < 0.4 ? `${head} int spare = 0;` : head)),
  'new comments': (source, random) =>
    source.replace(/\/\/.*/g, '').replace(/;$/gm, () => (random() < 0.3 ? "; /* it's my own; if (x) */" : ';')),
  renaming: renamed,
  'another layout': (source) => inCode(source, (code) => code.replace(/[{};,]/g, '\r\n\t$& ')),
};
