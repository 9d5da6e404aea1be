// C and C++.
import { includesIn, withoutComments } from './includes.ts';
import { definesWhatIsCalled, type NamedFile, type SourceReader } from './source-reader.ts';

const DEFINITION = /\b(?!(?:if|for|while|switch|catch)\b)(\w{1,99})\s*\([^(){};]{0,500}\)\s*(?:const\s*)?\{/g;
const HEADER_ENDING = /\.(h|hh|hpp)$/i;

/** `endings` are those of the files that may define what a header declares. */
export const readerOfC = (...endings: string[]): SourceReader => ({
  codeOf: withoutComments,
  startsProgram: (code) => /\bmain\s*\(/.test(code),
  servesDriver: (code, driver) => definesWhatIsCalled(code, driver, DEFINITION),
  namedIn: (code) =>
    includesIn(code).flatMap(({ name, isBracketed }): NamedFile[] => {
      const header = name.split(/[/\\]/).at(-1) ?? '';
      const bodies = HEADER_ENDING.test(header) ? endings.map((ending) => header.replace(HEADER_ENDING, ending)) : [];
      return [header, ...bodies].map((path) => ({ path, reach: isBracketed ? 'beside' : 'anywhere' }));
    }),
});
