// What hints know of the C library's functions.
import type { CSource } from './c-source.ts';
import { argumentsOf, calledName } from './shapes.ts';
import { part, type Syntax } from './syntax.ts';

/** Which argument is what, counted from 0. */
interface Parameters {
  readonly file?: number;
  readonly format?: number;
  /** Where it stores a string. */
  readonly target?: number;
  readonly does?: 'scan' | 'read' | 'print';
}

const library: Readonly<Record<string, Parameters>> = {
  scanf: { does: 'scan', format: 0 },
  fscanf: { does: 'scan', file: 0, format: 1 },
  sscanf: { does: 'scan', format: 1 },
  fgets: { does: 'read', target: 0, file: 2 },
  gets: { does: 'read', target: 0 },
  fgetc: { does: 'read', file: 0 },
  getc: { does: 'read', file: 0 },
  getchar: { does: 'read' },
  fread: { does: 'read', file: 3 },
  getline: { does: 'read', file: 2 },
  printf: { does: 'print', format: 0 },
  fprintf: { does: 'print', file: 0, format: 1 },
  fputs: { does: 'print', file: 1 },
  puts: { does: 'print' },
  putchar: { does: 'print' },
  sprintf: { target: 0, format: 1 },
  strcpy: { target: 0 },
  strcat: { target: 0 },
  fopen: {},
  fclose: { file: 0 },
  feof: { file: 0 },
  fseek: { file: 0 },
  rewind: { file: 0 },
};

export interface LibraryCall {
  readonly call: Syntax;
  readonly name: string;
  readonly does: Parameters['does'];
  readonly arguments: readonly Syntax[];
  readonly file: Syntax | undefined;
  /** Undefined also where it is not written out in the call. */
  readonly format: Syntax | undefined;
  /** Each `%` of the format that takes an argument. That is undefined where the call has too few. */
  readonly conversions: readonly { readonly text: string; readonly argument: Syntax | undefined }[];
  /** Where it stores strings. */
  readonly targets: readonly Syntax[];
}

export const conversionPattern = /%%|%[-+ #'*.\d]{0,20}[hlzLjt]{0,2}(?:\[\^?\]?[^\]]{0,200}\]|[a-zA-Z])/g;

export function libraryCallOf(call: Syntax, { ownNames }: CSource): LibraryCall | undefined {
  const name = calledName(call) ?? '';
  const known = Object.hasOwn(library, name) && !ownNames.has(name) ? library[name] : undefined;
  if (!known || call.isBroken) return undefined;

  const given = argumentsOf(call);
  const at = (position: number | undefined): Syntax | undefined =>
    position === undefined ? undefined : given[position];
  const format = at(known.format)?.type === 'string_literal' ? at(known.format) : undefined;
  const values = given.slice((known.format ?? 0) + 1);
  const conversions = conversionsOf(format?.text ?? '', known.does === 'scan').map((text, index) => {
    return { text, argument: values[index] };
  });
  const scanned = conversions.filter(({ text }) => known.does === 'scan' && /[s\]]$/.test(text));
  const targets = [at(known.target), ...scanned.map(({ argument }) => argument)].flatMap(
    (each) => withoutCast(each) ?? [],
  );
  return { call, name, does: known.does, arguments: given, file: at(known.file), format, conversions, targets };
}

const withoutCast = (node: Syntax | undefined): Syntax | undefined =>
  node?.type === 'cast_expression' ? part(node, 'value') : node;

/** A star skips a value in `scanf`, and takes a width as one more argument in `printf`. */
function conversionsOf(format: string, isScan: boolean): string[] {
  return (format.match(conversionPattern) ?? []).flatMap((text) => {
    // glibc prints the last error for `%m`.
    if (text === '%%' || (text === '%m' && !isScan)) return [];
    if (isScan) return text.startsWith('%*') ? [] : text;
    return [...[...text.matchAll(/\*/g)].map(() => '%d'), text];
  });
}

export const libraryCallsIn = (source: CSource): LibraryCall[] =>
  source.nodes.flatMap((node) => libraryCallOf(node, source) ?? []);
