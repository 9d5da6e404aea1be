// uploads/<id>/files/<name> is what the user dropped. upload.json, beside files/, is written last and removed first,
// so an upload that broke off is never found.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { writing } from '../disk/file-errors.ts';
import { checkName } from './check-upload.ts';
import { PRIVATE, readNote, writeNote } from './notes.ts';
import { type Incoming, receive } from './receive.ts';

interface UploadNote {
  /** The user's own name for the file or the folder. */
  readonly name: string;
  readonly isFolder: boolean;
  readonly files: number;
  readonly bytes: number;
  /** A browser's folder picker does not tell of empty folders. */
  readonly mayLackEmptyFolders: boolean;
  readonly receivedAt: number;
  /** Set once work on it was started: for which run, and the form's fields, from which to start again. */
  readonly begun?: { readonly run: string; readonly choices: Readonly<Record<string, string>> };
}

export interface Upload extends UploadNote {
  readonly id: string;
  /** The file or the folder, as a command would be given it. */
  readonly path: string;
}

export interface Uploads {
  /** Streams it to the disk. Unless all of it comes, nothing is kept. */
  receive(incoming: Incoming): Promise<Upload>;
  /** Throws `not-found` if it is gone. */
  get(id: string): Promise<Upload>;
  /** The newest first. */
  all(): Promise<Upload[]>;
  noteBegun(id: string, begun: UploadNote['begun']): Promise<void>;
  remove(id: string): Promise<void>;
  /** Removes what was left over for long. */
  sweep(): Promise<void>;
}

const DAY_MS = 24 * 60 * 60 * 1000;
export const DAYS_KEPT = 7;

const isId = (text: string): boolean => /^[0-9a-f-]{36}$/.test(text);

export function uploadsIn(keptFolder: string): Uploads {
  const root = join(keptFolder, 'uploads');
  const noteOf = (id: string): string => join(root, id, 'upload.json');
  const pathOf = (id: string, name: string): string => join(root, id, 'files', name);
  const ids = async (): Promise<string[]> => (await readdir(root).catch(() => [])).filter(isId);

  async function find(id: string): Promise<Upload | undefined> {
    const note = isId(id) ? await readNote<UploadNote>(noteOf(id)) : undefined;
    return note && { ...note, id, path: pathOf(id, note.name) };
  }

  async function get(id: string): Promise<Upload> {
    const upload = await find(id);
    if (upload) return upload;
    throw new GraderError('not-found', 'That upload is gone: it was stored in a run, or discarded.');
  }

  async function remove(id: string): Promise<void> {
    if (!isId(id)) return;
    await rm(noteOf(id), { force: true });
    await rm(join(root, id), { recursive: true, force: true });
  }

  return {
    get,
    remove,
    async receive(incoming) {
      const { name, isFolder, mayLackEmptyFolders = false } = incoming;
      checkName(name);
      const id = randomUUID();
      try {
        await writing(name, () => mkdir(pathOf(id, ''), { recursive: true, mode: PRIVATE.folder }));
        const size = await receive(incoming, pathOf(id, name));
        const note: UploadNote = { name, isFolder, ...size, mayLackEmptyFolders, receivedAt: Date.now() };
        await writeNote(noteOf(id), note);
      } catch (error) {
        await remove(id);
        throw error;
      }
      return get(id);
    },
    async all() {
      const found = await Promise.all((await ids()).map(find));
      return found.filter((upload) => upload !== undefined).sort((a, b) => b.receivedAt - a.receivedAt);
    },
    async noteBegun(id, begun) {
      const { id: _id, path: _path, ...note } = await get(id);
      await writeNote(noteOf(id), { ...note, begun });
    },
    async sweep() {
      for (const id of await ids()) {
        // One with no note broke off, unless another console is receiving it just now.
        const days = (await find(id)) ? DAYS_KEPT : 1;
        const folder = await stat(join(root, id)).catch(() => undefined);
        if (folder && Date.now() - folder.mtimeMs > days * DAY_MS) await remove(id);
      }
    },
  };
}

/** A message about an upload, with the user's own name for it in place of where it is kept. */
export function inUsersNames(message: string, { path, name }: Pick<Upload, 'path' | 'name'>): string {
  return message.replaceAll(path.slice(0, -name.length), '');
}
