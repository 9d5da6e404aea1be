import type { Sighting } from '../../../../marking/hints/inspector.ts';
import { code } from '../source/c-source.ts';
import { isArray, type Variable } from '../source/variables.ts';

/** What to say if the output depends on this variable. */
export function unsetSighting(variable: Variable): Sighting {
  const { name, baseType } = variable;
  const what = isArray(variable) ? `Some of ${code(name)}` : code(name);
  const message = `${what}, declared on line ${name.line}, is used before it is given a value. The output depends on whatever was in memory.`;
  const ofString =
    isArray(variable) && baseType === 'char' ? " If it is a string, check that it ends with `'\\0'`." : '';
  return { what: 'unset', line: name.line, message: message + ofString, variableAt: name.start };
}
