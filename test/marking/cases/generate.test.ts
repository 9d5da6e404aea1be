import { describe, expect, it } from 'vitest';
import { theExam } from '../../../marking/cases/case.ts';
import { generateCases } from '../../../marking/cases/generate/generate-cases.ts';
import { isOffensive } from '../../../marking/cases/generate/offensive.ts';
import { diagnoser } from '../../../marking/diagnosis/diagnose.ts';
import { mistakesOf } from '../../../marking/mistakes/known-mistakes.ts';
import { compareOutput } from '../../../marking/output/compare-output.ts';
import { dictionary, examOf, modelled } from '../exam.ts';

const { knownMistakes, lookAlikes } = mistakesOf(theExam);

const seeds = (process.env.BOGGLE_GRADER_SEEDS ?? '1').split(',').map(Number);
const english = new Set(dictionary.toUpperCase().split('\n'));
const wordsOf = ({ words }: { words: string }) => words.toUpperCase().trimEnd().split('\n');

describe.each(seeds)('the cases of seed %i', (seed) => {
  const all = examOf(seed, true);
  const cases = all.slice(0, 24);

  it("keep the exam's promises", () => {
    for (const { board, words } of cases) {
      expect(board).toMatch(/^([A-Za-z]{4}\n){4}$/);
      expect(new Set(board.toUpperCase().replaceAll('\n', '')).size).toBe(16);
      expect(board).not.toMatch(/qu/i);
      expect(words).toMatch(/^([A-Za-z]{1,20}\n)+$/);
      expect(board + words).toMatch(/[a-z]/);
      expect(board + words).toMatch(/[A-Z]/);
    }
  });

  it('use English words for a good part, and nothing offensive', () => {
    const words = [...new Set(cases.flatMap(wordsOf))];
    expect(words.filter((word) => english.has(word)).length).toBeGreaterThan(words.length / 3);
    expect(words.filter(isOffensive)).toEqual([]);
  });

  it('tell every known mistake from the others', () => {
    const diagnose = diagnoser(all);
    for (const mistake of [...knownMistakes, ...lookAlikes]) {
      const ids = diagnose(all.map((testCase) => modelled([mistake], testCase))).map(({ id }) => id);
      expect(ids, mistake.does).toEqual([mistake.id]);
    }
  });

  it('leave a program with one slip in tracing a quarter of them at the least', () => {
    const tracing = /direction|diagonals|wraps|loose|reuses|last-letter|off-board|leak|long-word/;
    for (const mistake of knownMistakes.filter(({ id }) => tracing.test(id))) {
      const passed = cases.filter((each) => compareOutput(each, modelled([mistake], each).printed).outcome === 'match');
      expect(passed.length, mistake.does).toBeGreaterThanOrEqual(6);
      expect(passed.length, mistake.does).toBeLessThan(24);
    }
  });
});

it('keeps an offensive word out even when the dictionary offers little else', () => {
  const cases = generateCases({ seed: 1, dictionary: `rape\nnazi\n${dictionary.match(/^.{17,20}$/gm)?.join('\n')}` });
  expect(cases.flatMap(wordsOf).filter((word) => /RAPE|NAZI/.test(word))).toEqual([]);
});
