// The driver and the support classes that a preset adds to every build.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import type { PresetFiles } from '../../pipeline/exam/read-provided.ts';
import { presetsFolder } from '../assets.ts';

function filesIn(name: string): ProvidedFile[] {
  const folder = join(presetsFolder(), name);
  return readdirSync(folder)
    .sort()
    .map((file) => ({ file, source: readFileSync(join(folder, file), 'utf8') }));
}

export const presetFiles: PresetFiles = ({ preset }) =>
  preset === 'exam' ? [] : [...filesIn('shared'), ...filesIn(preset)];
