// The table's filters, order and page are all in the address, so that Back, a reload and a link find them.
import type { Context } from 'hono';
import type { PairView } from '../../../client/index.ts';
import { checkView } from '../../../client/pairs/browsing/arrange.ts';
import { address } from '../../addresses.ts';

export function viewIn(context: Context): PairView {
  const given = (name: string): string | undefined => context.req.query(name) || undefined;
  const view = {
    search: given('search'),
    status: given('status'),
    output: given('output'),
    sort: given('sort'),
    descending: given('order') === 'down',
  } as PairView;
  checkView(view);
  return view;
}

export function addressOfView(path: string, run: string, { descending, ...rest }: PairView, page?: string): string {
  return address(path, { run, ...rest, order: descending ? 'down' : undefined, page });
}

export const addressOfPair = (run: string, path: string): string => address('/pair', { run, path });
