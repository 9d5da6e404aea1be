import { describe, expect, it } from 'vitest';
import { readSettingsFile, settingsOf } from '../../assignment/read-settings.ts';
import { weightOf } from '../../assignment/settings.ts';

const readSettings = (text, file) => settingsOf([readSettingsFile(text, file)]);
const read = (value) => readSettings(JSON.stringify(value), 'marking.json');

describe('marking.json', () => {
  it('defaults to the exam: every rule, 10% for form and no late penalty', () => {
    const rules = ['file-name', 'struct', 'dynamic-allocation'];
    expect(read({})).toEqual({ weights: {}, formDeduction: 10, limits: {}, flags: [], rules });
  });

  it('weighs a case that it does not name 1, whatever the name', () => {
    expect(['a', 'b', 'constructor'].map((name) => weightOf(read({ weights: { a: 0 } }), name))).toEqual([0, 1, 1]);
  });

  it('takes a deadline without seconds', () => {
    expect(read({ deadline: '2027-01-15 17:00 +0100' }).deadline).toBe('2027-01-15T17:00:00+01:00');
  });

  it.each([
    [{ latePenality: 10 }, 'no setting "latePenality". Did you mean "latePenalty"?'],
    [{ limits: { time: 1 } }, 'no setting "limits.time". There are: cpuSeconds'],
    [{ deadline: '2027-01-15T17:00:00' }, 'deadline must be a time with its offset'],
    [{ deadline: '2027-02-30T17:00:00Z' }, 'deadline must be a time'],
    [{ formDeduction: '10%' }, 'formDeduction must be a number from 0 to 100'],
    [{ latePenalty: 0.5 }, 'latePenalty is a percentage: for 50%, write 50'],
    [{ weights: { a: -1 } }, 'weights.a must be a number'],
    [{ rules: ['goto'] }, 'must be a list of some of'],
    [[], 'the file must hold an object'],
  ])('refuses %j', (value, message) => {
    expect(() => read(value)).toThrow(message);
  });

  it.each([
    ['{\n"flags": [],\n}', 3],
    ['{\n"flags": [],\n"latePenalty": ten,\n"rules": []\n}', 3],
    ['{\r\n"flags": ["-O2",],\r\n"rules": []\r\n}', 2],
    ['{\n"flags": []\n"rules": []\n}', 3],
    ['{\n"deadline": "soon\n}\n', 2],
    ['// Settings\n{}', 1],
    ['{\n"flags": []\n', 2],
    ['', 1],
  ])('names the line of the fault in %j', (text, line) => {
    expect(() => readSettings(text, 'marking.json')).toThrow(`marking.json:${line}: this is not JSON`);
  });

  it('refuses a setting that contradicts an earlier one', () => {
    const text = '{"latePenalty": 10,\n"weights": {"latePenalty": 1, "}": 2},\n"latePenalty": 50}';
    expect(() => readSettings(text, 'marking.json')).toThrow('marking.json:3: "latePenalty" is set twice');
    expect(readSettings(text.replace('50', '10'), 'marking.json').latePenalty).toBe(10);
  });
});
