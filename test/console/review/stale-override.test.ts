import { expect, it } from 'vitest';
import { browserOf } from '../runs/as-a-browser.ts';
import { servedClass } from './served-class.ts';

it('names and explains a stale override alike in the list and on the student’s page', async () => {
  const exam = await servedClass({ ann: 'broken' });
  await exam.kimDecides('ann', { mark: 85, reason: 'Appeal' });
  await exam.mark({ ann: 'right' });
  for (const path of ['/review?run=exam', '/student?run=exam&student=ann']) {
    const shown = await browserOf(exam).text(path);
    expect(shown, path).toMatch(
      /Stale override An override from before .* mark 85\. To confirm it, repeat the decision/,
    );
    expect(shown, path).not.toMatch(/stale-override|in the console/i);
  }
});
