import { describe, expect, it } from 'vitest';
import { type LineMatch, lineMatcher } from '../../../marking/output/reader/match-line.ts';

describe('a line against a template', () => {
  it.each<[string, string, LineMatch | undefined]>([
    ['Accepted {word} ({score})\n', 'Accepted CAT (12)\n', { fit: 'exact', word: 'CAT', number: 12 }],
    ['Accepted {word} ({score})\n', 'accepted  cat(12) \r\n', { fit: 'spacing', word: 'cat', number: 12 }],
    ['Accepted {word} ({score})\n', 'Accepted: "CAT", -1.', { fit: 'loose', word: 'CAT', number: -1 }],
    ['Accepted {word} ({score})\n', "Accepted DON'T (1)", { fit: 'odd-word', word: "DON'T", number: 1 }],
    ['Accepted {word} ({score})\n', 'Accepted CAT', undefined],
    ['{word} - {score}\n', 'CAT -1!', { fit: 'loose', word: 'CAT', number: 1 }],
    ['{score}{word}\n', '11CAT', { fit: 'exact', word: 'CAT', number: 11 }],
    ['{word}{score}\n', 'CAT11', { fit: 'exact', word: 'CAT', number: 11 }],
    ['{word}\n', 'CAT ', { fit: 'spacing', word: 'CAT' }],
    ['{word}\n', 'A B C', undefined],
    ['{word} legal\n', 'ILLEGAL', undefined],
    ['{word} found\n', 'CAT not found', undefined],
    ['[1.*] Gültig {word}\n', '[1.*] GÜLTIG CAT', { fit: 'spacing', word: 'CAT' }],
    ['Round 2: {total} of {total}', 'Round 2: 7 of 8', { fit: 'exact', number: Number.NaN }],
  ])('%j reads %j', (template, line, match) => {
    expect(lineMatcher(template)(line)).toEqual(match);
  });
});
