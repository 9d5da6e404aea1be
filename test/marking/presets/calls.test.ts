import { describe, expect, it } from 'vitest';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { readDictionary } from '../../../engine/index.ts';
import { callsDiagnoser } from '../../../marking/presets/calls-diagnoser.ts';
import { callsSkillJudge } from '../../../marking/presets/calls-skill-judge.ts';
import { compareCalls } from '../../../marking/presets/compare-calls.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';

const WORDS = 'AT CAT TEA CATS QUIT TEACH QUIET CHEATS TEACHER TEACHERS'.split(' ');
const dictionary = readDictionary(WORDS.join('\n')).value;
const ASKED = [...WORDS, 'TEAC', 'CHEA', 'ZZZ'];
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();

function callsOf(settings, words = ASKED, board = 'CATS\nXXEX\nXXXX\nXXXX\n') {
  const exercise = { course: resolveCourse(settings), dictionary };
  return caseFor({ name: 'one', board, words: words.map((word) => `${word}\n`).join('') }, exercise).parts.calls;
}

/** Three cases on which the driver prints the right lines, but for the given answers. Null leaves a line out. */
function marked(settings, answers: Record<string, string | number | null>, ending = { kind: 'exited', code: 0 }) {
  const testCase = callsOf(settings);
  const lines = text(testCase.report).replace(/^> (.*): .*\n/gm, (line, question) => {
    const answer = answers[question.replace(/^scoreOf\((\w+)\)$/, '$1')];
    if (answer === null) return '';
    return answer === undefined ? line : `> ${question}: ${answer}\n`;
  });
  const printed = Buffer.from(lines);
  const cases = [testCase, testCase, testCase];
  const attempts = cases.map(() => ({ printed, ending }));
  const { credits } = callsSkillJudge(cases, { weights: {} }).judge(attempts);
  const diagnoses = callsDiagnoser(cases)(attempts);
  const lost = credits.filter(({ credit }) => credit < 1).map(({ id }) => id);
  return { ...compareCalls(testCase, printed, ending), credits, diagnoses, lost, ids: diagnoses.map(({ id }) => id) };
}

const all = (words: string[], answer: string | number) => Object.fromEntries(words.map((word) => [word, answer]));

describe('the calls of the preset princeton', () => {
  const princeton = { preset: 'princeton' };
  const AFRESH = 'each board is solved afresh';
  const SMALL = 'a small dictionary will do';
  const SAME_SCORES = 'solving leaves the scores as they were';

  it("ask once for each word of letters, and go by the course's own points", () => {
    const game = { minLength: 4, points: 'length - 3' };
    expect(text(callsOf({ ...princeton, game }, ['cat', 'QUIET', 'quiet', 'TEAC', "CAT'S"]).report)).toBe(
      `> scoreOf(CAT): 0\n> scoreOf(QUIET): 2\n> scoreOf(TEAC): 0\n> ${AFRESH}: yes\n> ${SAME_SCORES}: yes\n> ${SMALL}: yes\n`,
    );
  });

  it.each([
    ['a right answer', {}, [], []],
    ['a wrong entry in the table', { TEACHER: 4 }, ['scoring'], ['scoring']],
    ['points for short words, known or not', { AT: 1 }, ['scoring'], ['scoring']],
    ['no look-up', { TEAC: 1, CHEA: 1, ZZZ: 1 }, ['dictionary'], ['ignores-dictionary']],
    ['an exception for a prefix', all(['TEAC', 'CHEA'], 'throws NullPointerException'), ['dictionary'], ['crash']],
    ['Qu as one letter', { QUIET: 1 }, ['qu-tile'], ['qu-tile']],
    ['a word that the trie lost', { CAT: 0 }, ['dictionary'], ['lost-word']],
    ['an exception for a small dictionary', { [SMALL]: 'no, it throws' }, ['dictionary'], ['crash']],
    ['a stub', all(ASKED, 0), ['scoring'], ['unfinished']],
    ['words kept', { [AFRESH]: 'no, it listed CAT again' }, ['fresh-start'], ['state-leak']],
    ['scores spoilt by solving', { [SAME_SCORES]: 'no, they changed' }, ['fresh-start'], ['state-leak']],
    ['scores only once solved', { ...all(ASKED, 0), [SAME_SCORES]: 'no, changed' }, ['scoring'], ['unfinished']],
  ])('charge and name %s once', (_, answers, lost, ids) => {
    expect(marked(princeton, answers)).toMatchObject({ lost, ids, outcome: ids.length > 0 ? 'wrong' : 'match' });
  });

  it('show the call in the message, and keep it out of the summary', () => {
    const { diagnoses, differences } = marked(princeton, { TEACHER: 4 });
    expect(diagnoses[0].message).toContain('scoreOf("TEACHER") gives 4, and should give 5.');
    expect(diagnoses[0].summary).not.toContain('TEACHER');
    expect(differences).toMatchObject([{ expected: '> scoreOf(TEACHER): 5', printed: '> scoreOf(TEACHER): 4' }]);
  });

  it('keep the scores of a program that is then stopped, and name nothing', () => {
    const { outcome, ids, credits } = marked(princeton, { [AFRESH]: null, [SAME_SCORES]: null }, { kind: 'timeout' });
    expect({ outcome, ids }).toEqual({ outcome: 'timeout', ids: [] });
    expect(credits).toContainEqual(expect.objectContaining({ id: 'scoring', credit: 1 }));
    expect(credits).toContainEqual(expect.objectContaining({ id: 'fresh-start', credit: 0, assessed: false }));
  });

  it('send a program that exits in the middle for review', () => {
    expect(marked(princeton, { [AFRESH]: null })).toMatchObject({ outcome: 'wrong', ids: ['unexplained'] });
  });

  it('leave out the skills that the cases do not try', () => {
    const { gaps } = callsSkillJudge([callsOf(princeton, ['ZZZ'], 'XX\nXX\n')], { weights: {} });
    expect(gaps).toMatchObject(['scoring', 'fresh-start'].map((id) => ({ id, leftOut: true })));
  });
});

describe('the calls of the preset computer-boggle', () => {
  it.each([
    ['playerMove fills its set with the legal guesses', 'words', 'player-move'],
    ['playerMove scores a repeated guess once', 'once', 'repeated-word'],
    ['computerMove gives up paths that start no word', 'efficiency', 'timeout'],
    ['shuffle keeps each die once', 'shuffle', 'shuffle'],
    ['shuffle moves each die', 'shuffle', 'shuffle'],
    ['shuffle turns each die', 'shuffle', 'shuffle'],
  ])('charge a "no" to "%s" to the skill %s', (question, skill, id) => {
    expect(marked({ preset: 'computer-boggle' }, { [question]: 'no, it did not' })).toMatchObject({
      lost: [skill],
      ids: [id],
    });
  });
});
