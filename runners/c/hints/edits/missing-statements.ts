// Edits that add one of the statements that beginners leave out.
import { type CSource, code, nameOfFunction } from '../source/c-source.ts';
import {
  bodyOf,
  calledName,
  expressionOf,
  functionOf,
  hasNoEffect,
  isBlock,
  isLoop,
  isStoredInto,
  operatorOf,
  statementAfter,
  statementsIn,
  statementsOf,
  subscriptsOf,
} from '../source/shapes.ts';
import { ancestorsOf, holds, lastLineOf, nodesIn, part, type Syntax } from '../source/syntax.ts';
import {
  isArray,
  isGlobal,
  isNumber,
  isNumberType,
  typeOf,
  type Variable,
  variableCalled,
  variablesAt,
} from '../source/variables.ts';
import { adding, changeMessage, type Edit, nameOf, rank, removal } from './edit.ts';
import { editableStatementsIn } from './statement-edits.ts';

export function missingStatements(source: CSource): Edit[] {
  const statements = editableStatementsIn(source);
  const loops = statements.filter(isLoop);
  return [
    ...loops.flatMap((loop) => [...resets(loop, source), ...missingSteps(loop, source), ...missingEnds(loop, source)]),
    ...statements.flatMap((statement) => [...undoings(statement, source), ...missingMarks(statement, source)]),
    ...source.nodes.flatMap((node) => [...missingBreaks(node), ...missingReturns(node, source)]),
  ];
}

const isConstant = (node: Syntax | undefined): node is Syntax => /^(number_literal|true|false)$/.test(node?.type ?? '');

function isChangedIn(node: Syntax, variable: Variable, { variables }: CSource): boolean {
  return nodesIn(node).some((each) => {
    const isHandedOver = isArray(variable) && each.parent?.type === 'argument_list';
    if (!isStoredInto(each) && !isHandedOver) return false;
    const { base } = subscriptsOf(each);
    return base.text === variable.name.text && variableCalled(base, variables) === variable;
  });
}

/** What one word or one step leaves behind spoils the next. */
function resets(loop: Syntax, source: CSource): Edit[] {
  const body = bodyOf(loop);
  if (!body) return [];
  const header = loop.text.slice(0, body.start - loop.start).split(/\W/);

  return variablesAt(loop, source.variables).flatMap((variable) => {
    const name = variable.name.text;
    if (header.includes(name) || !isNumberType(variable.baseType)) return [];
    const mayChange = (statement: Syntax): boolean =>
      isChangedIn(statement, variable, source) || (isGlobal(variable) && callsOwnFunction(statement, source));
    const statements = statementsOf(body);
    const firstUse = statements.find((each) => mayChange(each) || nodesIn(each).some(({ text }) => text === name));
    if (!firstUse || !statements.some(mayChange)) return [];

    const clearing = isArray(variable) ? [`memset(${name}, 0, sizeof ${name});`] : [];
    const texts = isNumber(variable)
      ? valuesOutside(loop, variable, source).map((value) => `${name} = ${value};`)
      : clearing;
    return texts.map((text) => {
      const edit = adding(rank.name, text, 'before', firstUse);
      return { ...edit, message: `${edit.message} Otherwise ${code(name)} keeps what it had the time before.` };
    });
  });
}

const callsOwnFunction = (node: Syntax, { ownNames }: CSource): boolean =>
  nodesIn(node).some((each) => ownNames.has(calledName(each) ?? ''));

/** The constants that a variable is given before the loop. */
function valuesOutside(loop: Syntax, variable: Variable, { nodes, variables }: CSource): string[] {
  const assigned = nodes
    .filter((node) => operatorOf(node) === '=' && node.end <= loop.start && node.role !== 'initializer')
    .filter((node) => variableCalled(part(node, 'left') ?? node, variables) === variable)
    .map((node) => part(node, 'right'));
  const values = [variable.firstValue, ...assigned].filter(isConstant).map(({ text }) => text);
  return values.length === 0 && isGlobal(variable) ? ['0'] : [...new Set(values)];
}

/** A `while` whose counter never moves. */
function missingSteps(loop: Syntax, source: CSource): Edit[] {
  const test = part(loop, 'condition');
  const body = bodyOf(loop);
  const last = body && statementsOf(body).at(-1);
  if (!test || !last || part(loop, 'update')) return [];
  const tested = new Set(nodesIn(test).flatMap((node) => variableCalled(node, source.variables) ?? []));
  const counters = [...tested].filter((variable) => isNumber(variable) && !isChangedIn(loop, variable, source));
  const next = statementAfter(loop);
  return counters.map((counter) => {
    const edit = adding(rank.boundary, `${counter.name.text}++;`, 'after', last);
    if (next?.type !== 'expression_statement' || !isChangedIn(next, counter, source)) return edit;
    // The step is there, just outside the loop.
    const message = `Put ${nameOf(next)} inside ${nameOf(loop)}, at its end. Check the loop's braces.`;
    return { ...edit, message, changes: [removal(next), { kind: 'after', node: last, text: next.text }] };
  });
}

/** A string that is filled letter by letter, and never ended. */
function missingEnds(loop: Syntax, { variables }: CSource): Edit[] {
  if (!isBlock(loop.parent)) return [];
  const ends = nodesIn(loop).flatMap((node) => {
    const { base, indices } = subscriptsOf(node);
    const [index] = indices;
    if (
      !index ||
      indices.length > 1 ||
      node.role !== 'left' ||
      !isStoredInto(node) ||
      typeOf(node, variables) !== 'char'
    )
      return [];
    const counter = variableCalled(part(index, 'argument') ?? index, variables);
    return counter && !holds(loop, counter.name) ? `${base.text}[${counter.name.text}] = '\\0';` : [];
  });
  return [...new Set(ends)].map((text) => adding(rank.name, text, 'after', loop));
}

/** A search marks a cell, and does not free it as it backs out. */
function undoings(statement: Syntax, source: CSource): Edit[] {
  const assignment = expressionOf(statement);
  const cell = part(assignment, 'left');
  const mark = part(assignment, 'right');
  if (operatorOf(assignment) !== '=' || cell?.type !== 'subscript_expression' || !isConstant(mark) || !statement.parent)
    return [];
  const text = `${cell.text} = ${mark.text === 'true' ? 'false' : '0'};`;
  const later = statementsIn(statement.parent).filter(({ start }) => start > statement.start);
  const lastSearch = later.findLast((each) => callsOwnFunction(each, source));
  return lastSearch && hasNoEffect(cell) ? [adding(rank.token, text, 'after', lastSearch)] : [];
}

/** A cell is tested for a mark that nothing ever makes. */
function missingMarks(statement: Syntax, { nodes, variables }: CSource): Edit[] {
  const test = statement.type === 'if_statement' ? part(statement, 'condition') : undefined;
  if (!test) return [];
  const isMarked = (name: string): boolean =>
    nodes.some((node) => {
      const stores =
        node.type === 'subscript_expression' && isStoredInto(node) && subscriptsOf(node).base.text === name;
      return stores && !/^(0|false)$/.test(part(node.parent, 'right')?.text ?? '');
    });
  const cells = nodesIn(test).filter(
    (node) => node.type === 'subscript_expression' && /^(int|bool)$/.test(typeOf(node, variables) ?? ''),
  );
  return cells
    .filter((cell) => hasNoEffect(cell) && !isMarked(subscriptsOf(cell).base.text))
    .flatMap((cell) => {
      const text = `${cell.text} = 1;`;
      const body = bodyOf(statement);
      const [inside] = body ? statementsOf(body) : [];
      const later = isBlock(statement.parent) && statement.parent ? statementsIn(statement.parent) : [];
      const guards = later.filter(({ start, type }) => start >= statement.start && type === 'if_statement').slice(0, 3);
      const edits = guards.map((guard) => adding(rank.boundary, text, 'after', guard));
      return inside ? [...edits, adding(rank.boundary, text, 'before', inside)] : edits;
    });
}

/** A `case` that runs into the next, or a loop that goes on after it has its answer. */
function missingBreaks(node: Syntax): Edit[] {
  const last = isBlock(node) ? statementsIn(node).at(-1) : undefined;
  if (last?.type !== 'expression_statement' || last.isBroken) return [];
  if (node.type === 'case_statement') return [adding(rank.boundary, 'break;', 'after', last)];
  const isAnswer = node.role === 'consequence' && ancestorsOf(node).some(isLoop);
  return isAnswer ? [adding(rank.statement, 'break;', 'after', last)] : [];
}

const givesResult = (node: Syntax): boolean =>
  node.type === 'function_definition' && part(node, 'type')?.text !== 'void';

function missingReturns(node: Syntax, { nodes }: CSource): Edit[] {
  const definition = functionOf(node);
  if (!definition || !givesResult(definition) || node.isBroken) return [];
  const called = calledName(expressionOf(node));
  if (called && nodes.some((each) => givesResult(each) && nameOfFunction(each) === called)) {
    const call = node.text.replace(/;$/, '');
    return [`return ${call};`, `if (${call}) return 1;`].map((text) => ({
      rank: rank.name,
      line: node.line,
      message: changeMessage(node.line, node, text),
      changes: [{ kind: 'replace', node, text }],
    }));
  }
  const last = node.parent === definition && node.role === 'body' ? statementsIn(node).at(-1) : undefined;
  if (!last || last.type === 'return_statement') return [];
  return ['0', '1'].map((value) => ({
    ...adding(rank.boundary, `return ${value};`, 'after', last),
    line: lastLineOf(node),
  }));
}
