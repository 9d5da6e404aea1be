import { describe, expect, it } from 'vitest';
import { fill, student } from './filled-gradebook.ts';

const ENGLISH = 'Identifier,Full name,Status,Group,Grade,Maximum Grade';
const folder = (name: string, id: number, mark: number | null) => student(name, 'moodle', String(id), mark);

/** Each row is what stands between a participant's identifier and their grade. They are numbered from 7. */
function filled(rows: string[], folders, header = ENGLISH) {
  const sheet = rows.map((row, index) => `Participant ${7 + index},${row},,100.00`);
  const { lines, notes } = fill([header, ...sheet], folders);
  return { grades: lines.slice(1).map((line) => line.split(',').at(-2)), notes };
}

const members = ['Ann Ng,Submitted,Blue', 'Bo Lee,Submitted,Red', 'Cy Roy,Submitted,Red', 'Di Fox,Submitted,Blue'];
const teams = [folder('Red', 7, 90), folder('Blue', 8, 40)];

describe("a Moodle team's mark", () => {
  it.each([
    ENGLISH,
    'Identifiant,Nom complet,Statut,Groupe,Note,Note maximale',
    'Tunniste,Nimi,Tila,Ryhmä,Arvosana,Max',
  ])("goes to each member, and not to whoever has the team's number, under %s", (header) => {
    const { grades, notes } = filled(members, teams, header);
    expect(grades).toEqual(['40', '90', '90', '40']);
    expect(notes).toContain('each member (2): Red (Bo Lee, Cy Roy); Blue (Ann Ng, Di Fox)');
  });

  it.each(['Identifier,Status,Group,Grade,Maximum Grade', 'Tunniste,Tila,Ryhmä,Arvosana,Max'])(
    'goes to each member of an anonymous worksheet, under %s',
    (header) => {
      const anonymous = members.map((row) => row.replace(/.*?,/, ''));
      expect(filled(anonymous, teams, header).grades).toEqual(['40', '90', '90', '40']);
    },
  );

  it.each([
    ['team_1', 'team 1'],
    ["Ann's A/B: C", 'Anns AB C'],
    ['R&D', 'Ramp;D'],
    ['R & D', 'R  D'],
    ['Why?', 'Why_'],
    ['Zoë', 'Zoe\u0308'],
    ['Default group', 'Default group'],
  ])('finds the team %j from the folder %j', (team, name) => {
    const rows = ['Ann Ng,Submitted,Blue', `Bo Lee,Submitted,${team}`];
    expect(filled(rows, [folder(name, 7, 90)]).grades).toEqual(['', '90']);
  });

  it('does not go to a participant in no team, nor from a team that the worksheet lacks', () => {
    const rows = ['Ann Green,No submission,Default group', 'Bo Lee,Submitted,Red', 'Cy Roy,No submission,'];
    const { grades, notes } = filled(rows, [folder('Green', 7, 10), folder('Red', 9, 90)]);
    expect(grades).toEqual(['', '90', '']);
    expect(notes).toMatch(/NOT MATCHED.*: Green \(nobody is in a team of this name\)/);
    expect(notes).toContain('left as they were (2): Ann Green; Cy Roy');
  });

  it.each([
    [
      ['Red', 'Red'],
      [folder('Red (7)', 7, 10), folder('Red (8)', 8, 20)],
    ],
    [['A/B', 'AB'], [folder('AB', 7, 10)]],
  ])('goes to nobody where the teams %j cannot be told apart', ([first, second], folders) => {
    const rows = [`Ann Ng,Submitted,${first}`, `Bo Lee,Submitted,${second}`, 'Cy Roy,Submitted,Blue'];
    const { grades, notes } = filled(rows, [...folders, folder('Blue', 1, 40)]);
    expect(grades).toEqual(['', '', '40']);
    expect(notes).toMatch(/NOT MATCHED.*more than one team has this name/);
  });

  it('goes to the whole team that is named after a member', () => {
    const rows = ['Ann Ng,Submitted,Ann Ng', 'Bo Lee,Submitted,Ann Ng', 'Cy Roy,Submitted,Blue'];
    expect(filled(rows, [folder('Ann Ng', 7, 90), folder('Blue', 8, 40)]).grades).toEqual(['90', '90', '40']);
  });

  it('goes to nobody when the column of teams was removed', () => {
    const rows = ['Ann Ng,Submitted', 'Bo Lee,Submitted'];
    expect(() => filled(rows, teams, ENGLISH.replace('Group,', ''))).toThrow('Red (Participant 7 is Ann Ng)');
  });
});

describe("a Moodle participant's mark", () => {
  it.each([
    ['Ann Ng', 'Bo Lee'],
    ['Blue-Ann Ng', 'Red-Bo Lee'],
    ['Blue-Participant', 'Red-Participant'],
    ['Participant (7)', 'Participant (8)'],
    ['Ng Ann', 'blee Bo Lee'],
  ])('stays their own in a worksheet with teams, from the folders %j and %j', (first, second) => {
    expect(filled(members, [folder(first, 7, 10), folder(second, 8, 20)]).grades).toEqual(['10', '20', '', '']);
  });

  it.each([
    ["Sean O'Brien", 'Sean OBrien'],
    ['Zoë Müller', 'Zoe Muller'],
    ['Nguy?n An', 'Nguyễn An'],
    ['Participant 7', 'Ann Ng'],
  ])('reaches %j from the folder %j', (name, inDownload) => {
    expect(filled([name], [folder(inDownload, 7, 10)], 'Identifier,Full name,Grade,Maximum Grade').grades).toEqual([
      '10',
    ]);
  });

  it.each([[['Ann Ng', 'Ann Ng']], [['Ann Ng', 'Ann Ng', 'Bo Lee']]])(
    'does not go to a namesake who handed in nothing, among %j in a translated worksheet',
    (names) => {
      const { grades } = filled(names, [folder('Ann Ng', 7, 10)], 'Tunniste,Koko nimi,Arvosana,Max');
      expect(grades.slice(0, 2)).toEqual(['10', '']);
    },
  );

  it('is left out, with the reason, where their number has another name', () => {
    const { grades, notes } = filled(members, [
      folder('Ann Ng', 7, 10),
      folder('Bo Smith', 8, 20),
      folder('Di Fox', 9, 30),
    ]);
    expect(grades).toEqual(['10', '', '', '']);
    expect(notes).toContain('Bo Smith (Participant 8 is Bo Lee); Di Fox (Participant 9 is Cy Roy)');
  });
});
