import { folded } from '../../../assignment/spelling.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import { decodeText } from '../../../engine/index.ts';
import type { Work } from '../../marks/student-record.ts';
import { groupBy } from '../../names.ts';
import { blackboardUsernames } from './blackboard-usernames.ts';
import { type DownloadFile, findSource, renamed, type Unzip } from './find-source.ts';
import { gradescopeOwners, METADATA_FILE } from './gradescope-export.ts';
import { type Claim, folderClaim, handClaim, systemClaim } from './layouts.ts';
import { wrapperOf } from './wrapper.ts';

export interface Download {
  /** The name of the folder or zip. It names the student when it holds a bare boggle.c. */
  readonly title: string;
  /** A path that ends in `/` is an empty folder. */
  readonly files: readonly DownloadFile[];
  readonly unzip: Unzip;
}

interface Claimed extends Claim {
  readonly entry?: DownloadFile;
}

/** One `Work` for every student in a download, whatever they sent. `known` are the names already in the run. */
export async function readDownload(
  download: Download,
  known: readonly string[] = [],
): Promise<{ works: Work[]; notes: string[] }> {
  const { claims, strays } = await claimFiles(download, new Set(known.map(folded)));
  const notes = strays.length > 0 ? [`these files belong to no student, and were ignored: ${strays.join(', ')}`] : [];
  refuseSections(claims);
  const works: Work[] = [];
  for (const own of groupBy(await withUsernames(claims), ({ lms }) => `${lms.system}:${lms.id}`).values()) {
    const [latest, ...rest] = own.sort((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0));
    if (!latest) continue;
    const { entry: _, file: __, ...student } = latest;
    // Canvas numbers each file, not each attempt.
    const counted = [latest, ...rest.filter((each) => each.attempt === latest.attempt || each.lms.system === 'canvas')];
    const files = counted.flatMap(({ entry, file }) =>
      entry && file !== '' && !file.endsWith('/') ? [renamed(entry, file)] : [],
    );
    try {
      const { note, ...found } = await findSource(files, download.unzip);
      if (note) notes.push(`${student.name}: ${note}`);
      works.push({ ...student, ...found });
    } catch (error) {
      works.push({
        ...student,
        files: files.map(({ path }) => path),
        message: (error as Error).message,
        unreadable: true,
      });
    }
  }
  return { works, notes };
}

/** One student may keep two versions. When most folders hold several programs, they are groups of students. */
function refuseSections(claims: readonly Claimed[]): void {
  const folders = [
    ...groupBy(
      claims.filter(({ lms }) => lms.system === 'folders'),
      ({ name }) => name,
    ),
  ];
  const isProgram = ({ file }: Claimed): boolean => /.boggle\.c$|\.zip$/.test(file);
  const groups = folders.filter(
    ([, own]) => own.filter(isProgram).length > 1 && !own.some(({ file }) => file === 'boggle.c'),
  );
  if (groups.length < 2 || 2 * groups.length <= folders.length) return;
  const names = groups
    .slice(0, 3)
    .map(([name]) => `"${name}"`)
    .join(', ');
  throw new GraderError(
    'bad-input',
    `${names} each hold several programs, so they look like groups of students. Mark each in turn, into one --run.`,
  );
}

async function claimFiles({ title, files }: Download, known: ReadonlySet<string>) {
  const paths = files.map(({ path }) => path).filter((path) => !path.endsWith('/'));
  const wrapper = wrapperOf(paths, known);
  const metadata = files.find(({ path }) => path === wrapper + METADATA_FILE);
  const owners = metadata ? gradescopeOwners(decodeText(await metadata.read())) : new Map<string, Claim[]>();
  const programs = paths.filter((path) => /\.(c|zip)$/i.test(path) || systemClaim(path));
  const isOneStudent = programs.length === 1 && /^boggle\.c$/i.test(programs[0] ?? '');

  function claimsOf(path: string): Claim[] {
    if (isOneStudent) return [handClaim(title, path)];
    const [folder = '', ...rest] = path.split('/');
    const group = owners.get(folder)?.map((owner) => ({ ...owner, file: rest.join('/') }));
    return group?.length ? group : [systemClaim(path) ?? folderClaim(path)].filter((claim) => claim !== undefined);
  }

  // The metadata alone gives a student a row.
  const claims: Claimed[] = [...owners.values()].flat();
  const strays: string[] = [];
  for (const entry of files.filter((file) => file !== metadata)) {
    const found = entry.path.startsWith(wrapper) ? claimsOf(entry.path.slice(wrapper.length)) : [];
    if (found.length === 0 && !entry.path.endsWith('/')) strays.push(entry.path);
    claims.push(...found.map((claim) => ({ ...claim, entry })));
  }
  return { claims, strays };
}

async function withUsernames(claims: readonly Claimed[]): Promise<Claimed[]> {
  const notes = new Map<string, string>();
  for (const { lms, file, entry } of claims.filter((claim) => claim.lms.system === 'blackboard')) {
    const isNote = entry && file === '' && entry.size < 1 << 20;
    notes.set(lms.id, isNote ? decodeText(await entry.read()) : (notes.get(lms.id) ?? ''));
  }
  const usernames = blackboardUsernames(notes);
  return claims.map((claim) => {
    const name = claim.lms.system === 'blackboard' ? usernames.get(claim.lms.id) : undefined;
    return name === undefined ? claim : { ...claim, name, lms: { ...claim.lms, id: name } };
  });
}
