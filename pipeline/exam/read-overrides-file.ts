import { type OverrideLine, readOverrides } from '../../marking/marks/overrides/read-overrides.ts';
import { type ReadableFile, readInstructorsFile } from './files/readable-file.ts';

export const readOverridesFile = (file: ReadableFile): OverrideLine[] =>
  readOverrides(readInstructorsFile(file), file.path);
