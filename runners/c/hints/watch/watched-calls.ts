// Calls of the library, rewritten so that watch.h sees their files, the strings that they store, and their output.
import type { LibraryCall } from '../source/library-calls.ts';
import { hasNoEffect } from '../source/shapes.ts';
import type { Syntax } from '../source/syntax.ts';
import { typeOf } from '../source/variables.ts';
import type { Watcher } from './watcher.ts';

export function watchedCall(libraryCall: LibraryCall, watcher: Watcher): string {
  const { call, name, does, file, arguments: given } = libraryCall;
  const { siteOf, watch } = watcher;
  const site = siteOf(call);
  if (name === 'fopen') return `__boggle_open(${site}, ${given.map(watch).join(', ')})`;
  if (name === 'fclose' && file) return `__boggle_closes(${site}, ${watch(file)})`;

  const isRead = does === 'read' || does === 'scan';
  const check = isRead ? '__boggle_reads' : '__boggle_uses';
  const argument = (each: Syntax): string => (each === file ? `${check}(${site}, ${watch(each)})` : watch(each));
  const text = withStringsChecked(`${name}(${given.map(argument).join(', ')})`, libraryCall, watcher);

  if (does === 'print') return name.endsWith('printf') ? `__boggle_prints(${text})` : `__boggle_prints_some(${text})`;
  const readsStdin = isRead && !file && name !== 'sscanf';
  return readsStdin ? `(__boggle_note("stdin", ${site}, 0, 0), ${text})` : text;
}

function withStringsChecked(text: string, libraryCall: LibraryCall, { source, siteOf }: Watcher): string {
  const { call, does, targets, conversions } = libraryCall;
  const isPlainString = (target: Syntax): boolean =>
    hasNoEffect(target) && typeOf(target, source.variables) === 'char*';
  if (targets.length === 0 || !targets.every(isPlainString)) return text;

  const aims = targets.map((target) => `__boggle_aim(${target.text}, __BOGGLE_OWN_SIZE(${target.text}));`).join(' ');
  const stored = conversions.filter((conversion) => !conversion.text.endsWith('n'));
  const worked = does === 'scan' ? `__boggle_result >= ${stored.length}` : '__boggle_result != 0';
  const check = `${aims} __boggle_stored(${siteOf(call)}, ${worked});`;
  return `({ __auto_type __boggle_result = ${text}; ${check} __boggle_result; })`;
}
