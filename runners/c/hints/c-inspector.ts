import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../../assignment/course.ts';
import type { Limits } from '../../../assignment/limits.ts';
import type {
  EditsProgram,
  Inspection,
  Inspector,
  Sighting,
  SmallEdit,
  WatchedProgram,
} from '../../../marking/hints/inspector.ts';
import type { ProgramVersion, SourceFiles } from '../../../marking/program-version.ts';
import type { RunnerAssets } from '../../assets.ts';
import { KiB } from '../../sandbox.ts';
import { filesOf, textOf } from '../main-file.ts';
import { plainSource } from '../plain-source.ts';
import { cParser } from '../rules/parser.ts';
import { atStart } from './at-start.ts';
import type { Edit } from './edits/edit.ts';
import { editMarker, withEdit, withEveryEdit } from './edits/edited-source.ts';
import { listEdits } from './edits/list-edits.ts';
import { type CSource, code, cSourceOf } from './source/c-source.ts';
import { parseC, rewritten } from './source/syntax.ts';
import { isArray, isGlobal, type Variable } from './source/variables.ts';
import { fillUnset } from './unset/fill-unset.ts';
import { unsetVariablesOf } from './unset/unset-variables.ts';
import { warningsIn } from './warnings.ts';
import { readNotes } from './watch/read-notes.ts';
import { watchedSource } from './watch/watched-source.ts';

/** Nobody reads these builds' warnings, and nothing unwinds their stacks. */
const quickBuild = ['-w', '-fno-asynchronous-unwind-tables'];

/** Hints for C, by rewriting the source. That works alike with every compiler, and on both runners. */
export function cInspector(course: Course, assets: RunnerAssets): Inspector {
  const mainFile = course.program.file;
  const asset = (name: string): string => readFileSync(join(assets.folder, name), 'latin1');

  async function parse(file: Uint8Array | undefined): Promise<CSource | undefined> {
    const root = file && parseC(await cParser(assets), textOf(plainSource(file)));
    return root && cSourceOf(root);
  }

  async function withUnsetAsZero(files: SourceFiles): Promise<SourceFiles | undefined> {
    const changed = new Map<string, string>();
    for (const [name, file] of Object.entries(files)) {
      const source = name === mainFile || /\.[ch]$/i.test(name) ? await parse(file) : undefined;
      const unset = source ? unsetVariablesOf(source) : [];
      if (source && unset.length > 0) changed.set(name, rewritten(source.root, fillUnset(unset, 'zero')));
    }
    return changed.size > 0 ? { ...files, ...filesOf(changed) } : undefined;
  }

  function inspectionOf(source: CSource, files: SourceFiles): Inspection {
    const withMain = (text: string): SourceFiles => ({ ...files, [mainFile]: Buffer.from(text, 'latin1') });
    const versionOf = (text: string): ProgramVersion => ({ files: withMain(text), flags: quickBuild });
    const probe = `#define __BOGGLE_MAY_FORK ${Number(mayFork(source))}\n${asset('probe.h')}${withoutSleep(source)}`;
    const editsBehind = new Map<SmallEdit, Edit>();

    function withGarbage(): ProgramVersion | undefined {
      const unset = unsetVariablesOf(source);
      if (unset.length === 0) return undefined;
      const program = rewritten(source.root, fillUnset(unset, 'garbage'));
      return versionOf(probe + asset('step-limit.h') + program + atStart(''));
    }

    function watched({ outputKiB }: Limits): WatchedProgram {
      const { text, sites, unset } = watchedSource(source);
      const settings = `#define __BOGGLE_SITES ${sites.length}\n#define __BOGGLE_MOST_PRINTED ${(outputKiB * KiB) / 2}\n`;
      return {
        ...versionOf(probe + settings + asset('watch.h') + text),
        unsetVariables: unset.map(unsetSighting),
        read: (printed) => readNotes(printed, { source, sites, course }),
      };
    }

    function smallEditOf(edit: Edit): SmallEdit {
      const { line, message, changes, isAboutMemory = false } = edit;
      const apply = (): SourceFiles => withMain(withEdit(source, edit));
      const small = { line, message, needsOwnBuild: changes.length === 0, isAboutMemory, apply };
      editsBehind.set(small, edit);
      return small;
    }

    function withEdits(edits: readonly SmallEdit[]): EditsProgram {
      const held = edits.flatMap((edit) => editsBehind.get(edit) ?? []);
      const text = probe + asset('step-limit.h') + withEveryEdit(source, held);
      function refusedIn(log: string): Set<SmallEdit> {
        const lines = text.split('\n');
        const errors = [...log.matchAll(/:(\d+):\d+: error: /g)].map(([, line]) => lines[Number(line) - 1] ?? '');
        return new Set(errors.flatMap((line) => edits[Number(editMarker.exec(line)?.[1]) - 1] ?? []));
      }
      return { ...versionOf(text), refusedIn };
    }

    return {
      warnings: () => warningsIn(source).map(({ line, message }) => ({ kind: 'warning', line, message })),
      withGarbage,
      watched,
      edits: (symptoms) => listEdits(source, course, symptoms).map(smallEditOf),
      withEdits,
    };
  }

  return {
    withUnsetAsZero,
    async inspect(files) {
      const source = await parse(files[mainFile]);
      return source && inspectionOf(source, files);
    },
  };
}

/** Forks share a folder, so one that writes a file could spoil the next. A student's own `read` would replace the library's. */
function mayFork({ root, variables, ownNames }: CSource): boolean {
  const names = [...ownNames, ...variables.filter(isGlobal).map(({ name }) => name.text)];
  const writesFiles = /"([wa][bt+]{0,2}|r[bt]?\+[bt]?)"/.test(root.text);
  return !writesFiles && !names.some((name) => /^(fork|pipe|dup2|close|waitpid|lseek|read|write|malloc)$/.test(name));
}

/** A pause of a second would add up to many minutes, over hundreds of runs. */
function withoutSleep({ root, ownNames }: CSource): string {
  const called = ['sleep', 'usleep'].filter(
    (name) => new RegExp(`\\b${name}\\b`).test(root.text) && !ownNames.has(name),
  );
  return called.map((name) => `__BOGGLE_RETURNS_AT_ONCE(${name})\n`).join('');
}

function unsetSighting(variable: Variable): Sighting {
  const { name, baseType } = variable;
  const what = isArray(variable) ? `Some of ${code(name)}` : code(name);
  const message = `${what}, declared on line ${name.line}, is used before it is given a value. The output depends on whatever was in memory.`;
  const ofString =
    isArray(variable) && baseType === 'char' ? " If it is a string, check that it ends with `'\\0'`." : '';
  return { what: 'unset', line: name.line, message: message + ofString, variableAt: name.start };
}
