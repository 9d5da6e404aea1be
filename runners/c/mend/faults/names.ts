// Names that the compiler or the linker does not know.
import { allOf } from '../../../../engine/wording.ts';
import type { CompilerError } from '../compiler-errors.ts';
import { nearestNames } from '../nearest-name.ts';
import { at, change, over, quoted, type Repair, type Repairs } from '../repair.ts';
import { definesFunction, indexesWhere, outermost, type Source, textAt } from '../source.ts';
import { standIns } from '../stand-ins.ts';
import { isName, keywords, setOf } from '../tokens.ts';

/** Only what cannot be used without its header. A function can. */
const namesByHeader = Object.entries({
  'stdio.h': setOf('FILE EOF NULL size_t stdin stdout stderr SEEK_SET SEEK_CUR SEEK_END BUFSIZ'),
  'stdbool.h': setOf('bool true false'),
  'stdlib.h': setOf('EXIT_SUCCESS EXIT_FAILURE RAND_MAX'),
  'limits.h': setOf('INT_MAX INT_MIN CHAR_MAX UCHAR_MAX LONG_MAX'),
  'stdint.h': setOf('int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t'),
  'time.h': setOf('time_t clock_t CLOCKS_PER_SEC'),
  'errno.h': setOf('errno'),
  'assert.h': setOf('assert'),
});

const libraryFunctions = setOf(`printf scanf fprintf fscanf sprintf sscanf puts putchar getchar fgets fgetc fputs fputc
  getc fopen fclose feof rewind strlen strcpy strncpy strcat strcmp strncmp strchr strstr strcspn strtok memset memcpy
  toupper tolower isalpha isupper islower isspace isdigit abs atoi exit`);

const MOST_SPELLINGS = 2;
const MOST_NAMES = 5;

/** A standard header, or stand-ins, for those of `names` that have one. `first` must be among them, where given. */
export function lackingFromLibrary(source: Source, names: readonly string[], first?: string): Repairs {
  const lineOf = (wanted: readonly string[]) => source.tokens.find(({ text }) => wanted.includes(text))?.line;
  const repairs: Repair[][] = [];
  for (const [header, declared] of namesByHeader) {
    const name = (first === undefined ? names : [first]).find((each) => declared.has(each));
    const line = name === undefined ? undefined : lineOf([name]);
    if (line) repairs.push([{ line, message: `Added \`#include <${header}>\`, which \`${name}\` needs.`, header }]);
  }
  const lacking = [...standIns].filter(([name]) => names.includes(name));
  const lackingNames = lacking.map(([name]) => name);
  const line = lineOf(lackingNames);
  if (line && (first === undefined || standIns.has(first))) {
    const message = `Supplied ${allOf(lackingNames.map(quoted))}, which standard C does not have. Remove such a call, or use a standard function.`;
    repairs.push([{ line, message, standIns: lacking.map(([, definition]) => definition).join('') }]);
  }
  return repairs;
}

function respell({ tokens }: Source, written: string, meant: string): Repair[] {
  const uses = tokens.filter(({ text }) => text === written);
  return uses.slice(0, 1).map((first) => ({ ...change(first, meant), splices: uses.map((use) => over(use, meant)) }));
}

const functionsIn = (source: Source): string[] =>
  source.code.filter((_, index) => definesFunction(source, index)).map(({ text }) => text);

export function misspeltFunction(source: Source, sources: readonly Source[], lacking: readonly string[]): Repairs {
  const known = [...sources.flatMap(functionsIn), ...libraryFunctions];
  // The linkers list them in different orders.
  return lacking
    .toSorted()
    .slice(0, MOST_NAMES)
    .map((name) => {
      if (name === 'main')
        return nearestNames(name, functionsIn(source))
          .slice(0, 1)
          .flatMap((written) => respell(source, written, name));
      return nearestNames(name, known)
        .slice(0, MOST_SPELLINGS)
        .flatMap((meant) => respell(source, name, meant));
    });
}

/** A misspelling, or a variable that was never declared. */
export function undeclaredVariable(source: Source, error: CompilerError, name: string): Repairs {
  const [use] = indexesWhere(source, ({ text, line }) => text === name && line === error.line);
  if (use === undefined) return [];
  const earlier = source.tokens.filter((token) => isName(token) && token.line <= error.line).map(({ text }) => text);
  const known = [...earlier.reverse(), ...keywords, ...namesByHeader.flatMap(([, names]) => [...names])];
  const spellings = nearestNames(name, known).slice(0, MOST_SPELLINGS);
  // Only this use is sure to be wrong: another function may have a variable of this name.
  const body = outermost(source, use);
  const inFunction = { ...source, tokens: source.code.slice(use, body === -1 ? undefined : source.partners.get(body)) };
  return [[...spellings.flatMap((meant) => respell(inFunction, name, meant)), ...declare(source, use, body)]];
}

/** Only where the program gives it a value or counts with it. A constant or an array's size cannot be guessed. */
function declare(source: Source, use: number, body: number): Repair[] {
  const name = textAt(source, use);
  const next = textAt(source, use + 1);
  const isSet = ['=', '++', '+='].includes(next) || ['&', '++'].includes(textAt(source, use - 1));
  const open = source.code[body];
  if (!isSet || next === '[' || open?.text !== '{') return [];
  const declaration = textAt(source, use + 2) === 'fopen' ? `FILE *${name};` : `int ${name} = 0;`;
  const message = `Added ${quoted(declaration)} at the start of the function.`;
  return [{ line: source.code[use]?.line ?? null, message, splices: [at(open.end, ` ${declaration}`)] }];
}
