// A Runner that compiles nothing. A "program" is a word that says how it behaves, perhaps with a remark after it.
import { languages } from '../../assignment/languages.ts';
import type { Runner } from '../../marking/runner.ts';
import { reportOf, scores } from './exam.ts';

const rightReport = (word: string) => reportOf([`Valid word: ${word}, score: ${scores[word]}.`], scores[word]);
const rejects = (word: string) => reportOf([`Invalid word: ${word}.`], 0);

/** What each program prints for a case of one word, and the share of the case that the rules give that. */
export const behaviours = {
  right: { prints: rightReport, credit: () => 1 },
  untidy: { prints: (word) => rightReport(word).replaceAll('\n', ' \n'), credit: () => 0.9 },
  'only-lap': {
    prints: (word) => (word === 'LAP' ? rightReport(word) : rejects(word)),
    credit: (word) => (word === 'LAP' ? 1 : 0),
  },
  moody: { prints: (word, runs) => `${rejects(word)}${'?'.repeat(runs)}`, credit: () => 0 },
  broken: { prints: undefined, credit: () => 0 },
};

/**
 * `beforeRun` may wait, or throw as a faulty machine would. `ran` lists each program and word that was run, and
 * `checked` each rule that a program was checked against.
 */
export function fakeRunner(beforeRun: (program: string) => unknown = () => {}) {
  const ran: string[] = [];
  const checked: string[] = [];
  const behaviourOf = (program: Uint8Array) => behaviours[Buffer.from(program).toString().split(' ')[0]];
  const runner: Runner = {
    name: 'native',
    language: languages.c,
    compiler: 'fake',
    async compile(files) {
      const program = files['boggle.c'];
      return behaviourOf(program).prints ? { ok: true, program, log: '' } : { ok: false, log: 'error: broken' };
    },
    /** A file breaks each rule that it names. */
    async findViolations(files, _, rules = []) {
      checked.push(...rules);
      const text = Buffer.concat(Object.values(files)).toString();
      return rules.filter((rule) => text.includes(rule)).map((rule) => ({ rule, line: 1, message: rule }));
    },
    async run(program, pairs) {
      const text = Buffer.from(program).toString();
      await beforeRun(text);
      return pairs.map(({ words }) => {
        ran.push(`${text}: ${words.trim()}`);
        const printed = Buffer.from(behaviourOf(program).prints(words.trim(), ran.length));
        return { printed, ending: { kind: 'exited', code: 0 } };
      });
    },
    async close() {},
  };
  return { ...runner, ran, checked };
}
