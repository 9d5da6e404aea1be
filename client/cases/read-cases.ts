import { existsSync, statSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import {
  byteLimits,
  check,
  cleanBoardText,
  cleanWordsText,
  decodeText,
  type FileKind,
  formatProblem,
  readBoard,
  readWords,
  tooLarge,
} from '../../engine/index.ts';
import type { Case } from '../../marking/cases/case.ts';
import { gradedCase } from '../../marking/cases/case.ts';
import { firstDifferences } from '../../marking/output/compare-output.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { meantName } from '../../pipeline/upload/near-miss.ts';
import { listFolder } from '../disk/list-folder.ts';
import { printProblems } from '../disk/read-file.ts';

const kinds = ['board', 'words', 'expected'] as const;
type Files = { [kind in (typeof kinds)[number]]?: Entry };

const mostErrors = 10;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export function listCaseFolder(root: string): Entry[] {
  if (existsSync(root) && !statSync(root).isDirectory())
    throw new GraderError('bad-input', `${root} is a file, and cases live in a folder.`);
  return listFolder(root);
}

/** The files of cases, by the folder that holds them; the top folder is `.`. */
function byFolder(root: string, entries: readonly Entry[]): Map<string, Files> {
  const folders = new Map<string, Files>();
  for (const entry of entries) {
    const kind = kinds.find((kind) => posix.basename(entry.path).toLowerCase() === `${kind}.txt`);
    const meant = kind ? undefined : meantName(posix.basename(entry.path));
    if (meant === 'board.txt' || meant === 'words.txt') {
      warn(`warning: ${join(root, entry.path)}: Not read. Did you mean ${meant}?`);
    }
    if (!kind) continue;
    const folder = posix.dirname(entry.path);
    const other = folders.get(folder)?.[kind];
    if (other) throw new GraderError('bad-input', `${root} has both ${other.path} and ${entry.path}. Keep one.`);
    folders.set(folder, { ...folders.get(folder), [kind]: entry });
  }
  return folders;
}

/** The nearest board at or above a folder. */
const boardFor = (folder: string, folders: Map<string, Files>): Entry | undefined =>
  folders.get(folder)?.board ?? (folder === '.' ? undefined : boardFor(posix.dirname(folder), folders));

async function bytesOf(root: string, entry: Entry, kind: FileKind): Promise<Uint8Array> {
  if (entry.size <= byteLimits[kind]) return entry.read();
  const refusal = tooLarge(kind, join(root, entry.path));
  throw new GraderError('bad-input', refusal.ok ? entry.path : refusal.errors.map(formatProblem).join('\n'));
}

/** Programs are compared with the engine's report, so what an editor does to line ends does not matter here. */
function checkExpected(file: string, expected: Uint8Array, report: Uint8Array): void {
  const lines = decodeText(expected)
    .trim()
    .split(/\r\n?|\n/);
  const tidied = new TextEncoder().encode(`${lines.map((line) => line.trimEnd()).join('\n')}\n`);
  const [difference] = firstDifferences(report, tidied);
  if (!difference) return;
  const [due, found] = [difference.expected, difference.printed].map((line) =>
    line === null ? 'nothing' : `"${line}"`,
  );
  throw new GraderError(
    'bad-input',
    `${file}:${difference.line}: By the rules this line is ${due}, but the file has ${found}. Correct or delete the file.`,
  );
}

async function readCase(root: string, name: string, files: Files): Promise<Case> {
  if (!files.words)
    throw new GraderError(
      'bad-input',
      `${join(root, (files.expected ?? files.board)?.path ?? '')} has no words.txt beside it.`,
    );
  if (!files.board)
    throw new GraderError('bad-input', `${join(root, files.words.path)} has no board.txt beside it or above it.`);
  const [board, words] = [await bytesOf(root, files.board, 'board'), await bytesOf(root, files.words, 'words')];
  const checked = check(
    readBoard(board, { file: join(root, files.board.path) }),
    readWords(words, { file: join(root, files.words.path) }),
  );
  printProblems('warning', checked.warnings);
  if (checked.status === 'rejected') throw new GraderError('bad-input', checked.errors.map(formatProblem).join('\n  '));
  const report = checked.report();
  if (files.expected)
    checkExpected(join(root, files.expected.path), await bytesOf(root, files.expected, 'output'), report);
  return gradedCase({ name, board: cleanBoardText(board), words: cleanWordsText(words) }, checked);
}

/** The cases in a folder, in the order of their names. Every faulty case is reported at once. */
export async function readCases(root: string): Promise<Case[]> {
  const cases: Case[] = [];
  const errors: string[] = [];
  const folders = byFolder(root, listCaseFolder(root));
  const shared = new Set([...folders].flatMap(([folder, files]) => (files.words ? [boardFor(folder, folders)] : [])));
  for (const [folder, files] of [...folders].sort(([a], [b]) => inOrder(a, b))) {
    if (!files.words && !files.expected && shared.has(files.board)) continue;
    const own = basename(resolve(root));
    const name = folder !== '.' ? folder : folders.has(own) ? `${own} (top)` : own;
    try {
      cases.push(await readCase(root, name, { ...files, board: boardFor(folder, folders) }));
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      errors.push(`The case ${name} cannot be used.\n  ${error.message}`);
    }
  }
  const more = errors.length > mostErrors ? [`The same goes for ${errors.length - mostErrors} more.`] : [];
  if (errors.length > 0)
    throw new GraderError('bad-input', [...errors.slice(0, mostErrors), ...more].join('\nerror: '));
  if (cases.length > 0) return cases;
  throw new GraderError(
    'bad-input',
    `${root} holds no cases. A case is a folder with board.txt and words.txt; \`generate\` writes a set.`,
  );
}
