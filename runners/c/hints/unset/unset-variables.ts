// The variables that start with whatever was in memory, and can safely be given a value. This decides marks, and the
// parser does not expand macros, so whatever may not be a plain local variable is left alone.
import { type CSource, nameOfFunction } from '../source/c-source.ts';
import { followsMacro, hasNoEffect, hasWord, standsInBlock } from '../source/shapes.ts';
import { ancestorsOf, nodesIn, part, type Syntax } from '../source/syntax.ts';
import { isNumber, isUnset, type Variable, variableCalled } from '../source/variables.ts';

export interface UnsetVariable extends Variable {
  /** It can be given `= 0`. Any other is filled by a statement. */
  readonly takesFirstValue: boolean;
  /** The body of its function. */
  readonly body: Syntax;
  /** One call may reach its declaration again, by a loop, a `goto` or a macro that hides either. */
  readonly mayRepeat: boolean;
  /** Its function may call itself, directly or through others. */
  readonly mayRecurse: boolean;
}

export function unsetVariablesOf(source: CSource): UnsetVariable[] {
  const functions = functionsOf(source);
  const functionTypes = functionTypesOf(source);
  return source.variables.filter(isUnset).flatMap((variable) => {
    const owner = ancestorsOf(variable.declaration).flatMap((outer) => functions.get(outer) ?? [])[0];
    const isPrototype = variable.layers.length === 0 && functionTypes.has(variable.baseType);
    if (!owner || isPrototype || !isWhatItSeems(variable, source)) return [];
    const takesFirstValue = canTakeFirstValue(variable);
    if (!takesFirstValue && !canBeFilled(variable, source)) return [];
    const { body, hasLabel, mayRecurse } = owner;
    return { ...variable, takesFirstValue, body, mayRepeat: hasLabel || variable.scope !== body, mayRecurse };
  });
}

interface OwnFunction {
  readonly body: Syntax;
  readonly hasLabel: boolean;
  readonly mayRecurse: boolean;
}

/** By their definitions. Inside a function, `FOR(i) FOR(j) { }` also looks like one. */
function functionsOf({ nodes, macros }: CSource): Map<Syntax, OwnFunction> {
  const definitions = nodes.filter((node) => node.type === 'function_definition' && !isMacroInFunction(node));
  function isMacroInFunction(node: Syntax): boolean {
    return macros.has(nameOfFunction(node)) && ancestorsOf(node).some(({ type }) => type === node.type);
  }

  const texts = new Map(macros);
  for (const definition of definitions) texts.set(nameOfFunction(definition), part(definition, 'body')?.text ?? '');
  const mentions = new Map<string, string[]>();
  for (const [name, text] of texts) mentions.set(name, text.match(/\w+/g)?.filter((word) => texts.has(word)) ?? []);

  const functions = new Map<Syntax, OwnFunction>();
  for (const definition of definitions) {
    const body = part(definition, 'body');
    if (!body) continue;
    const hasLabel = nodesIn(body).some(({ type }) => type === 'labeled_statement');
    functions.set(definition, { body, hasLabel, mayRecurse: leadsToItself(nameOfFunction(definition), mentions) });
  }
  return functions;
}

function leadsToItself(name: string, mentions: ReadonlyMap<string, readonly string[]>): boolean {
  const reached = new Set(mentions.get(name));
  for (const each of reached) {
    for (const next of mentions.get(each) ?? []) reached.add(next);
  }
  return reached.has(name);
}

/** After `typedef int Test(void);`, `Test isValid;` declares a function. */
function functionTypesOf({ nodes }: CSource): Set<string> {
  const names = nodes.filter(
    ({ type, parent }) => type === 'type_identifier' && parent?.type === 'function_declarator',
  );
  return new Set(names.map(({ text }) => text));
}

/** `ADD x;` and `COUNTER calls;` look like declarations of local variables, whatever the macro stands for. */
function isWhatItSeems({ name, baseType, declaration }: Variable, { macros, variables }: CSource): boolean {
  if (macros.has(name.text) || followsMacro(declaration)) return false;
  const type = part(declaration, 'type');
  if (type?.type === 'macro_type_specifier') return false;
  // `a * b;` multiplies.
  if (type && variableCalled({ ...type, type: 'identifier' }, variables)) return false;
  const words = new Set(part(type, 'body') ? [] : baseType.match(/\w+/g));
  for (const word of words) {
    if (/^(static|extern|register|typedef|return|goto|else|do|sizeof)$/.test(word)) return false;
    const meaning = macros.get(word);
    if (meaning !== undefined && !/^\s*[a-z_][\w\s*]*$/i.test(meaning)) return false;
    for (const inner of meaning?.match(/\w+/g) ?? []) words.add(inner);
  }
  return true;
}

/** A compiler takes a constant's first value to be final, though `scanf` can store another. */
function canTakeFirstValue(variable: Variable): boolean {
  const [nearest] = variable.layers;
  if (nearest?.type === 'pointer_declarator') return !hasWord(nearest, 'const');
  return isNumber(variable) && !hasWord(variable.declaration, 'const');
}

function canBeFilled(variable: Variable, { ownNames }: CSource): boolean {
  const { declaration } = variable;
  if (!standsInBlock(declaration) || hasWord(declaration, 'register') || ownNames.has('memset')) return false;
  // Splitting this declaration would define its type twice.
  const definesType = part(part(declaration, 'type'), 'body') !== undefined;
  return !definesType || !commaBeforeUse(variable);
}

/** In `char line[9], *read = fgets(line, 9, file);`, the rest of the declaration may already use the variable. */
export function commaBeforeUse({ declaration, declarator }: Variable): Syntax | undefined {
  const rest = declaration.children.filter(({ start }) => start >= declarator.end);
  const mayUse = rest.some((node) => node.type === 'init_declarator' || !hasNoEffect(node));
  return mayUse ? rest.find(({ type }) => type === ',') : undefined;
}
