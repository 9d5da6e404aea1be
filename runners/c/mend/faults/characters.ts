// Faults below the level of tokens: characters from a word processor, a missing quote, and stray backslashes.
import type { Course } from '../../../../assignment/course.ts';
import type { CompilerError } from '../compiler-errors.ts';
import { cutPaths } from '../input.ts';
import { addAfter, at, change, over, type Repairs, spliced } from '../repair.ts';
import { lineAt, type Source } from '../source.ts';
import { type Token, tokensOf } from '../tokens.ts';

/** The bytes of each, in UTF-8 and then in Windows-1252. */
const plainForms = new Map([
  ...['\xe2\x80\x9c', '\xe2\x80\x9d', '\xe2\x80\x9e', '\x93', '\x94'].map((bytes) => [bytes, '"'] as const),
  ...['\xe2\x80\x98', '\xe2\x80\x99', '\xc2\xb4', '\x91', '\x92'].map((bytes) => [bytes, "'"] as const),
  ...['\xe2\x80\x93', '\xe2\x80\x94', '\xe2\x88\x92', '\x96'].map((bytes) => [bytes, '-'] as const),
  ...['\xc2\xa0', '\xe2\x80\x8b', '\xe3\x80\x80', '\xef\xbb\xbf', '\xa0'].map((bytes) => [bytes, ' '] as const),
]);

/** A whole character, so that the last byte of another is not taken for one of those. */
const oddCharacter = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\x80-\xff]/g;

const plain = (text: string): string => text.replace(oddCharacter, (bytes) => plainForms.get(bytes) ?? bytes);

export function pastedCharacters({ tokens }: Source, error: CompilerError): Repairs {
  const pasted = tokens.filter(({ kind, text }) => kind !== 'literal' && plain(text) !== text);
  const [first] = pasted;
  if (!first || first.line > error.line) return [];
  const message = 'Changed curly quotes, dashes or special spaces to plain ones, here and in the rest of the file.';
  const splices = pasted.map((token) => over(token, plain(token.text)));
  return [[{ line: first.line, message, splices, isNeeded: true }]];
}

const LONGEST_LINE = 500;
const MOST_PLACES = 4;

/** After the `\n` that ends most formats, before what ends an argument, and after one character. */
const likelyEnds = { '"': [/(?<=\\n)\s*[,)]/g, /[,);]/g], "'": [/(?<='(?:\\.|[^\\]))/g] };

export function missingQuote(source: Source, error: CompilerError): Repairs {
  const open = source.tokens.find(({ kind, line }) => kind === 'open-literal' && line === error.line);
  const line = lineAt(source, error.line);
  if (!open || line.text.length > LONGEST_LINE) return [];
  const quote = open.text.startsWith('"') ? '"' : "'";
  if (open.text.startsWith("'\\'")) return [[change({ ...open, text: "'\\'", end: open.start + 3 }, "'\\\\'")]];

  const places = likelyEnds[quote].flatMap((end) => [...line.text.matchAll(end)].map(({ index }) => index));
  const sound = [...new Set(places)].filter(
    (place) => place > line.text.indexOf(quote) && looksSound(spliced(line.text, [at(place, quote)])),
  );
  return [sound.slice(0, MOST_PLACES).map((place) => addAfter(source, { ...open, end: line.start + place }, quote))];
}

/** No piece of a message is left outside the quotes, and no bracket inside them. */
function looksSound(line: string): boolean {
  const tokens = tokensOf(line);
  const count = (wanted: string): number => tokens.filter(({ text }) => text === wanted).length;
  const isProse = ({ kind, text }: Token, index: number): boolean =>
    kind === 'open-literal' || text === '\\' || (kind === 'literal' && tokens[index + 1]?.kind === 'word');
  return !tokens.some(isProse) && count('(') === count(')');
}

/** `"C:\Users"` does not compile, since `\U` starts the number of a character. */
export function badEscapes(source: Source, error: CompilerError, course: Course): Repairs {
  if (!/universal character|\\[Uux] used with|hex escape/.test(error.message)) return [];
  const path = source.tokens.find(({ kind, line, text }) => {
    return kind === 'literal' && line === error.line && /\\[Uux]/.test(text.replaceAll('\\\\', ''));
  });
  if (!path || /[\r\n]/.test(path.text)) return [];
  const cut = cutPaths(source, course).find(({ splices }) => splices?.[0]?.start === path.start);
  return [[{ ...(cut ?? change(path, path.text.replace(/\\\\?/g, '\\\\'))), isNeeded: true }]];
}
