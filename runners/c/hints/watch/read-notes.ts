// Takes the notes of watch.h out of a program's output, and puts each into a beginner's words.
import type { Course } from '../../../../assignment/course.ts';
import { plural, quotePath } from '../../../../engine/wording.ts';
import type { Sighting, Watched } from '../../../../marking/hints/inspector.ts';
import { whereInputIs } from '../../../../marking/hints/where-input-is.ts';
import { textOf } from '../../main-file.ts';
import { type CSource, code, nameOfFunction } from '../source/c-source.ts';
import { libraryCallOf } from '../source/library-calls.ts';
import { argumentsOf, functionOf, isStoredInto, subscriptsOf } from '../source/shapes.ts';
import { lastLineOf, type Syntax } from '../source/syntax.ts';

interface Note {
  readonly kind: string;
  readonly site: Syntax;
  readonly numbers: readonly number[];
  readonly text: string;
}

export interface Watching {
  readonly source: CSource;
  readonly sites: readonly Syntax[];
  readonly course: Course;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a note starts with a byte that no report holds.
const notePattern = /\x01watch ([a-z-]{1,20}) (\d{1,6})((?: -?\d{1,20}){4}) ([0-9a-f]{0,400})\n/g;

const stepsPerUnit = 1000;

/** More than watch.h ever prints. */
const mostNotes = 100;

/** A program can print a false note, which misleads only its author. */
export function readNotes(output: Uint8Array, watching: Watching): Watched {
  const notes: Note[] = [];
  const printed = textOf(output).replace(
    notePattern,
    (_, kind: string, number: string, numbers: string, hex: string) => {
      const site = watching.sites[Number(number)];
      const text = Buffer.from(hex, 'hex').toString();
      if (site && notes.length < mostNotes)
        notes.push({ kind, site, numbers: numbers.trim().split(' ').map(Number), text });
      return '';
    },
  );
  const opened = notes.filter(({ kind }) => kind === 'opened');
  const wasRead = (file: Note): boolean =>
    notes.some(({ kind, numbers }) => kind === 'read' && numbers[0] === file.numbers[0]);
  return {
    printed: Buffer.from(printed, 'latin1'),
    sightings: notes.flatMap((note, index) => sightingOf(note, notes[index - 1], watching) ?? []),
    opened: opened.map(({ text }) => text),
    read: opened.filter(wasRead).map(({ text }) => text),
    steps: stepsPerUnit * (notes.find(({ kind }) => kind === 'end')?.numbers[0] ?? 0),
    wasStopped: notes.some(({ kind }) => ['out-of-steps', 'floods', 'too-deep'].includes(kind)),
  };
}

function sightingOf(note: Note, noteBefore: Note | undefined, watching: Watching): Sighting | undefined {
  const { kind, site, numbers } = note;
  const { line } = site;
  const call = libraryCallOf(site, watching.source);
  const badAccess = (does: string): Sighting => ({ what: 'bad-access', line, message: `Line ${line} ${does}` });
  switch (kind) {
    case 'outside':
      return noteBefore && outside(note, noteBefore, watching);
    case 'too-long':
      return tooLong(note, watching);
    case 'null': {
      const pointer = code(subscriptsOf(site).base);
      return badAccess(`follows a pointer in ${pointer}, but it is NULL or was never set, so it points to nothing.`);
    }
    case 'no-file':
      return (
        call?.file &&
        badAccess(`uses the file ${code(call.file)}, which is NULL: it was never opened, or \`fopen\` failed.`)
      );
    case 'closed-file':
      return call?.file && badAccess(`uses the file ${code(call.file)} after \`fclose\` has closed it.`);
    case 'too-deep': {
      const message = `${code(nameOfFunction(site))} keeps being called and never returns, until there is no room for more calls.`;
      const lineOfCall = lineIn(numbers, watching) ?? line;
      return {
        what: 'too-deep',
        line: lineOfCall,
        message: `On line ${lineOfCall}, ${message} Check the test that should end the recursion.`,
      };
    }
    case 'died': {
      const last = lineIn(numbers, watching);
      return last === undefined
        ? undefined
        : { what: 'died', line: last, message: `The program crashes on line ${last}.` };
    }
    case 'out-of-steps':
    case 'floods':
      return endless(note, watching);
    case 'no-return': {
      if (site.type !== 'function_definition') return undefined;
      const end = lastLineOf(site);
      const message = `${code(nameOfFunction(site))} reaches its end on line ${end} without a \`return\`, so its result is left to chance.`;
      return { what: 'no-return', line: end, message };
    }
    case 'unopened':
      return unopened(note, watching.course);
    case 'stdin': {
      // Standard input may then be a file.
      if (/\b(freopen|dup2)\b/.test(watching.source.root.text)) return undefined;
      const message = `Line ${line} waits for something to be typed, but nothing is. ${whereInputIs(watching.course)}`;
      return { what: 'stdin', line, message };
    }
    default:
      return undefined;
  }
}

/** The line that was running, unless the program has overwritten it. */
function lineIn([line = 0]: readonly number[], { source }: Watching): number | undefined {
  return source.nodes.some((node) => node.line === line && functionOf(node)) ? line : undefined;
}

function outside({ site, numbers }: Note, bounds: Note, { sites }: Watching): Sighting {
  const { line } = site;
  const { base, indices } = subscriptsOf(site);
  const [which = 0, first, last, arraySite = 0] = bounds.numbers;
  const element = code(base.text + indices.map((_, each) => `[${numbers[each]}]`).join(''));
  const verb = isStoredInto(site) ? 'stores into' : 'reads';
  const places = (indices.length === 2 ? ['rows', 'columns'][which] : undefined) ?? 'positions';
  return {
    what: 'bad-access',
    line,
    message: `Line ${line} ${verb} ${element}, but the ${places} go from ${first} to ${last}.`,
    summary: `Line ${line} ${verb} ${code(site)}, which can lie outside the array.`,
    variableAt: sites[arraySite]?.start,
  };
}

function tooLong(
  { site, numbers: [which = 0, size = 0, arraySite = 0] }: Note,
  { source, sites }: Watching,
): Sighting | undefined {
  const { line } = site;
  const target = libraryCallOf(site, source)?.targets[which];
  if (!target) return undefined;
  const summary = `Line ${line} stores a string that is too long for ${code(target)}.`;
  const message = `${summary} There is room for ${plural(size - 1, 'character')}, and the \`'\\0'\` that ends them.`;
  return { what: 'bad-access', line, message, summary, variableAt: sites[arraySite]?.start };
}

function endless({ kind, site, numbers }: Note, watching: Watching): Sighting | undefined {
  const { line } = site;
  if (site.parent === undefined) {
    const last = lineIn(numbers, watching);
    const message = `The program was at line ${last} when it was stopped. No one loop is endless: it does too much work.`;
    return last === undefined ? undefined : { what: 'endless', line: last, message };
  }
  const orIsSlow = watching.course.game.dictionary === undefined ? '' : ', or has too much to do';
  const does = kind === 'floods' ? 'keeps printing, and never ends' : `never ends${orIsSlow}`;
  const message = `The loop on line ${line} ${does}. Check that something in it changes what its test looks at.`;
  return { what: 'endless', line, message };
}

function unopened({ site, text }: Note, course: Course): Sighting {
  const { line } = site;
  const [name = site] = argumentsOf(site);
  const sentences = (shown: string): string => `Line ${line} cannot open ${shown}. ${whereInputIs(course)}`;
  // A name that is worked out could spell a case.
  if (name.type === 'string_literal') return { what: 'unopened', line, message: sentences(code(name)) };
  const tried = text === '' ? 'a file with no name' : quotePath(text);
  return { what: 'unopened', line, message: sentences(tried), summary: sentences(`the file that ${code(name)} names`) };
}
