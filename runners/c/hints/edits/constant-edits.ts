// Edits of a number or a character: where it is used, in a table, or where it is given a name.
import type { Game } from '../../../../assignment/course.ts';
import { pointsFor } from '../../../../engine/rules.ts';
import type { Symptoms } from '../../../../marking/hints/inspector.ts';
import { groupBy } from '../../../../marking/names.ts';
import type { CSource } from '../source/c-source.ts';
import { hasWord, isBlock, operatorOf } from '../source/shapes.ts';
import { nodesIn, part, type Syntax, withReplaced } from '../source/syntax.ts';
import { isGlobal, isNumber, type Variable, variableCalled } from '../source/variables.ts';
import { type Change, changeMessage, type Edit, rank, replacing, wholeExpressionOf } from './edit.ts';

const otherConstant: Readonly<Record<string, readonly string[]>> = {
  true: ['false'],
  false: ['true'],
  "'0'": ["'\\0'"],
  "'\\0'": ["'\\n'"],
  "'\\n'": ["'\\0'", "' '"],
  "' '": ["'\\n'", "'\\0'"],
  "'a'": ["'A'"],
  "'A'": ["'a'"],
  "'z'": ["'Z'"],
  "'Z'": ["'z'"],
};

const longestScoredWord = 9;
const mostInTable = 40;

type OtherValues = (constant: Syntax) => { readonly text: string; readonly rank: number }[];

export function constantEdits(source: CSource, game: Game, { diagnoses }: Symptoms): Edit[] {
  const lengths = Array.from({ length: longestScoredWord }, (_, index) => index + 1);
  const scores = diagnoses.includes('scoring') ? lengths.map((length) => pointsFor(length, game)) : [];

  const otherValues: OtherValues = (constant) => {
    const text = constant.text.trim();
    if (!/^-?(0|[1-9]\d{0,5})$/.test(text)) {
      const others = Object.hasOwn(otherConstant, text) ? otherConstant[text] : [];
      return others?.map((other) => ({ text: other, rank: rank.token })) ?? [];
    }
    const value = Number(text);
    const isTested = constant.parent?.type === 'binary_expression';
    const near = [value + 1, value - 1, ...(isTested ? [] : scores), ...(Math.abs(value) === 1 ? [-value] : [])];
    return [...new Set(near)]
      .filter((other) => other !== value)
      .map((other) => ({ text: String(other), rank: rank.token }));
  };

  const constants = source.nodes.filter(({ type }) => /^(number_literal|char_literal|true|false)$/.test(type));
  return [
    ...source.nodes.flatMap((node) => macroEdits(node, source, otherValues)),
    ...source.variables.flatMap((variable) => firstValueEdits(variable, source, otherValues)),
    ...constants.flatMap((constant) =>
      otherValues(constant).flatMap(({ text, rank }) => replacing(rank, [constant, spaced(constant, text)])),
    ),
  ];
}

/** `a-1` must not become `a--1`. */
const spaced = (constant: Syntax, text: string): string =>
  text.startsWith('-') && operatorOf(constant.parent) === '-' ? `(${text})` : text;

/** The edits of a constant that has a name. They are tried by changing each use of the name. */
function namedEdits(value: Syntax, shown: Syntax, uses: readonly Syntax[], otherValues: OtherValues): Edit[] {
  const byWhole = groupBy(uses, wholeExpressionOf);
  if (byWhole.size === 0 || byWhole.has(undefined)) return [];
  return otherValues(value).map(({ text }) => {
    const changes = [...byWhole].flatMap(([whole, inWhole]): Change[] => {
      const replacements = new Map(inWhole.map((use) => [use, `(${text})`]));
      return whole ? [{ kind: 'replace', node: whole, text: withReplaced(whole, replacements) }] : [];
    });
    return definitionEdit(rank.boundary, value, shown, text, changes);
  });
}

function definitionEdit(rank: number, value: Syntax, shown: Syntax, text: string, changes: Change[]): Edit {
  const inSource = new Map([[value, value.text.replace(value.text.trim(), text)]]);
  const message = changeMessage(value.line, shown.text.trim(), withReplaced(shown, inSource).trim());
  return { rank, line: value.line, message, changes, inSource };
}

function macroEdits(definition: Syntax, { nodes }: CSource, otherValues: OtherValues): Edit[] {
  const name = part(definition, 'name');
  const value = part(definition, 'value');
  if (definition.type !== 'preproc_def' || !name || !value) return [];
  const uses = nodes.filter((node) => node.type === 'identifier' && node !== name && node.text === name.text);
  return namedEdits(value, definition, uses, otherValues);
}

/** Those that `replacing` cannot reach: the first values of globals and statics, and every table's. */
function firstValueEdits(variable: Variable, { nodes, variables }: CSource, otherValues: OtherValues): Edit[] {
  const { name, firstValue, declarator, declaration } = variable;
  if (!firstValue || wholeExpressionOf(firstValue)) return [];
  if (isNumber(variable) && hasWord(declaration, 'const')) {
    const uses = nodes.filter(
      (node) => node !== name && node.text === name.text && variableCalled(node, variables) === variable,
    );
    return namedEdits(firstValue, declarator, uses, otherValues);
  }
  if (!isGlobal(variable) && !isBlock(declaration.parent)) return [];

  const entries = nodesIn(firstValue).filter(({ type }) => type === 'number_literal');
  if (entries.length > mostInTable) return [];
  return entries.flatMap((entry) => {
    const place = placeOf(entry, firstValue);
    if (place === undefined || place.split('[').length - 1 !== variable.layers.length) return [];
    return otherValues(entry).map(({ text, rank }) => {
      const store = `${name.text}${place} = ${text};`;
      const change: Change = isGlobal(variable)
        ? { kind: 'at-start', text: store }
        : { kind: 'after', node: declaration, text: store };
      return definitionEdit(rank, entry, declarator.text.includes('\n') ? (entry.parent ?? entry) : declarator, text, [
        change,
      ]);
    });
  });
}

/** Such as `[2][0]`. Undefined unless the entry stands by itself in plain lists. */
function placeOf(entry: Syntax, table: Syntax): string | undefined {
  if (entry === table) return '';
  const list = entry.parent;
  if (list?.type !== 'initializer_list') return undefined;
  const outer = placeOf(list, table);
  const index = list.children.filter(({ type, end }) => type === ',' && end <= entry.start).length;
  return outer === undefined ? undefined : `${outer}[${index}]`;
}
