// The driver and the support classes that a preset adds to every build.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import { presetsFolder } from '../assets.ts';

function filesIn(name: string): ProvidedFile[] {
  const folder = join(presetsFolder(), name);
  return readdirSync(folder)
    .sort()
    .map((file) => ({ file, source: readFileSync(join(folder, file), 'utf8') }));
}

/** The instructor's own file of the same name wins. Undefined where there are no files at all. */
export function withPresetFiles({ preset }: Course, own: readonly ProvidedFile[]): ProvidedFile[] | undefined {
  const ofPreset = preset === 'exam' ? [] : [...filesIn('shared'), ...filesIn(preset)];
  const replaced = new Set(own.map(({ file }) => basename(file)));
  const files = [...ofPreset.filter(({ file }) => !replaced.has(file)), ...own];
  return files.length > 0 ? files : undefined;
}
