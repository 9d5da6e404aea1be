import type { Review } from '../../marking/marks/marked-run.ts';

export const reasonNames: Record<Review['reason'], string> = {
  unexplained: 'Unexplained',
  low: 'Low mark',
  mended: 'Mending',
  unstable: 'Unstable result',
  endless: 'Stopped early',
  similar: 'Similar program',
  'unread-file': 'Unread file',
  'stale-override': 'Stale override',
};
