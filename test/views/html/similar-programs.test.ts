import { describe, expect, it } from 'vitest';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { html } from '../../../views/html/html.ts';
import { similarPrograms } from '../../../views/html/marks/similar-programs.ts';
import { originals, runOf } from '../../marking/similar/classes.ts';
import { textOf } from './text-of.ts';

const { p01, p03 } = originals;
const sectionOf = (run) => html`${similarPrograms(run)}`.markup;
const compared = (sources, rest?) => sectionOf(withSimilarPrograms(runOf(sources, rest)));
const markedLines = (markup: string) => textOf((markup.match(/<mark>.*<\/mark>/g) ?? []).join('\n'));
const pairsShown = (markup: string) => markup.split('<details>').length - 1;

describe("the class page's similar programs", () => {
  it('are not mentioned when there are none', () => {
    expect(compared(originals)).toBe('');
  });

  it('show each pair once, for a person to judge, with links to both students', () => {
    const section = compared({ p03, ann: p01, bob: p01 });
    expect(pairsShown(section)).toBe(1);
    expect(textOf(section)).toContain('ann and bob 100% alike');
    expect(textOf(section)).toContain('for a person to judge');
    expect(section.match(/#student-\d/g)).toEqual(['#student-1', '#student-2']);
  });

  it("mark the shared lines, and neither a student's own nor provided ones", () => {
    const own = 'void mine(int n) {\n  do { n = n % 7 ^ n >> 2; } while (n & 1);\n}\n';
    const given = 'void given(char *text) {\n  free(strtok(strchr(text, 1), strcat(text, "")));\n}\n';
    const provided = [{ file: 'given.c', source: given }];
    const marked = markedLines(compared({ ann: given + p01, bob: given + p01 + own }, { provided }));
    expect(marked.match(/search\(x \+ dx\[d\]/g)).toHaveLength(2);
    expect(marked).not.toContain('n % 7');
    expect(marked).not.toContain('strtok');
  });

  it('show a ring of five as four pairs that include everyone', () => {
    const section = compared({ a: p01, b: p01, c: p01, d: p01, e: p01 });
    expect(pairsShown(section)).toBe(4);
    expect(new Set(section.match(/#student-\d/g)).size).toBe(5);
  });

  it('stop at fifty pairs, and count the rest', () => {
    const run = runOf(Object.fromEntries(Array.from({ length: 61 }, (_, index) => [`s${index}`, 'f();'])));
    const [first, ...rest] = run.students;
    const students = [first, ...rest.map((each) => ({ ...each, similar: [{ student: 's0', similarity: 0.9 }] }))];
    const section = sectionOf({ ...run, students });
    expect(pairsShown(section)).toBe(50);
    expect(section).toContain('10 more pairs left out');
  });
});
