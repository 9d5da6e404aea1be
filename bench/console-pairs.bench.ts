// The console's pages of a run of 100,000 pairs, against those of a run of 1,000, each in a store that `grade` filled.
// The first page has the table. A browser then asks for the figures above it, which are timed apart.
import { address } from '../console/addresses.ts';
import { measureCommand, scratchFolder, target } from './measure.ts';
import { type Pages, timePages } from './new-servers.ts';
import { folderOfPairs, nameOfPair } from './pairs.ts';

const PAIRS = Number(process.env.BOGGLE_GRADER_PAIRS ?? 100_000);
const ofTheRun = { run: 'pairs' };

function storeOf(pairs: number): string {
  const data = scratchFolder();
  measureCommand(['grade', folderOfPairs(pairs), '--data', data]);
  return data;
}

/** As Next leads to it, nine tenths of the way through. */
function deepPage(pairs: number): Pages {
  const start = Math.floor(0.9 * pairs);
  return { 'a deep page': address('/pairs', { ...ofTheRun, page: `${start}:after:${nameOfPair(start - 1)}` }) };
}

const sorted = address('/pairs', { ...ofTheRun, sort: 'score', order: 'down' });

const firstPage = (): Pages => ({
  'the first page': address('/pairs', ofTheRun),
  '  then its figures': address('/pairs/figures', ofTheRun),
  '  then sorted by score': sorted,
  '  then a search': address('/pairs', { ...ofTheRun, search: '99' }),
  '  then one pair': address('/pair', { ...ofTheRun, path: nameOfPair(0) }),
});

export async function run(): Promise<void> {
  const few = Math.ceil(PAIRS / 100);
  const smallStore = storeOf(few);
  const largeStore = storeOf(PAIRS);
  function time(pagesOf: (pairs: number) => Pages): Promise<number> {
    const small = { data: smallStore, pages: pagesOf(few) };
    const large = { data: largeStore, pages: pagesOf(PAIRS) };
    return timePages(small, large, `${PAIRS.toLocaleString('en')} pairs`);
  }

  const first = await time(firstPage);
  const deep = await time(deepPage);
  await time(() => ({ 'sorted by score': sorted, '  then its next page': `${sorted}&page=100` }));
  await time(() => ({ 'the list of runs': '/', "  then the run's state": address('/run-standing', ofTheRun) }));
  target("the first page, times the small run's", first, { atMost: 3 });
  target("a deep page, times the small run's", deep, { atMost: 3 });
}
