import type { Review } from '../../marking/marks/marked-run.ts';

export const reasonNames: Record<Review['reason'], string> = {
  unexplained: 'Unexplained',
  low: 'Low',
  mended: 'Mending',
  unstable: 'Unstable',
  endless: 'Endless',
  'unread-file': 'Unread file',
  'stale-override': 'Stale override',
  similar: 'Similar',
};
