// The few things in a source that nearly always mean a bug. Most of a compiler's warnings do not, and they differ from
// one compiler to the next.
import { type Edit, rank, removal, replacing } from './edits/edit.ts';
import { type CSource, code } from './source/c-source.ts';
import { type LibraryCall, libraryCallsIn } from './source/library-calls.ts';
import { bodyOf, expressionOf, isAddress, operatorOf, statementAfter, withoutBrackets } from './source/shapes.ts';
import { part, type Syntax } from './source/syntax.ts';
import { isNumberType, typeOf } from './source/variables.ts';

export interface Warning {
  readonly line: number;
  readonly message: string;
  /** What may have been meant. */
  readonly edits: readonly Edit[];
}

export function warningsIn(source: CSource): Warning[] {
  const sound = source.nodes.filter(({ isBroken }) => !isBroken);
  const warnings = [
    ...libraryCallsIn(source).flatMap((call) => wrongArguments(call, source)),
    ...sound.flatMap((node) => [
      ...straySemicolon(node),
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

function wrongArguments({ call, name, does, conversions }: LibraryCall, { variables }: CSource): Warning[] {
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
function straySemicolon(statement: Syntax): Warning[] {
  const body = statement.type === 'do_statement' ? undefined : bodyOf(statement);
  const next = statementAfter(statement);
  if (body?.text !== ';' || body.line !== statement.line || part(statement, 'alternative') || !next) return [];
  const isMeantAsBody =
    next.type === 'compound_statement' || (next.line > body.line && indentOf(next) > indentOf(statement));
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

function indentOf({ start, parent }: Syntax): number {
  const before = parent?.text.slice(0, start - parent.start) ?? '';
  return before.slice(before.lastIndexOf('\n') + 1).replaceAll('\t', '    ').length;
}

const isLogic = (node: Syntax | undefined): boolean => /^(&&|\|\|)$/.test(operatorOf(node) ?? '');
const isOrder = (node: Syntax | undefined): boolean => /^[<>]=?$/.test(operatorOf(node) ?? '');
const isEquality = (node: Syntax | undefined): boolean => /^[=!]=$/.test(operatorOf(node) ?? '');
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
  if (right.type === 'call_expression') return [];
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
    return warning(
      node,
      `the ${code(right)} in ${code(node)} is a test of its own, which is always true.`,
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
