import { expect, it } from 'vitest';
import { changesOf } from '../../../views/marks/changes.ts';

const earning = (earned: number) => new Map([['ann', { student: 'Ann', status: 'marked', mark: 75, earned }]]);

it('says that a program earns more, though an override holds its mark', () => {
  expect(changesOf(earning(50), earning(100)).message).toContain('Ann: earned 50 -> 100, mark still 75');
  expect(changesOf(earning(50), earning(50)).message).toBe('No mark changed.');
});
