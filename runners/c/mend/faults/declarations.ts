// Declarations that are missing, repeated, or right only in C++.
import type { CompilerError } from '../compiler-errors.ts';
import { at, change, eachAlone, quoted, type Repair, type Repairs } from '../repair.ts';
import { definesFunction, indexesWhere, outermost, type Source, statementStart, textAt } from '../source.ts';
import { isName, typeWords } from '../tokens.ts';

export function faultyDeclarations(source: Source, error: CompilerError): Repairs {
  const { message } = error;
  const name = /'(\w+)'/.exec(message)?.[1] ?? '';
  if (/^(conflicting types for|static declaration of)/.test(message)) return [addPrototype(source, name)];
  if (/^(redefinition|redeclaration) of/.test(message)) return [declareOnce(source, error, name)];
  if (/^(variable-sized object|variably modified|case label does not)/.test(message))
    return eachAlone(makeConstant(source, error));
  return [];
}

/** On the first line of the first function that calls it, so that no line moves. */
function addPrototype(source: Source, name: string): Repair[] {
  const { code, partners } = source;
  const uses = indexesWhere(source, ({ text }) => text === name);
  const definition = uses.find((index) => definesFunction(source, index));
  const call = uses[0] ?? 0;
  const body = outermost(source, call);
  const caller = code[statementStart(source, body)];
  if (definition === undefined || body === -1 || !caller) return [];

  const heading = code.slice(statementStart(source, definition), (partners.get(definition + 1) ?? 0) + 1);
  const spaced = heading.map(({ text, end }, index) => (heading[index + 1]?.start === end ? text : `${text} `));
  const prototype = `${spaced.join('').trim()};`;
  const message = `Added the prototype ${quoted(prototype)}, since the function is called above its definition.`;
  return [{ line: code[call]?.line ?? null, message, splices: [at(caller.start, `${prototype} `)] }];
}

/** A second `int i = 0;` in one block becomes an assignment. */
function declareOnce(source: Source, error: CompilerError, name: string): Repair[] {
  const [index = -1] = indexesWhere(source, ({ text, line }) => text === name && line === error.line);
  const first = source.code[statementStart(source, index)];
  const variable = source.code[index];
  const isSimple = typeWords.has(first?.text ?? '') && ['=', ';'].includes(textAt(source, index + 1));
  if (!first || !variable || !isSimple || first.line !== variable.line) return [];
  const written = source.text.slice(first.start, variable.end);
  return written.includes(',') ? [] : [change({ ...first, end: variable.end, text: written }, name)];
}

/** gcc does not take `const int N = 4;` for a constant, where clang and C++ do. */
function makeConstant(source: Source, error: CompilerError): Repair[] {
  const { code } = source;
  const blamed = new Set(code.filter((token) => token.line === error.line && isName(token)).map(({ text }) => text));
  const starts = indexesWhere(source, ({ text }, index) => text === 'const' && blamed.has(textAt(source, index + 2)));
  return starts.slice(0, 2).flatMap((index) => {
    const first = code[textAt(source, index - 1) === 'static' ? index - 1 : index];
    const [, type, name, equals, value, last] = code.slice(index, index + 6);
    const isPlain = type?.text === 'int' && equals?.text === '=' && value?.kind === 'number' && last?.text === ';';
    if (!first || !name || !isPlain || first.line !== last.line) return [];
    const written = { ...first, end: last.end, text: source.text.slice(first.start, last.end) };
    // With two such sizes, the error stays until both are mended.
    return { ...change(written, `enum { ${name.text} = ${value.text} };`), isNeeded: true };
  });
}
