import { lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { isWindowsDevice } from '../../marking/names.ts';
import { isSegment } from '../../pipeline/keys.ts';
import { codeOf } from './file-errors.ts';
import { temporaryBeside } from './write-whole.ts';

/** Writes a file in the claimed folder, or with no body removes it. */
type Save = (name: string, body: Uint8Array | undefined) => void;

const notOnWindows = (name: string): boolean => /[<>:"\\|?*\p{Cc}]|[. ]$/u.test(name) || isWindowsDevice(name);

/** A folder to save results in. Whatever a path holds, nothing is written outside it, or over another's results. */
export function resultsFolder(root: string, platform = process.platform): { claim(path: string): Save } {
  if (statSync(root, { throwIfNoEntry: false })?.isFile())
    throw new GraderError('cannot-write', `${root} is a file, not a folder.`);
  mkdirSync(root, { recursive: true });
  // Only the disk knows which names it takes for one (`Li` and `li`, or two ways to store an accent).
  const owners = new Map<string, string>();

  function makeFolder(path: string): string {
    let folder = root;
    for (const name of path === '.' ? [] : path.split('/')) {
      if (!isSegment(name) || (platform === 'win32' && notOnWindows(name))) {
        throw new GraderError(
          'cannot-write',
          `"${name}" cannot name a folder here. The command "show" prints its report.`,
        );
      }
      folder = join(folder, name);
      const found = lstatSync(folder, { throwIfNoEntry: false });
      if (!found) mkdirSync(folder);
      else if (!found.isDirectory())
        throw new GraderError('cannot-write', `Its name collides with the file or link ${folder}.`);
    }
    return folder;
  }

  function claim(path: string): Save {
    const folder = explainingNames(() => makeFolder(path));
    const { dev, ino } = statSync(folder, { bigint: true });
    const owner = owners.get(`${dev}:${ino}`);
    if (owner !== undefined) throw new GraderError('cannot-write', `On this disk its name collides with ${owner}.`);
    owners.set(`${dev}:${ino}`, path);
    return (name, body) => explainingNames(() => save(folder, name, body));
  }
  return { claim };
}

function save(folder: string, name: string, body: Uint8Array | undefined): void {
  const file = join(folder, name);
  if (lstatSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GraderError('cannot-write', `Its ${name} collides with the folder ${file}.`);
  }
  if (!body) {
    rmSync(file, { force: true });
    return;
  }
  // Renaming keeps the old file whole if the disk fills up, and does not follow a link in its place.
  const temporary = temporaryBeside(file);
  try {
    writeFileSync(temporary, body, { flag: 'wx' });
    renameSync(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function explainingNames<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    if (!/^(ENAMETOOLONG|EINVAL|EILSEQ)$/.test(codeOf(error))) throw error;
    throw new GraderError('cannot-write', 'This disk cannot hold its name. The command "show" prints its report.');
  }
}
