// What the instructor adds to every build.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import type { ProvidedFile } from '../../marking/marks/marked-run.ts';
import { listFolder } from '../disk/list-folder.ts';
import { readInstructorsFile } from '../disk/read-file.ts';
import type { Reporter } from '../reporter.ts';
import { fileBeside } from './read-assignment.ts';

/** The C files in `provided/`. Undefined where there are none. */
export function readProvided(folder: string, _course: Course, reporter: Reporter): ProvidedFile[] | undefined {
  const provided = fileBeside(folder, 'provided', reporter);
  if (provided === undefined || !statSync(provided).isDirectory()) return undefined;
  const sources = listFolder(provided, reporter).entries.filter(({ path }) => /\.[ch]$/i.test(path));
  if (sources.length === 0) return undefined;
  return sources.map(({ path }) => ({ file: path, source: readInstructorsFile(join(provided, path)) }));
}
