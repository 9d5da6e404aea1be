// Edits of how a program reads its files.
import type { ProgramSetup } from '../../../../assignment/course.ts';
import type { Symptoms } from '../../../../marking/hints/inspector.ts';
import type { CSource } from '../source/c-source.ts';
import { type LibraryCall, libraryCallsIn } from '../source/library-calls.ts';
import { bodyOf, hasNoEffect, isAddress, isLoop, isStatement, operatorOf, statementsOf } from '../source/shapes.ts';
import { ancestorsOf, holds, part, type Syntax } from '../source/syntax.ts';
import { sizeOf, typeOf, variableCalled, variablesAt } from '../source/variables.ts';
import { adding, changeMessage, type Edit, rank, removing, replacing } from './edit.ts';

export function inputEdits(source: CSource, program: ProgramSetup, { diagnoses }: Symptoms): Edit[] {
  const calls = libraryCallsIn(source);
  const reads = calls.filter(({ does }) => does === 'scan' || does === 'read');
  const edits = [
    ...calls.flatMap((call) => otherFiles(call, program)),
    ...reads.flatMap((read) => [...otherFormats(read, source), ...withoutLineEnd(read), ...untilTheEnd(read)]),
  ];
  if (!diagnoses.includes('letter-case')) return edits;
  return [...edits, ...source.nodes.flatMap((node) => upperCased(node, source)), ...reads.flatMap(upperCasedAfter)];
}

function otherFiles({ name, arguments: [path, mode] }: LibraryCall, { boardFile, wordsFile }: ProgramSetup): Edit[] {
  if (name !== 'fopen' || !path || !mode) return [];
  const names = [boardFile, wordsFile].flatMap((file) => replacing(rank.boundary, [path, JSON.stringify(file)]));
  return [...names, ...replacing(rank.boundary, [mode, '"r"'])];
}

function otherFormats({ format, targets: [target] }: LibraryCall, { variables }: CSource): Edit[] {
  if (!format) return [];
  const room = sizeOf(target && variableCalled(target, variables)) ?? 0;
  const { text } = format;
  const others = [
    text.replace(/(?<! )%c/g, ' %c'),
    text.replace(/(?<! )%\[/g, ' %['),
    text.replace(/%\d+s/g, room > 1 ? `%${room - 1}s` : '%s'),
    text.replace(/%c/g, '%s'),
    text.replace(/%s/g, ' %c'),
  ];
  return [...new Set(others)].flatMap((other) => replacing(rank.boundary, [format, other]));
}

/** An edit that runs `text` as soon as a read has worked. */
function afterRead({ call }: LibraryCall, text: string): Edit[] {
  const statement = ancestorsOf(call).find(isStatement);
  if (statement?.type === 'expression_statement') return [adding(rank.suggested, text, 'after', statement)];
  const body = statement && isLoop(statement) ? bodyOf(statement) : undefined;
  const [first] = body ? statementsOf(body) : [];
  return first ? [adding(rank.suggested, text, 'before', first)] : [];
}

function withoutLineEnd(read: LibraryCall): Edit[] {
  const [line] = read.targets;
  if (read.name !== 'fgets' || !line || !hasNoEffect(line)) return [];
  const edits = afterRead(read, `${line.text}[strcspn(${line.text}, "\\r\\n")] = '\\0';`);
  const size = read.arguments[1];
  const withRoom = size ? replacing(rank.token, [size, `sizeof ${line.text}`]) : [];
  return [...edits.map((edit) => ({ ...edit, rank: rank.token })), ...withRoom];
}

/** `feof` is true only after a read has failed, so the read itself must be tested. */
function untilTheEnd({ call, name, conversions }: LibraryCall): Edit[] {
  const statement = call.parent;
  const loop = ancestorsOf(call).find(isLoop);
  if (!loop || !statement) return [];
  const test = part(loop, 'condition');
  const failed = name === 'fgets' ? '== NULL' : `!= ${conversions.length}`;
  if (test && holds(test, call) && name.endsWith('scanf') && statement === test) {
    return replacing(rank.suggested, [call, `${call.text} == ${conversions.length}`]);
  }
  if (statement.type !== 'expression_statement' || !test?.text.includes('feof')) return [];
  const text = `if (${call.text} ${failed}) break;`;
  const message = `${changeMessage(call.line, statement, text)} \`feof\` is true only after a read has failed.`;
  return [{ rank: rank.suggested, line: call.line, message, changes: [{ kind: 'replace', node: statement, text }] }];
}

/** A letter that is copied. */
function upperCased(node: Syntax, { variables }: CSource): Edit[] {
  const value = part(node, 'right');
  const isLetter = operatorOf(node) === '=' && typeOf(part(node, 'left') ?? node, variables) === 'char';
  if (!isLetter || !value || value.type.endsWith('_literal')) return [];
  return replacing(rank.suggested, [value, `toupper(${value.text})`]);
}

/** A letter or a string that is read straight into its place. */
function upperCasedAfter(read: LibraryCall): Edit[] {
  const letters = read.conversions.flatMap(({ argument }) =>
    isAddress(argument) ? (part(argument, 'argument') ?? []) : [],
  );
  const texts = [
    ...letters.filter(hasNoEffect).map(({ text }) => `${text} = toupper(${text});`),
    ...read.targets
      .filter(hasNoEffect)
      .map(({ text }) => `for (char *letter = ${text}; *letter; letter++) *letter = toupper(*letter);`),
  ];
  return texts.flatMap((text) => afterRead(read, text));
}

/** For a line that waits for typing: a pause is removed, and `scanf` reads from one of the open files instead. */
export function keyboardEdits(source: CSource, lines: readonly number[]): Edit[] {
  const reads = libraryCallsIn(source).filter(
    ({ call, does }) => does !== 'print' && does && lines.includes(call.line),
  );
  return reads.flatMap(({ call, name, file, arguments: given }) => {
    const statement = ancestorsOf(call).find(isStatement);
    const isPause = statement && (statement.type === 'expression_statement' || bodyOf(statement)?.text === ';');
    const files = variablesAt(call, source.variables).filter(
      ({ baseType, layers }) => baseType === 'FILE' && layers.length === 1,
    );
    const fromFiles = files.flatMap(({ name: { text: opened } }) => {
      if (file) return replacing(rank.suggested, [file, opened]);
      const values = [opened, ...given.map(({ text }) => text)].join(', ');
      if (name === 'scanf') return replacing(rank.suggested, [call, `fscanf(${values})`]);
      return name === 'getchar' && !isPause ? replacing(rank.suggested, [call, `fgetc(${values})`]) : [];
    });
    return isPause ? [...fromFiles, removing(rank.suggested, statement)] : fromFiles;
  });
}
