// Gives a value to each variable that the program leaves unset, so that nothing depends on what was in memory.
// It moves no line, and adds a local variable only to a recursive function, so the rest behaves as it was written.
import { nodesIn, part, type Rewrite, type Syntax } from '../source/syntax.ts';
import { isNumberType } from '../source/variables.ts';
import { commaBeforeUse, type UnsetVariable } from './unset-variables.ts';

/** A large array in a function that is called all the time must not make a program slow. */
const mostBytesFilled = 256 * 1024 * 1024;

/** With `garbage`, probe.h says on each run what they hold. */
export function fillUnset(unset: readonly UnsetVariable[], filling: 'zero' | 'garbage'): Rewrite {
  const after = new Map<Syntax, string>();
  const instead = new Map<Syntax, string>();
  function addAfter(node: Syntax | undefined, text: string): void {
    if (node) after.set(node, (after.get(node) ?? '') + text);
  }

  for (const [index, variable] of unset.entries()) {
    const { name, declarator, declaration, body, mayRepeat, mayRecurse } = variable;
    const garbage = filling === 'garbage' ? `__boggle_garbage(${index})` : undefined;

    // A variable that is declared in a loop keeps its value from round to round, with any compiler that does not
    // optimise. Programs lean on that, so it is set to 0 only once in each call. Garbage comes every time, to show it.
    const flag = `__boggle_filled_${index}`;
    const isFirstTime = mayRepeat ? `((!${flag} && (${flag} = 1)) || ${garbage ?? 0})` : '1';
    if (mayRepeat) addAfter(body.children[0], ` ${mayRecurse ? '' : 'static __thread '}char ${flag}; ${flag} = 0;`);

    if (variable.takesFirstValue) {
      const value = `${checkOfType(variable)}(__typeof__(${name.text}))${garbage ?? 0}`;
      addAfter(declarator, mayRepeat ? ` = ${isFirstTime} ? (${value}) : ${name.text}` : ` = (${value})`);
      continue;
    }
    const statement = fillingStatement(variable, isFirstTime, garbage);
    const comma = commaBeforeUse(variable);
    if (comma) instead.set(comma, `;${statement} ${specifiersOf(declaration)} `);
    else addAfter(declaration, statement);
  }
  return (node, within) => (after.has(node) ? within() + after.get(node) : instead.get(node));
}

function fillingStatement(variable: UnsetVariable, isFirstTime: string, garbage: string | undefined): string {
  const { name, baseType } = variable;
  const size = `sizeof ${name.text}`;
  // An array whose length is negative has an enormous size.
  const hasTime = `${size} < ${mostBytesFilled} && (__boggle_bytes += ${size}) < ${mostBytesFilled}`;
  const elementSize = isNumberType(baseType) ? `sizeof(${baseType})` : 'sizeof(int)';
  const fill = garbage
    ? `__boggle_fill((void *)&${name.text}, ${size}, ${elementSize}, ${garbage});`
    : `__builtin_memset((void *)&${name.text}, 0, ${size});`;
  const isDue = `${checkOfType(variable)}${isFirstTime} && ${hasTime}`;
  return ` { static __thread long long __boggle_bytes; if (${isDue}) ${fill} }`;
}

/** A name from a header may be a macro that is no type. Then this does not compile, and the program runs as written. */
function checkOfType({ declaration, baseType, name }: UnsetVariable): string {
  const type = part(declaration, 'type');
  const isNamed = type?.type === 'type_identifier' || part(type, 'type')?.type === 'type_identifier';
  return isNamed && baseType !== name.text ? `(void)sizeof(${baseType.replaceAll('\n', ' ')} *), ` : '';
}

/** What a declaration starts with, such as `const struct cell`, on one line. */
function specifiersOf({ children }: Syntax): string {
  const firstDeclarator = children.findIndex(({ role }) => role === 'declarator');
  const tokens = children.slice(0, firstDeclarator).flatMap((specifier) => nodesIn(specifier));
  return tokens.flatMap((node) => (node.children.length === 0 ? node.text : [])).join(' ');
}
