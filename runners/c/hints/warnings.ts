// The few things in a source that nearly always mean a bug. Most of a compiler's warnings do not, and they differ from
// one compiler to the next.
import { type Edit, rank, removal, replacing } from './edits/edit.ts';
import { type CSource, code } from './source/c-source.ts';
import { type LibraryCall, libraryCallOf } from './source/library-calls.ts';
import {
  bodyOf,
  calledName,
  expressionOf,
  isAddress,
  isBlock,
  isEquality,
  isLogic,
  isOrder,
  operatorOf,
  statementAfter,
  withoutBrackets,
} from './source/shapes.ts';
import { holds, part, type Syntax } from './source/syntax.ts';
import { isNumberType, typeOf } from './source/variables.ts';

export interface Warning {
  readonly line: number;
  readonly message: string;
  /** What may have been meant. */
  readonly edits: readonly Edit[];
}

export function warningsIn(source: CSource): Warning[] {
  const switchedOff = source.nodes.filter(
    (node) => node.type === 'preproc_if' && part(node, 'condition')?.text === '0',
  );
  const isCompiled = (node: Syntax): boolean =>
    !switchedOff.some((off) => holds(off, node) && node.start < (part(off, 'alternative')?.start ?? off.end));
  const sound = source.nodes.filter((node) => !node.isBroken && isCompiled(node));
  const calls = sound.flatMap((node) => libraryCallOf(node, source) ?? []);
  const warnings = [
    ...calls.flatMap((call) => wrongArguments(call, source)),
    ...sound.flatMap((node) => [
      ...straySemicolon(node, source),
      ...wrongEquals(node),
      ...wrongTest(node),
      ...twoCharacters(node),
    ]),
  ];
  return warnings.sort((a, b) => a.line - b.line);
}

function warning({ line }: Syntax, says: string, edits: readonly Edit[] = []): Warning[] {
  return [{ line, message: `On line ${line}, ${says}`, edits }];
}

function wrongArguments(libraryCall: LibraryCall, { variables, macros }: CSource): Warning[] {
  const { call, name, does, conversions, arguments: given } = libraryCall;
  // A macro may stand for several values.
  if (given.some((each) => macros.get(calledName(each) ?? each.text)?.includes(','))) return [];
  for (const { text, argument } of conversions) {
    if (!argument) return warning(call, `${code(name)} has no value for its ${code(text)}.`);
    const type = typeOf(argument, variables) ?? '';
    const isNumber = isNumberType(type);
    if (does === 'scan' && isNumber) {
      const edits = replacing(rank.suggested, [argument, `&${argument.text}`]);
      return warning(
        argument,
        `${code(name)} is given the value of ${code(argument)}. To store into it, it needs its address.`,
        edits,
      );
    }
    if (does === 'scan' || isAddress(argument)) continue;
    if (text.endsWith('s') && isNumber)
      return warning(argument, `${code(text)} prints a string, but ${code(argument)} is not one.`);
    if (/[cdi]$/.test(text) && type.endsWith('*')) {
      return warning(argument, `${code(text)} prints one value, but ${code(argument)} is an array or a pointer.`);
    }
  }
  return [];
}

/** `while (getchar() != '\n');` is meant as it is. What follows it is neither a block nor indented further. */
function straySemicolon(statement: Syntax, { root }: CSource): Warning[] {
  const body = statement.type === 'do_statement' ? undefined : bodyOf(statement);
  if (body?.text !== ';' || body.line !== statement.line || part(statement, 'alternative')) return [];
  const next = statementThatFollows(statement);
  if (!next) return [];
  const isMeantAsBody =
    statement.type === 'if_statement' ||
    next.type === 'compound_statement' ||
    (next.line > body.line && isIndentedUnder(next, statement, root));
  if (!isMeantAsBody || next.type === 'declaration') return [];
  const edit: Edit = {
    rank: rank.suggested,
    line: body.line,
    message: `Remove the \`;\` after the brackets on line ${body.line}.`,
    changes: [removal(next), { kind: 'replace', node: body, text: next.text }],
    inSource: new Map([[body, '']]),
  };
  const keyword = code(statement.children[0] ?? statement);
  return warning(body, `the \`;\` after the brackets ends the ${keyword}, so the code below is no part of it.`, [edit]);
}

/** It may be the only statement of a loop without braces, and then what follows that loop follows it. */
function statementThatFollows(statement: Syntax): Syntax | undefined {
  const { parent } = statement;
  if (!parent || isBlock(parent)) return statementAfter(statement);
  return parent.end === statement.end ? statementThatFollows(parent) : undefined;
}

/** How wide a tab is cannot be known, so one indent must start with the other. */
function isIndentedUnder(next: Syntax, statement: Syntax, { text }: Syntax): boolean {
  const indentOf = ({ start }: Syntax): string => text.slice(text.lastIndexOf('\n', start) + 1, start);
  return indentOf(next).startsWith(indentOf(statement)) && indentOf(next).length > indentOf(statement).length;
}

const isLiteral = (node: Syntax | undefined): boolean =>
  /^(number_literal|char_literal|true|false)$/.test(node?.type ?? '');

function wrongEquals(node: Syntax): Warning[] {
  const compared = expressionOf(node);
  const idle = part(compared, 'operator');
  if (compared && idle?.type === '==') {
    return warning(node, `${code(compared)} compares, and stores nothing.`, replacing(rank.suggested, [idle, '=']));
  }

  const test = node.role === 'condition' ? withoutBrackets(node) : undefined;
  const operator = part(test, 'operator');
  const right = part(test, 'right');
  if (!test || operator?.type !== '=' || !right) return [];
  const call = part(right, 'left');
  if ((isEquality(right) || isOrder(right)) && call?.type === 'call_expression') {
    const stored = `(${part(test, 'left')?.text} = ${call.text})${right.text.slice(call.text.length)}`;
    const says = `${code(test)} stores the result of the comparison, which is only 0 or 1.`;
    return warning(test, says, replacing(rank.suggested, [test, stored]));
  }
  // `while (c = next())` may be meant.
  if (!isLiteral(right) && node.parent?.type !== 'if_statement') return [];
  // So is `if ((a = b))`: compilers ask for the second brackets as a sign of that.
  if (right.type === 'call_expression' || (!isLiteral(right) && test.parent !== node)) return [];
  return warning(
    test,
    `${code(test)} stores a value, and compares nothing.`,
    replacing(rank.suggested, [operator, '==']),
  );
}

function wrongTest(node: Syntax): Warning[] {
  const left = part(node, 'left');
  const right = part(node, 'right');
  const operator = operatorOf(node);
  if (node.type !== 'binary_expression' || !left || !right) return [];
  const meant = (text: string): Edit[] => replacing(rank.suggested, [node, text]);

  if (isOrder(node) && isOrder(left)) {
    const both = `${left.text} && ${part(left, 'right')?.text} ${operator} ${right.text}`;
    return warning(
      node,
      `${code(node)} is not a range in C: it compares ${code(right)} with the 0 or 1 of the first test.`,
      meant(both),
    );
  }
  if (isLogic(node) && isEquality(left) && isLiteral(right) && !/^(0|1|true|false)$/.test(right.text)) {
    const both = `${left.text} ${operator} ${part(left, 'left')?.text} ${operatorOf(left)} ${right.text}`;
    const isZero = /^('\\0+'|0[x0.]*[ulf]*)$/i.test(right.text);
    return warning(
      node,
      `the ${code(right)} in ${code(node)} is a test of its own, which is always ${isZero ? 'false' : 'true'}.`,
      meant(both),
    );
  }
  if (isEquality(node) && right.type === 'string_literal') {
    const asLetter = right.text.replaceAll('"', "'");
    const isLetter = /^'(\\?.)'$/.test(asLetter);
    const edits = meant(
      isLetter ? `${left.text} ${operator} ${asLetter}` : `strcmp(${left.text}, ${right.text}) ${operator} 0`,
    );
    return warning(node, `${code(node)} compares where the string lies in memory, and not its letters.`, edits);
  }
  return [];
}

function twoCharacters(node: Syntax): Warning[] {
  if (node.type !== 'char_literal' || !/^'\/[0nrt]'$/.test(node.text)) return [];
  const edits = replacing(rank.suggested, [node, node.text.replace('/', '\\')]);
  return warning(node, `${code(node)} is two characters, since its slash leans the wrong way.`, edits);
}
