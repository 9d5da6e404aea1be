// Names that are nearly those of the files that are graded.
import { distance } from 'fastest-levenshtein';
import { isSubmissionFile } from '../keys.ts';

const STEMS = ['board', 'words', 'output', 'dictionary'] as const;
type Stem = (typeof STEMS)[number];

/** No near miss is longer, and the pattern below is slow on long names. */
const LONGEST_NAME = 40;

const EXTENSION = String.raw`\.(?:txt|text|rtf|docx?|odt|pdf|csv)`;
/** What copying or downloading a file adds to its name: ` - copy`, `_2` or ` (1)`. */
const COPY_SUFFIX = String.raw`(?:[ _-]*copy)?[ _-]*(?:\d+|\(\d+\))?`;
const NAME = new RegExp(String.raw`^\s*(?<stem>.*?)${COPY_SUFFIX}\s*(?:${EXTENSION})*\s*$`);
const DOCUMENT = new RegExp(`${EXTENSION}$`);

const lettersOf = (text: string): string => [...text].sort().join('');

/** One letter is wrong, or the right letters are in the wrong order. */
const isNear = (typed: string, stem: string): boolean =>
  distance(typed, stem) <= 1 || lettersOf(typed) === lettersOf(stem);

/** The file that a name such as `Board.TXT`, `word.txt`, `words (1).txt` or `words.txt.txt` was meant to be. */
export function meantName(name: string): `${Stem}.txt` | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = NAME.exec(name.toLowerCase())?.groups?.stem ?? '';
  const meant = STEMS.find((stem) => isNear(typed, stem));
  return meant && `${meant}.txt`;
}

const ANY_FORMAT = String.raw`\.(?:txt|text|rtf|docx?|odt|pdf|[ct]sv|xlsx?|ods|numbers|json[c5]?|js|ya?ml|toml|out)`;
const NAME_IN_ANY_FORMAT = new RegExp(String.raw`^\s*(?:copy of )?(?<stem>.*?)${COPY_SUFFIX}\s*(?:${ANY_FORMAT})*\s*$`);

/** Whether a lower-case name such as `markings.json`, `marking (1).json` or `marking.yaml` may be meant for `wanted`. */
export function isNearMiss(name: string, wanted: string): boolean {
  if (name.length > LONGEST_NAME || name === wanted) return false;
  const typed = NAME_IN_ANY_FORMAT.exec(name)?.groups?.stem ?? '';
  return isNear(typed, wanted.replace(/\..*/, ''));
}

/** A handout such as assignment.pdf is never worth reading. */
const MAY_HOLD_SETTINGS = /^[^.]*$|\.(ya?ml|json|te?xt)\s*$/;

/** Whether a name is `assignment.yaml`, or is such as `Assignment.yml` or `assignment (1).yaml.txt`. */
export function mayBeAnAssignment(name: string): boolean {
  const lowerCase = name.toLowerCase();
  if (isSubmissionFile(lowerCase) || !MAY_HOLD_SETTINGS.test(lowerCase)) return false;
  return lowerCase === 'assignment.yaml' || isNearMiss(lowerCase, 'assignment.yaml');
}

/** The file that a lower-case name such as `my_words.txt` or `copy of board.docx` may be, where that file is missing. */
export function hintedName(name: string): 'board.txt' | 'words.txt' | undefined {
  if (!DOCUMENT.test(name)) return undefined;
  if (name.includes('board')) return 'board.txt';
  if (name.includes('word')) return 'words.txt';
  return undefined;
}
