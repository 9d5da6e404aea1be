import { decodeSourceText } from '../../../decode-source.ts';
import { withoutComments } from '../../rules/source-text.ts';
import { nodesIn, part, type Syntax } from './syntax.ts';
import { type Variable, variablesAmong } from './variables.ts';

/** One parsed file. */
export interface CSource {
  readonly root: Syntax;
  /** In the order of the text. */
  readonly nodes: readonly Syntax[];
  readonly variables: readonly Variable[];
  /** The functions and macros that it defines. Such a name does not mean the library's. */
  readonly ownNames: ReadonlySet<string>;
  /** What each of its macros stands for. One with several definitions has them all, a line each. */
  readonly macros: ReadonlyMap<string, string>;
}

export function cSourceOf(root: Syntax): CSource {
  const nodes = nodesIn(root);
  const functions = nodes.filter(({ type }) => type === 'function_definition').map(nameOfFunction);
  const macros = macrosAmong(nodes);
  const ownNames = new Set([...functions, ...macros.keys()]);
  return { root, nodes, variables: variablesAmong(nodes), ownNames, macros };
}

function macrosAmong(nodes: readonly Syntax[]): Map<string, string> {
  const macros = new Map<string, string>();
  for (const definition of nodes.filter(({ type }) => /^preproc_(function_)?def$/.test(type))) {
    const name = part(definition, 'name')?.text ?? '';
    const value = withoutComments(part(definition, 'value')?.text ?? '');
    macros.set(name, `${macros.get(name) ?? ''}${value}\n`);
  }
  return macros;
}

export function nameOfFunction(definition: Syntax): string {
  const declarator = part(definition, 'declarator') ?? definition;
  return nodesIn(declarator).find(({ type }) => type === 'identifier')?.text ?? '';
}

const longestQuote = 160;

/** A piece of the source, for a message: on one line, and between backticks. */
export function code(piece: Syntax | string): string {
  const text = typeof piece === 'string' ? piece : piece.text;
  const lines = text.slice(0, 2 * longestQuote).split('\n');
  const oneLine = decodeSourceText(lines.map((line) => line.replace(/^[ \t]+/, '')).join(' '));
  const shown = oneLine.length > longestQuote ? `${oneLine.slice(0, longestQuote)}...` : oneLine;
  return `\`${shown.replaceAll('`', "'")}\``;
}
