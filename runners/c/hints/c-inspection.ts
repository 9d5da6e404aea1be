// The rewritten forms of one program.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../../assignment/course.ts';
import type { Limits } from '../../../assignment/limits.ts';
import type { EditsProgram, Inspection, SmallEdit, WatchedProgram } from '../../../marking/hints/inspector.ts';
import type { ProgramVersion, SourceFiles } from '../../../marking/program-version.ts';
import type { RunnerAssets } from '../../assets.ts';
import { KiB } from '../../sandbox.ts';
import { atStart } from './at-start.ts';
import type { Edit } from './edits/edit.ts';
import { editMarker, withEdit, withEveryEdit } from './edits/edited-source.ts';
import { listEdits } from './edits/list-edits.ts';
import { probeHeader } from './probe-header.ts';
import type { CSource } from './source/c-source.ts';
import { rewritten } from './source/syntax.ts';
import { fillUnset } from './unset/fill-unset.ts';
import { unsetSighting } from './unset/unset-sighting.ts';
import { unsetVariablesOf } from './unset/unset-variables.ts';
import { warningsIn } from './warnings.ts';
import { readNotes } from './watch/read-notes.ts';
import { watchedSource } from './watch/watched-source.ts';

/** Nobody reads these builds' warnings, and nothing unwinds their stacks. */
const quickBuild = ['-w', '-fno-asynchronous-unwind-tables'];

export function inspectionOf(source: CSource, files: SourceFiles, course: Course, assets: RunnerAssets): Inspection {
  const asset = (name: string): string => readFileSync(join(assets.folder, name), 'latin1');
  const withMain = (text: string): SourceFiles => ({ ...files, [course.program.file]: Buffer.from(text, 'latin1') });
  const versionOf = (text: string): ProgramVersion => ({ files: withMain(text), flags: quickBuild });
  const probe = probeHeader(asset('probe.h'), source, files);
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
    const { line, message, changes } = edit;
    const apply = (): SourceFiles => withMain(withEdit(source, edit));
    const small = { line, message, needsOwnBuild: changes.length === 0, apply };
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
