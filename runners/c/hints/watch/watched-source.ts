// Rewrites a program so that it calls watch.h at each step. No line moves.

import { atStart } from '../at-start.ts';
import { type CSource, nameOfFunction } from '../source/c-source.ts';
import { type LibraryCall, libraryCallOf } from '../source/library-calls.ts';
import {
  calledName,
  hasNoEffect,
  hasWord,
  isAddress,
  isBlock,
  isLoop,
  isRunTime,
  operatorOf,
  subscriptsOf,
} from '../source/shapes.ts';
import { part, type Rewrite, rewritten, type Syntax } from '../source/syntax.ts';
import { isArray, isGlobal, typeOf, type Variable, variableCalled } from '../source/variables.ts';
import { fillUnset } from '../unset/fill-unset.ts';
import { unsetVariablesOf } from '../unset/unset-variables.ts';

export interface WatchedSource {
  readonly text: string;
  /** The places that watch.h can name, by their numbers. The first is the whole file. */
  readonly sites: readonly Syntax[];
  readonly unset: readonly Variable[];
}

/** A note has room for this many. */
const mostIndices = 4;

export function watchedSource(source: CSource): WatchedSource {
  const { root, nodes, variables } = source;
  const sites = [root];
  const siteOf = (node: Syntax): number => sites.push(node) - 1;
  const unset = unsetVariablesOf(source);
  const filled = fillUnset(unset, 'garbage');
  const arrays = variables.filter((variable) => isArray(variable) && !hasWord(variable.declaration, 'register'));
  const usedResults = new Set(nodes.filter(({ parent }) => parent?.type !== 'expression_statement').map(calledName));

  const watch = (node: Syntax): string => rewritten(node, rewrite);
  const declare = ({ name }: Variable): string =>
    ` __boggle_declare(${siteOf(name)}, &${name.text}, sizeof ${name.text});`;

  const rewrite: Rewrite = (node, asWritten) => {
    const within = (): string => filled(node, asWritten) ?? asWritten();
    const isFunctionBody = node.role === 'body' && node.parent?.type === 'function_definition';
    if (isFunctionBody && node.parent) return functionBody(node.parent, within());
    if (node.type === 'declaration' && isBlock(node.parent) && !node.isBroken) {
      const declared = arrays.filter(({ declaration }) => declaration === node);
      return `__boggle.line = ${node.line}; ${within()}${declared.map(declare).join('')}`;
    }
    if (node.children.length === 0 && node.role === null) return within();
    if (!isRunTime(node)) return within();
    const text = node.isBroken ? within() : (expression(node, within) ?? within());
    return inItsPlace(node, text);
  };

  function functionBody(definition: Syntax, body: string): string {
    const name = nameOfFunction(definition);
    const isVoid = part(definition, 'type')?.text === 'void';
    const site = siteOf(definition);
    const owesResult = !isVoid && name !== 'main' && usedResults.has(name);
    const atTheEnd = owesResult ? `__boggle_note("no-return", ${site}, 0, 0);` : '';
    return `{ __BOGGLE_ENTER(${site}) ${body} ${atTheEnd} }`;
  }

  /** Adds what keeps track of the line and of loops. */
  function inItsPlace(node: Syntax, text: string): string {
    const { type, role, parent, line } = node;
    let watched = text;
    if (node.isBroken) return watched;
    if (type === 'expression_statement' || type === 'return_statement')
      watched = `{ __boggle.line = ${line}; ${watched} }`;
    if (type === 'goto_statement') watched = `{ __boggle_round(${siteOf(node)}); ${watched} }`;
    if (isLoop(node)) watched = `{ __boggle.line = ${line}; __boggle_loop_starts(${loopSite(node)}); ${watched} }`;
    if (!parent?.type.endsWith('_statement') || parent.isBroken) return watched;
    if (role === 'body' && isLoop(parent)) return `{ __boggle_round(${loopSite(parent)}); ${watched} }`;
    return role === 'condition' || role === 'update' ? `(__boggle.line = ${line}, ${watched})` : watched;
  }

  const loopSites = new Map(nodes.filter(isLoop).map((loop) => [loop, siteOf(loop)]));
  const loopSite = (loop: Syntax): number => loopSites.get(loop) ?? 0;

  function expression(node: Syntax, within: () => string): string | undefined {
    if (node.type === 'subscript_expression') return element(node);
    const call = libraryCallOf(node, source);
    if (call) return libraryCall(call, within);
    return isFollowedPointer(node) ? `(__boggle_needs(${siteOf(node)}, ${node.text}), ${node.text})` : undefined;
  }

  function isFollowedPointer(node: Syntax): boolean {
    const { parent, role } = node;
    if (role !== 'argument' || !parent || isAddress(parent.parent)) return false;
    const isFollowed = operatorOf(parent) === (parent.type === 'field_expression' ? '->' : '*');
    return isFollowed && variableCalled(node, variables)?.layers[0]?.type === 'pointer_declarator';
  }

  function element(node: Syntax): string | undefined {
    const { base, indices } = subscriptsOf(node);
    const isKnown =
      base.type === 'field_expression' ? hasNoEffect(base) : variableCalled(base, variables) !== undefined;
    // `&a[n]` may rightly point just past the end, though not for `scanf` to store there.
    const isOnlyPointedAt = isAddress(node.parent) && !calledName(node.parent?.parent?.parent)?.endsWith('scanf');
    if (!isKnown || isOnlyPointedAt || indices.length > mostIndices || base.text.includes('\n')) return undefined;

    const site = siteOf(node);
    const values = `__boggle_at_${site}`;
    const upTo = (count: number): string =>
      base.text + Array.from({ length: count }, (_, which) => `[${values}[${which}]]`).join('');
    const whole = upTo(indices.length);
    const fits = indices.map((_, which) => `__BOGGLE_FITS(${site}, ${which}, ${values}, ${upTo(which)})`).join(' && ');
    const worked = indices.map((index, which) => `${values}[${which}] = (${watch(index)});`).join(' ');
    const address = `${fits} ? &${whole} : (__typeof__(&${whole}))__boggle_spare(sizeof ${whole})`;
    return `(*({ long ${values}[${mostIndices}]; ${worked} ${address}; }))`;
  }

  function libraryCall(
    { call, name, does, file, targets, arguments: given }: LibraryCall,
    within: () => string,
  ): string {
    const site = siteOf(call);
    if (name === 'fopen') return `__boggle_open(${site}, ${given.map(watch).join(', ')})`;

    const isRead = does === 'read' || does === 'scan';
    const use = isRead ? 'reads' : 'uses';
    const check = name === 'fclose' ? 'closes' : use;
    const argument = (each: Syntax): string =>
      each === file ? `__boggle_${check}(${site}, ${watch(each)})` : watch(each);
    let text = file ? `${name}(${given.map(argument).join(', ')})` : within();

    const strings = targets.filter((target) => hasNoEffect(target) && typeOf(target, variables) === 'char*');
    if (strings.length > 0 && strings.length === targets.length) {
      const aims = strings.map(({ text }) => `__boggle_aim(${text}, __BOGGLE_OWN_SIZE(${text}));`).join(' ');
      const worked = does === 'scan' ? `__boggle_result >= ${targets.length}` : '__boggle_result != 0';
      text = `({ __auto_type __boggle_result = ${text}; ${aims} __boggle_stored(${site}, ${worked}); __boggle_result; })`;
    }
    if (does === 'print') return name.endsWith('printf') ? `__boggle_prints(${text})` : `__boggle_prints_some(${text})`;
    return isRead && !file && name !== 'sscanf' ? `(__boggle_note("stdin", ${site}, 0, 0), ${text})` : text;
  }

  const program = watch(root);
  const globals = arrays.filter((array) => isGlobal(array) && array.declaration.parent === root).map(declare);
  const end = '__attribute__((destructor)) static void __boggle_end(void) { __boggle_note_end(); }';
  return { text: `${program}${atStart(globals.join(''))}${end}\n__BOGGLE_CATCH_CRASHES\n`, sites, unset };
}
