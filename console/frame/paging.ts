import type { Context } from 'hono';
import type { Content } from '../../views/html/html.ts';
import { address } from '../addresses.ts';
import { pager } from './parts.ts';

const PER_PAGE = 50;

export interface PageOfRows<Row> {
  readonly rows: Row[];
  readonly pager: Content;
}

/** `asked` counts from 1. A list grows shorter as its students are dealt with, so past its end is its last page. */
export function pageOfRows<Row>(
  all: readonly Row[],
  asked: number,
  addressOfPage: (page: number) => string,
): PageOfRows<Row> {
  const pages = Math.max(1, Math.ceil(all.length / PER_PAGE));
  const page = Math.min(pages, Math.max(1, asked));
  const start = (page - 1) * PER_PAGE;
  const rows = all.slice(start, start + PER_PAGE);
  const previous = page > 1 ? addressOfPage(page - 1) : undefined;
  const next = page < pages ? addressOfPage(page + 1) : undefined;
  return { rows, pager: pager({ start, shown: rows.length, total: all.length, previous, next }) };
}

/** The rows that the address asks for with `page`. A list that fits on one page has no pager. */
export function pageAskedFor<Row>({ req }: Context, all: readonly Row[]): PageOfRows<Row> {
  if (all.length <= PER_PAGE) return { rows: [...all], pager: false };
  const asked = Math.trunc(Number(req.query('page'))) || 1;
  return pageOfRows(all, asked, (page) => address(req.path, { ...req.query(), page }));
}
