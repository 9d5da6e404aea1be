// Edits that remove a statement, or move it.
import { type CSource, code } from '../source/c-source.ts';
import {
  bodyOf,
  expressionOf,
  isBlock,
  isLoop,
  isRunTime,
  isStatement,
  operatorOf,
  statementAfter,
  statementsIn,
  statementsOf,
} from '../source/shapes.ts';
import { ancestorsOf, holds, nodesIn, part, type Syntax } from '../source/syntax.ts';
import { variableCalled } from '../source/variables.ts';
import { changeMessage, type Edit, leavingBraces, nameOf, rank, removal, removing } from './edit.ts';

export const editableStatementsIn = ({ nodes }: CSource): Syntax[] =>
  nodes.filter(
    (node) =>
      isStatement(node) &&
      !isBlock(node) &&
      node.type !== 'labeled_statement' &&
      node.text !== ';' &&
      !node.isBroken &&
      isRunTime(node),
  );

export function statementEdits(source: CSource): Edit[] {
  const statements = editableStatementsIn(source);
  const groups = [...statements.map((statement) => [statement]), ...statements.flatMap(assignmentsFrom)];
  return [
    ...statements.flatMap(removals),
    ...statements.flatMap(otherJumps),
    ...groups.flatMap((group) => moves(group, source)),
  ];
}

function removals(statement: Syntax): Edit[] {
  if (isLoop(statement)) return [];
  const edits = [removing(rank.statement, statement)];
  const otherwise = part(statement, 'alternative');
  const done = otherwise?.children[1];
  if (otherwise && done) {
    const message = `Remove the \`else\` on line ${otherwise.line}, with what it does.`;
    edits.unshift({ rank: rank.name, line: otherwise.line, message, changes: [removal(done)] });
  }
  return edits;
}

function otherJumps(statement: Syntax): Edit[] {
  const { line, type, parent } = statement;
  const replaced = (text: string): Edit => {
    return {
      rank: rank.name,
      line,
      message: changeMessage(line, statement, text),
      changes: [{ kind: 'replace', node: statement, text }],
    };
  };
  if (type === 'continue_statement') return [replaced('break;')];
  const isInLoop = ancestorsOf(statement).some(isLoop);
  const leaves = (type === 'break_statement' && parent?.type !== 'case_statement') || type === 'return_statement';
  return isInLoop && leaves ? [replaced('continue;')] : [];
}

const isAssignment = (statement: Syntax | undefined): statement is Syntax =>
  statement !== undefined && operatorOf(expressionOf(statement)) === '=';

/** A row and a column are set together, and move together. */
function assignmentsFrom(first: Syntax): Syntax[][] {
  const second = statementAfter(first);
  return isAssignment(first) && isAssignment(second) ? [[first, second]] : [];
}

/** A copy of a larger statement is too slow to compile, and no small edit. */
const mostNodesMoved = 120;

function into(statement: Syntax, side: 'start' | 'end'): string {
  if (isBlock(bodyOf(statement))) return `inside the braces of ${nameOf(statement)}, at the ${side}`;
  return `to the ${side} of what ${nameOf(statement)} does, with braces round both`;
}

function moves(group: readonly Syntax[], { variables }: CSource): Edit[] {
  const [first] = group;
  const last = group.at(-1);
  if (!first?.parent || !last || nodesIn(first).length > mostNodesMoved) return [];
  const { line, parent } = first;
  const text = group.map((statement) => statement.text).join(' ');
  const moved = group.length === 1 ? nameOf(first) : `${code(text)} on line ${line}`;

  const used = group
    .flatMap((statement) => nodesIn(statement))
    .flatMap((node) => variableCalled(node, variables) ?? [])
    .filter(({ name }) => !holds(first, name));

  const edits: Edit[] = [];
  function move(kind: 'before' | 'after', node: Syntax | undefined, where: string): void {
    if (
      !first ||
      !node ||
      node.isBroken ||
      !used.every(({ name, scope }) => name.start < node.end && holds(scope, node) && scope !== node)
    )
      return;
    const jumps = group
      .flatMap((statement) => nodesIn(statement))
      .some(({ type }) => /^(break|continue)_statement$/.test(type));
    if (jumps && !isLoop(first) && !ancestorsOf(node).some(isLoop)) return;
    const changes = [...group.map(removal), { kind, node, text }];
    edits.push({ rank: rank.statement, line, message: `Move ${moved} ${where}${leavingBraces(first)}.`, changes });
  }

  const siblings = isBlock(parent) ? statementsIn(parent) : [first];
  const previous = siblings[siblings.indexOf(first) - 1];
  const later = siblings
    .slice(siblings.indexOf(last) + 1)
    .filter(({ type }) => !/^(return|break|continue)_/.test(type));
  const [next] = later;
  const isPlain = first.type === 'expression_statement';

  // Out of what holds it.
  const holder = isBlock(parent) ? parent.parent : parent;
  const outer = holder?.type === 'else_clause' ? holder.parent : holder;
  if (outer && isStatement(outer) && !isBlock(outer) && isBlock(outer.parent)) {
    if (!next || (isPlain && isLoop(outer))) move('after', outer, `to just after the end of ${nameOf(outer)}`);
    if (!previous && isPlain) move('before', outer, `to just before ${nameOf(outer)}`);
  }
  // Into its neighbour, as where braces are missing.
  const bodyBefore = previous && bodyOf(previous);
  if (bodyBefore) move('after', statementsOf(bodyBefore).at(-1), into(previous, 'end'));
  const bodyAfter = next && bodyOf(next);
  if (bodyAfter && !isLoop(first) && (isPlain || isLoop(next)))
    move('before', statementsOf(bodyAfter)[0], into(next, 'start'));
  // Past its neighbours.
  if (next) move('after', next, `to just after ${nameOf(next)}`);
  const final = later.at(-1);
  if (final && final !== next && isPlain && outer && isLoop(outer))
    move('after', final, `to just after ${nameOf(final)}`);
  return edits;
}
