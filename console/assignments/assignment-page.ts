// What the pages of one assignment share.

import { basename } from 'node:path';
import type { Context } from 'hono';
import { assignmentFolder, THE_FOLDER_ITSELF, withShortPaths } from '../../client/assignments/assignment-folder.ts';
import type { SentFile } from '../../client/assignments/own-files.ts';
import { GraderError } from '../../client/index.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { address, addressOf } from '../addresses.ts';
import { navigationLink, type Page } from '../frame/page.ts';
import { heading } from '../frame/parts.ts';
import { formWithFiles, required } from '../frame/request.ts';

export interface OpenAssignment {
  /** Below the console's folder. */
  readonly path: string;
  readonly folder: string;
  readonly name: string;
  /** The address of one of its pages or forms, such as `cases`. */
  at(page: string, query?: Readonly<Record<string, string | undefined>>): string;
  /** A message about its files, without the way to its folder. */
  shorten(message: string): string;
}

export const nameOf = (root: string, path: string): string => (path === THE_FOLDER_ITSELF ? basename(root) : path);

export function assignmentOf(context: Context, root: string): OpenAssignment {
  const path = required(context, 'assignment');
  const folder = assignmentFolder(root, path);
  return {
    path,
    folder,
    name: nameOf(root, path),
    at: (page, query) => address(`/assignment/${page}`, { assignment: path, ...query }),
    shorten: (message) => withShortPaths(message, folder),
  };
}

type Tab = 'Settings' | 'Cases' | 'Files';

export function assignmentPage(assignment: OpenAssignment, current: Tab, body: Content): Page {
  const { path, name, at } = assignment;
  const tabs = { Settings: addressOf.assignment(path), Cases: at('cases'), Files: at('files') };
  const links = Object.entries(tabs).map(([tab, place]) => navigationLink(tab, place, tab === current));
  const mark = html`<a class="button" href="${addressOf.newRun(path)}">Mark a class</a>`;
  return {
    title: `${current} · ${name}`,
    section: 'Assignments',
    body: html`${heading(name, mark)}<nav class="tabs" aria-label="This assignment">${links}</nav>${body}`,
  };
}

export const doneNote = (message: Content): Html => html`<p class="note notice good" role="status">${message}</p>`;

export const MARKS_ARE_KEPT = 'Classes that are already marked keep their marks until you press Mark again.';

/** For a page that a save has led back to. Whatever was saved may bear on the cases. */
export function savedNote(context: Context, { at }: OpenAssignment): Content {
  const cases = html`<a href="${at('cases')}">Go to the cases and their audit</a>`;
  return context.req.query('saved') !== undefined && doneNote(html`Saved. ${MARKS_ARE_KEPT} ${cases}.`);
}

/** The fault that a form shows beside what was typed. Any other error goes on to the error page. */
export async function faultIn(act: () => unknown): Promise<GraderError | undefined> {
  try {
    await act();
    return undefined;
  } catch (error) {
    if (error instanceof GraderError) return error;
    throw error;
  }
}

export async function filesSent(context: Context): Promise<[SentFile, ...SentFile[]]> {
  const files: SentFile[] = [];
  for (const file of (await formWithFiles(context)).getAll('file')) {
    if (!(file instanceof File) || file.name === '') continue;
    files.push({ name: file.name.normalize('NFC'), bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  const [first, ...others] = files;
  if (!first) throw new GraderError('usage', 'Choose a file first.');
  return [first, ...others];
}
