import { troubleIn } from '../../marking/compiler-trouble.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import { textOf } from './main-file.ts';
import { withoutComments } from './rules/source-text.ts';

/** The ways to make a compiler, an assembler or a linker print a whole line of the source's choosing. */
const ways = [
  /\b_*asm_*\b|__attribute|\[\[|_Pragma|[sS]tatic_assert/,
  /#\s*(?:line\b|\d|pragma\s+(?:GCC|clang|message))/,
  /##|%:|\?\?[=/]/, // Any of those in pieces, or in another spelling.
];

/** False where nothing in a compiler's log that looks like trouble with the machine can be the student's own words. */
export function mayWriteLog(files: SourceFiles): boolean {
  return Object.entries(files).some(([name, source]) => {
    // A message starts with its file's name.
    if (/[:\n]/.test(name)) return true;
    const text = textOf(source).replace(/\r\n?/g, '\n');
    const code = withoutComments(text.replace(/\\[ \t]*\n/g, ''));
    // Older compilers quote a line of the source with nothing before it.
    return ways.some((way) => way.test(code)) || troubleIn(text) !== undefined;
  });
}
