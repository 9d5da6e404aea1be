import { indentedJson } from './columns.ts';
import { formatCsv } from './csv.ts';
import type { UploadForm } from './html/hand-in/upload-form.ts';
import { formatTable } from './table.ts';

/** Whoever holds it can hand in as the student. */
export interface StudentLink {
  readonly student: string;
  /** Present where the students' file has such a column. */
  readonly email?: string;
  /** The student's page. */
  readonly link: string;
  /** When it closes, in ISO form. */
  readonly until: string;
  /** For handing in without the page. The field `key` serves one attempt: make another from `keyPrefix` for the next. */
  readonly upload: UploadForm;
}

export const linkFormats = ['table', 'csv', 'json'] as const;
export type LinkFormat = (typeof linkFormats)[number];

export function formatLinks(links: readonly StudentLink[], format: LinkFormat): string {
  if (format === 'json') return indentedJson(links);
  const hasEmails = links.some(({ email }) => email !== undefined);
  const who: (keyof Omit<StudentLink, 'upload'>)[] = hasEmails ? ['student', 'email'] : ['student'];
  const columns = who.concat(format === 'csv' ? ['until', 'link'] : ['link']);
  const rows = links.map((link) => columns.map((column) => link[column]));
  return (format === 'csv' ? formatCsv : formatTable)(columns, rows);
}
