// What was dropped or chosen, as the one request that client/kept/receive.ts reads.

export interface Gathered {
  readonly name: string;
  /** How a folder came. Absent for one file. */
  readonly folder?: 'dropped' | 'picked';
  readonly body: Blob;
}

/** A path below the folder. Without a file, it is an empty folder's, and ends in `/`. */
interface Found {
  readonly path: string;
  readonly file?: File;
}

/** Several things at once go as a folder of this name. */
const SEVERAL = 'files';

function asFolder(name: string, folder: Gathered['folder'], found: readonly Found[]): Gathered {
  const listing = JSON.stringify(found.map(({ path, file }) => [path, file?.size ?? 0]));
  return { name, folder, body: new Blob([`${listing}\n`, ...found.flatMap(({ file }) => file ?? [])]) };
}

export function gatherChosen(files: readonly File[]): Gathered {
  const [first] = files;
  if (!first) throw new Error('That holds no file.');
  const [top = ''] = first.webkitRelativePath.split('/');
  if (top !== '') {
    const found = files.map((file) => ({ path: file.webkitRelativePath.slice(top.length + 1), file }));
    return asFolder(top, 'picked', found);
  }
  if (files.length === 1) return { name: first.name, body: first };
  const loose = files.map((file) => ({ path: file.name, file }));
  return asFolder(SEVERAL, 'dropped', loose);
}

/** Call it during the drop's event, after which the browser forgets what was dropped. */
export async function gatherDropped(dropped: DataTransfer, signal: AbortSignal): Promise<Gathered> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [first] = entries;
  if (!first || entries.every((entry) => entry.isFile)) return gatherChosen([...dropped.files]);
  if (entries.length > 1) return asFolder(SEVERAL, 'dropped', await walk(entries, '', signal));
  return asFolder(first.name, 'dropped', await walk(await childrenOf(first), '', signal));
}

async function walk(entries: readonly FileSystemEntry[], above: string, signal: AbortSignal): Promise<Found[]> {
  async function visit(entry: FileSystemEntry): Promise<Found[]> {
    signal.throwIfAborted();
    const path = above + entry.name;
    if (entry.isFile) return [{ path, file: await fileOf(entry) }];
    const children = await childrenOf(entry);
    return children.length === 0 ? [{ path: `${path}/` }] : walk(children, `${path}/`, signal);
  }
  return (await Promise.all(entries.map(visit))).flat();
}

/** Whatever cannot be read stops the upload, since it may be somebody's work. */
function reading<T>(entry: FileSystemEntry, read: (give: (value: T) => void, fail: () => void) => void): Promise<T> {
  const message = `The browser cannot read "${entry.fullPath.slice(1)}", so nothing was uploaded. Try a zip of it.`;
  return new Promise((resolve, reject) => read(resolve, () => reject(new Error(message))));
}

const fileOf = (entry: FileSystemEntry): Promise<File> =>
  reading(entry, (give, fail) => (entry as FileSystemFileEntry).file(give, fail));

/** A browser gives a folder's entries some at a time. */
async function childrenOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const some = await reading<FileSystemEntry[]>(folder, (give, fail) => reader.readEntries(give, fail));
    if (some.length === 0) return children;
    children.push(...some);
  }
}
