import { expect, it } from 'vitest';
import { feedbackName } from '../../../marking/lms/gradebook/feedback-name.ts';

const forMoodle = (name: string) =>
  feedbackName({ student: name, lms: { system: 'moodle', id: '7', prefix: `${name}_7_assignsubmission_file` } });

it.each([
  ['علی\u200cرضا', 'علی\u200cرضا'],
  ['ශ්\u200dරී', 'ශ්\u200dරී'],
  ['Ann\u00adNg\u200f', 'Ann\u00adNg\u200f'],
  ['Why? *Stars*', 'Why Stars'],
  ['Why_', 'Why '],
  ['.NET', 'NET'],
  ['~Ann', 'Ann'],
  ['Con. Ng', 'Con Ng'],
  ['é'.repeat(200), 'é'.repeat(103)],
])("keeps Moodle's id as the second part of the name for %j", (name, written) => {
  expect(forMoodle(name)).toBe(`${written}_7_assignsubmission_file_feedback`);
});

it("keeps Canvas's ids at the end of a name that is too long", () => {
  const lms = { system: 'canvas', id: '2', prefix: `${'a'.repeat(300)}_2_20` } as const;
  expect(feedbackName({ student: 'a', lms })).toBe(`${'a'.repeat(226)}_2_20_feedback`);
});
