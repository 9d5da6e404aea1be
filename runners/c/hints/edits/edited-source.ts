// Writes a program with one edit made, or with many that `__boggle_choice` picks from.
import { groupBy } from '../../../../marking/names.ts';
import { atStart } from '../at-start.ts';
import type { CSource } from '../source/c-source.ts';
import { isStatement } from '../source/shapes.ts';
import { type Rewrite, rewritten, type Syntax, withReplaced } from '../source/syntax.ts';
import { fillUnset } from '../unset/fill-unset.ts';
import { unsetVariablesOf } from '../unset/unset-variables.ts';
import type { Change, Edit } from './edit.ts';

/** A declaration's names must stay in their block. */
const together = (node: Syntax, text: string): string => (node.type === 'declaration' ? text : `{ ${text} }`);

export function withEdit({ root }: CSource, { changes, inSource }: Edit): string {
  if (inSource) return withReplaced(root, inSource);
  return rewritten(root, (node, within) => {
    let text: string | undefined;
    for (const change of changes) {
      if (change.kind === 'at-start' || change.node !== node) continue;
      text ??= within();
      if (change.kind === 'replace') text = change.text;
      else text = together(node, change.kind === 'before' ? `${change.text} ${text}` : `${text} ${change.text}`);
    }
    return text;
  });
}

/** Starts each line that belongs to an edit, so that a compiler's error can be traced to it. */
export const editMarker = /^\/\*edit (\d+)\*\//;

export function withEveryEdit(source: CSource, edits: readonly Edit[]): string {
  const all = edits.flatMap(({ changes }, index) => changes.map((change) => ({ ...change, choice: index + 1 })));
  const byNode = groupBy(all, (change) => (change.kind === 'at-start' ? undefined : change.node));
  const filled = fillUnset(unsetVariablesOf(source), 'zero');

  function onOwnLines(choice: number, text: string): string {
    const lines = text.split('\n').map((line) => `/*edit ${choice}*/${line}\n`);
    return `\n${lines.join('')}`;
  }
  function chosen(
    kind: Change['kind'],
    node: Syntax | undefined,
    write: (test: string, text: string) => string,
  ): string {
    const changes = byNode.get(node)?.filter((change) => change.kind === kind) ?? [];
    return changes.map(({ choice, text }) => onOwnLines(choice, write(`__boggle_choice == ${choice}`, text))).join('');
  }
  const ifChosen = (test: string, text: string): string => `if (${test}) { ${text}\n}`;

  const rewrite: Rewrite = (node, asWritten) => {
    // An edit may store into a table.
    if (node.text === 'const' && node.parent?.text.includes('{') && node.parent.type === 'declaration') return '';
    const original = filled(node, asWritten) ?? asWritten();
    if (!byNode.has(node)) return original;
    if (!isStatement(node) && node.type !== 'declaration') {
      return `(${chosen('replace', node, (test, text) => `${test} ? (${text}) :`)} (${original}))`;
    }
    const replacements = chosen('replace', node, (test, text) => `${ifChosen(test, text)} else`);
    return together(
      node,
      `${chosen('before', node, ifChosen)}${replacements} ${original}${chosen('after', node, ifChosen)}`,
    );
  };

  return rewritten(source.root, rewrite) + atStart(chosen('at-start', undefined, ifChosen));
}
