import type { Context } from 'hono';
import type { Content } from '../../views/html/html.ts';
import { address } from '../addresses.ts';
import { pager } from '../frame/parts.ts';

const PER_PAGE = 50;

/** The rows that the address asks for with `page`. A list that has shrunk meanwhile gives its last page. */
export function pageOf<Row>(context: Context, all: readonly Row[]): { rows: Row[]; pager: Content } {
  const pages = Math.max(1, Math.ceil(all.length / PER_PAGE));
  const asked = Math.trunc(Number(context.req.query('page'))) || 1;
  const page = Math.min(pages, Math.max(1, asked));
  const start = (page - 1) * PER_PAGE;
  const rows = all.slice(start, start + PER_PAGE);
  if (pages === 1) return { rows, pager: false };

  const addressOfPage = (other: number): string => address(context.req.path, { ...context.req.query(), page: other });
  const previous = page > 1 ? addressOfPage(page - 1) : undefined;
  const next = page < pages ? addressOfPage(page + 1) : undefined;
  return { rows, pager: pager({ start, shown: rows.length, total: all.length, previous, next }) };
}
