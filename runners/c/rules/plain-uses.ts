// The rules for code that is too much for the parser. It goes by words alone, and gives the benefit of the doubt.
import { type ForbiddenUse, looksLikeVariable } from './forbidden-uses.ts';
import { withoutComments } from './source-text.ts';
import { suspectWord } from './suspect-words.ts';

/** How far either side of a word to look. */
const context = 200;

/** A type's name, with any stars. No other word can stand straight before a name, but for these few. */
const endsInType = /\b(?!(?:return|else|do|case|sizeof)\b)[A-Za-z_]\w*[\s*]+$/;
/** A macro's name is no type, in code that could not be preprocessed. */
const endsInMacroName = /#\s*define\s+\w+\s+$/;
const startsWithParameters = /^\s*\(/;
const startsWithParametersAndBody = /^\s*\([^;{}()]*\)\s*\{/;

type Role = 'definition' | 'prototype' | 'use';

function roleOf(code: string, start: number, end: number): Role {
  const before = code.slice(Math.max(0, start - context), start);
  const after = code.slice(end, end + context);
  if (startsWithParametersAndBody.test(after)) return 'definition';
  if (!endsInType.test(before) || endsInMacroName.test(before)) return 'use';
  return startsWithParameters.test(after) ? 'prototype' : 'definition';
}

/** Every `struct`, and every use of an allocator's name that the student has not defined anywhere. */
export function findPlainUses(text: string): ForbiddenUse[] {
  const code = withoutComments(text).replaceAll('\r', '\n');
  const ownNames = new Set<string>();
  const uses: ForbiddenUse[] = [];
  let lineStart = 0;
  for (const [lineIndex, line] of code.split('\n').entries()) {
    // One use of a word on a line is enough, and a macro can put a million there.
    const used = new Set<string>();
    for (const { 0: word, index } of line.matchAll(new RegExp(suspectWord, 'g'))) {
      if (ownNames.has(word)) continue;
      const end = lineStart + index + word.length;
      const role = word === 'struct' ? 'use' : roleOf(code, lineStart + index, end);
      if (role === 'definition') ownNames.add(word);
      if (role === 'use' && !looksLikeVariable(word, code, end)) used.add(word);
    }
    for (const word of used) uses.push({ word, lineIndex });
    lineStart += line.length + 1;
  }
  return uses.filter(({ word }) => !ownNames.has(word));
}
