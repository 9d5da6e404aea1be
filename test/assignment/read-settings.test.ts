import { describe, expect, it } from 'vitest';
import { readSettingsFile, settingsOf } from '../../assignment/read-settings.ts';
import { defaultSettings } from '../../assignment/settings.ts';
import { starterAssignment } from '../../assignment/starter-file.ts';

const yaml = (text: string) => readSettingsFile(text, 'assignment.yaml');
const json = (value) => readSettingsFile(JSON.stringify(value), 'marking.json');
const read = (text: string) => settingsOf([yaml(text)]);

describe('assignment.yaml', () => {
  it.each(['', '# Nothing yet\n', '---\n'])('sets nothing when it holds %j', (text) => {
    expect(read(text)).toEqual(defaultSettings);
  });

  it.each(['\n', '\r\n', '\r'])('takes every setting of marking.json, with lines that end in %j', (end) => {
    const lines = ['weights:', '  01: 2', 'deadline: 2027-01-15 17:00 +0100', 'flags: [-std=c99]', 'rules: []'];
    expect(read(lines.join(end))).toEqual({
      ...defaultSettings,
      weights: { '01': 2 },
      deadline: '2027-01-15T17:00:00+01:00',
      flags: ['-std=c99'],
      rules: [],
    });
  });

  it('has examples in its comments that work', () => {
    const uncommented = starterAssignment([]).replace(
      /^# (?=(deadline|latePenalty|rules|flags|limits|weights):)/gm,
      '',
    );
    expect(read(uncommented)).toMatchObject({ scheme: 'skills', latePenalty: 20, limits: { cpuSeconds: 2 } });
  });

  it('keeps the default of a skill that it does not name, unless the named ones add up to 100', () => {
    expect(read('scheme: skills\nskills: { tracing: 60 }').skills).toMatchObject({ tracing: 60, board: 10 });
    expect(read('scheme: skills\nskills: { tracing: 60, total: 40 }').skills).toMatchObject({ total: 40, board: 0 });
  });

  it.each([
    ['minLength: 2', '1: there is no setting "minLength". It belongs under "game:".'],
    ['scheme: skills\nformDeducton: 5', '2: there is no setting "formDeducton". Did you mean "formDeduction"?'],
    ['skills:\n  board: 5\n  traceing: 5', '3: there is no setting "skills.traceing". Did you mean "tracing"?'],
    ['\nscheme: skill', '2: scheme must be "skills" or "cases"'],
    ['skills:\n  board: -1', '2: skills.board must be a number from 0'],
    ['rules:\n  - struct\n  - goto', '3: rules.1 must be a list of some of'],
    ['crashDeduction: 15%', '1: crashDeduction must be a number from 0 to 100'],
    ['latePenalty: 10\nlatePenalty: 20', '2: this is not YAML that can be read: Map keys must be unique'],
    ['skills:\n\tboard: 5', '2: this is not YAML that can be read: Tabs'],
    ['scheme: !!js/function skills', '1: this is not YAML that can be read'],
    ['scheme: skills\n---\nscheme: cases', '2: this is not YAML that can be read'],
    ['- scheme', '1: the file must hold an object'],
  ])('refuses %j, and names the line', (text, message) => {
    expect(() => read(text)).toThrow(`assignment.yaml:${message}`);
  });
});

describe('assignment.yaml beside marking.json', () => {
  it('is merged with it, key by key', () => {
    const first = yaml('limits: { cpuSeconds: 5 }\nrules: [struct, file-name]\ndeadline: 2027-01-15 17:00Z');
    const second = json({ limits: { fileMiB: 1 }, rules: ['file-name', 'struct'], deadline: '2027-01-15T17:00:00Z' });
    expect(settingsOf([first, second]).limits).toEqual({ cpuSeconds: 5, fileMiB: 1 });
  });

  it('may not set a key differently', () => {
    expect(() => settingsOf([yaml('\nlimits:\n  cpuSeconds: 5'), json({ limits: { cpuSeconds: 3 } })])).toThrow(
      'assignment.yaml:3: limits.cpuSeconds is 5 here, and 3 in marking.json. Keep one.',
    );
  });
});
