// What a compiler or a runtime said, made fit for a hint: short, harmless, and with its code between backticks.
import { visible } from '../../../engine/wording.ts';

const LONGEST_CODE = 120;
const LONGEST_SENTENCE = 200;

function clipped(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join('')}...` : text;
}

export const asCode = (text: string): string => `\`${clipped(visible(text), LONGEST_CODE).replaceAll('`', "'")}\``;

/** An apostrophe inside a word opens nothing. A quoted quote, as in `'''`, is one piece. */
const quoted = /(?<!\w)'(.[^']*)'(?!\w)|‘([^’]+)’/g;

/** `said` is one line of bounded length. The result ends a sentence. */
export function inHintWords(said: string): string {
  const plain = said
    .replace(/ \[-[Wf][^\]]*\]$/, '')
    .replace(/ \{aka [^}]*\}| \(aka '[^']*'\)/g, '')
    .replaceAll('std::__cxx11::basic_string<char>', 'std::string')
    .replace(/['‘]`['’]/g, 'backtick')
    .replaceAll('`', "'")
    .replace(quoted, (_, straight?: string, curly?: string) => `\`${straight ?? curly}\``);
  const short = clipped(visible(plain.trim()), LONGEST_SENTENCE);
  const isCutInsideCode = short.split('`').length % 2 === 0;
  if (isCutInsideCode) return `${short}\`.`;
  return /[.?!]$/.test(short) ? short : `${short}.`;
}
