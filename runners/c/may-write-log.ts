import { troubleIn } from '../../marking/compiler-trouble.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import { editEach, textsOf } from './main-file.ts';
import { withoutComments } from './rules/source-text.ts';

/** The ways to make a compiler, an assembler or a linker print a whole line of the source's choosing. */
const ways = [
  /\b_*asm_*\b|__attribute|\[\[|_Pragma|[sS]tatic_assert/,
  /#\s*(?:line\b|\d|pragma\s+(?:GCC|clang|message))/,
  /##|%:|\?\?[=/]/, // Any of those in pieces, or in another spelling.
];

/** Reading a device can fail with the words of a broken disk. */
const includeFromElsewhere = /include\s*["<](?:\/|\.\.\/)/;

function hasWayToWrite(name: string, text: string): boolean {
  // A message starts with its file's name, and older compilers quote a line of the source with nothing before it.
  if (/[:\n]/.test(name) || troubleIn(text) !== undefined) return true;
  const code = withoutComments(text);
  return ways.some((way) => way.test(code));
}

/** With its strings joined, and letters such as `\116` and `\x4e` written out. */
function spelledOut(text: string): string {
  return text
    .replace(/\\+([0-7]{1,3}|x[0-9a-f]{1,2})/gi, (_, number: string) =>
      String.fromCharCode(number.startsWith('x') ? Number(`0${number}`) : Number.parseInt(number, 8)),
    )
    .replace(/"\s*"|\s*##\s*/g, '');
}

/** Whether this line of a compiler's log may be the student's own: the files hold its words, and a way to print them. */
export function mayWriteLog(files: SourceFiles, line: string): boolean {
  const texts = editEach(textsOf(files), (text) => text.replace(/\r\n?/g, '\n').replace(/\\[ \t]*\n/g, ''));
  const everything = spelledOut([...texts].flat().join('\n'));
  if (line.endsWith('Input/output error') && includeFromElsewhere.test(everything)) return true;

  const words = line.slice(line.lastIndexOf(': ') + 1).match(/[a-z]+/gi) ?? [];
  if (!words.every((word) => everything.includes(word))) return false;
  return [...texts].some(([name, text]) => hasWayToWrite(name, text));
}
