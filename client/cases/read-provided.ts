// What the instructor adds to every build.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import { listFolder } from '../disk/list-folder.ts';
import { readInstructorsFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';
import { withPresetFiles } from './preset-files.ts';
import { fileBeside } from './read-assignment.ts';

/** The C files in `provided/`. Undefined where there are none. */
export function readProvided(folder: string, course: Course, reporter: Reporter): ProvidedFile[] | undefined {
  const provided = fileBeside(folder, 'provided', reporter);
  if (provided === undefined || !statSync(provided).isDirectory()) return withPresetFiles(course, []);
  const sources = listFolder(provided, reporter).entries.filter(({ path }) => /\.[ch]$/i.test(path));
  const own = sources.map(({ path }) => ({ file: path, source: readInstructorsFile(join(provided, path)) }));
  return withPresetFiles(course, own);
}
