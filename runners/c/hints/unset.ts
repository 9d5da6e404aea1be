// Gives a value to each variable that the program leaves unset, so that nothing depends on what was in memory.
// It moves no line, and adds no local variable, so the rest of the program behaves as it was written.
import type { CSource } from './source/c-source.ts';
import { functionOf, hasWord, isBlock, isLoop } from './source/shapes.ts';
import { ancestorsOf, part, type Rewrite, type Syntax } from './source/syntax.ts';
import { isNumber, isNumberType, isUnset, type Variable } from './source/variables.ts';

/** A large array in a function that is called all the time must not make a program slow. */
const mostBytesFilled = 256 * 1024 * 1024;

export const unsetVariablesOf = ({ variables }: CSource): Variable[] =>
  variables.filter((variable) => isUnset(variable) && (takesFirstValue(variable) || canBeFilled(variable)));

const takesFirstValue = (variable: Variable): boolean =>
  isNumber(variable) || variable.layers[0]?.type === 'pointer_declarator';

const canBeFilled = ({ declaration }: Variable): boolean =>
  isBlock(declaration.parent) && !hasWord(declaration, 'register');

/** With `garbage`, probe.h says on each run what they hold. */
export function fillUnset(unset: readonly Variable[], filling: 'zero' | 'garbage'): Rewrite {
  const after = new Map<Syntax, string>();
  function addAfter(node: Syntax, text: string): void {
    after.set(node, (after.get(node) ?? '') + text);
  }

  for (const [index, variable] of unset.entries()) {
    const { name, declarator, declaration } = variable;
    const opening = part(functionOf(declaration), 'body')?.children[0];
    if (!opening) continue;

    // A variable that is declared in a loop keeps its value from round to round, with any compiler that does not
    // optimise. Programs lean on that, so it is filled only once in each call.
    const isInLoop = ancestorsOf(variable.scope).some(isLoop);
    const flag = `__boggle_filled_${index}`;
    const isFirstTime = isInLoop ? `(!${flag} && (${flag} = 1))` : '1';
    if (isInLoop) addAfter(opening, ` static __thread char ${flag}; ${flag} = 0;`);

    if (takesFirstValue(variable)) {
      const value = filling === 'zero' ? '0' : `(__typeof__(${name.text}))__boggle_garbage(${index})`;
      addAfter(declarator, isInLoop ? ` = ${isFirstTime} ? ${value} : ${name.text}` : ` = ${value}`);
    } else {
      const hasTime = `(__boggle_bytes += sizeof ${name.text}) < ${mostBytesFilled}`;
      const whole = `(void *)&${name.text}`;
      const elementSize = isNumberType(variable.baseType) ? `sizeof(${variable.baseType})` : 'sizeof(int)';
      const fill =
        filling === 'zero'
          ? `__builtin_memset(${whole}, 0, sizeof ${name.text});`
          : `__boggle_fill(${whole}, sizeof ${name.text}, ${elementSize}, __boggle_garbage(${index}));`;
      addAfter(declaration, ` { static __thread long long __boggle_bytes; if (${isFirstTime} && ${hasTime}) ${fill} }`);
    }
  }
  return (node, within) => (after.has(node) ? within() + after.get(node) : undefined);
}
