// Edits of a variable that the watched program saw to be unset, or too small.
import type { Sighting } from '../../../../marking/hints/inspector.ts';
import type { CSource } from '../source/c-source.ts';
import { libraryCallsIn } from '../source/library-calls.ts';
import { subscriptsOf } from '../source/shapes.ts';
import { part, withReplaced } from '../source/syntax.ts';
import { isArray, isNumber, sizeOf, type Variable, variableCalled } from '../source/variables.ts';
import { changeMessage, type Edit, rank } from './edit.ts';

export function memoryEdits(source: CSource, sightings: readonly Sighting[]): Edit[] {
  const seen = (what: Sighting['what']): Variable[] =>
    source.variables.filter(({ name }) =>
      sightings.some((each) => each.what === what && each.variableAt === name.start),
    );
  // `fgets` never overruns an array. It splits the line instead.
  const lines = libraryCallsIn(source)
    .filter(({ name }) => name === 'fgets')
    .flatMap(({ targets }) =>
      targets.flatMap((target) => variableCalled(subscriptsOf(target).base, source.variables) ?? []),
    );
  return [
    ...seen('unset').flatMap(withFirstValue),
    ...seen('bad-access').flatMap(enlarged),
    ...lines.filter((line) => (sizeOf(line) ?? roomy) < roomy / 4).flatMap(enlarged),
  ];
}

function withFirstValue(variable: Variable): Edit[] {
  const { declarator, name } = variable;
  if (!isNumber(variable) && !isArray(variable)) return [];
  const values = isNumber(variable) ? ['0', '1', '-1'] : ['{0}'];
  return values.map((value) => {
    const text = `${declarator.text} = ${value}`;
    const message = changeMessage(name.line, declarator, text);
    return {
      rank: rank.suggested,
      line: name.line,
      message,
      changes: [],
      inSource: new Map([[declarator, text]]),
    };
  });
}

/** Enough for any word. A list gets a hundred times as many places. */
const roomy = 100;

/** A wrong index is likelier than an array that is too small, so these come last. */
function enlarged(variable: Variable): Edit[] {
  const { declarator, name, layers, baseType } = variable;
  if (!isArray(variable) || (baseType !== 'char' && layers.length > 1)) return [];
  return layers.toReversed().flatMap((layer, index) => {
    const size = part(layer, 'size');
    const larger = index === 0 ? roomy : roomy * roomy;
    if (!size || Number(size.text) >= larger) return [];
    const inSource = new Map([[size, String(larger)]]);
    const message = changeMessage(name.line, declarator, withReplaced(declarator, inSource));
    const likelihood = baseType === 'char' ? rank.token : rank.unusual;
    return { rank: likelihood, line: name.line, message, changes: [], inSource };
  });
}
