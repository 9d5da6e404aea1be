// A .csv is never a student's program. Whoever drops one here is looking for another page.
import type { Upload } from '../../../client/kept/uploads.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import type { Choices } from '../forms.ts';

export const isCsv = ({ name, isFolder }: Upload): boolean => !isFolder && /\.csv$/i.test(name);

export const NOT_WORK = "A .csv is not a student's work, so it cannot be marked.";

export function whereCsvGoes({ run, kind, assignment }: Choices): Html {
  const link = (name: string, place: string): Content => html`<a href="${place}">${name}</a>`;
  const handBack = run === undefined || kind === 'pairs' ? addressOf.runs : addressOf.handBack(run);
  const files = assignment === undefined ? addressOf.assignments : address('/assignment/files', { assignment });
  return html`<div class="note warn"><b>${NOT_WORK}</b><ul>
    <li>A gradebook goes on ${link("the class's Hand back tab", handBack)}.</li>
    <li>An overrides.csv goes on ${link("the assignment's Files tab", files)}.</li></ul></div>`;
}
