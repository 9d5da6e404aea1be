import { describe, expect, it } from 'vitest';
import { mergeDownload } from '../../../marking/marks/merging/merge.ts';
import { safeName } from '../../../marking/names.ts';
import { recordOf, sourceOf, workOf } from './records.ts';

const canvas = (id: string, attempt: number, text: string) =>
  ({ lms: { system: 'canvas', id }, attempt, source: sourceOf(text) }) as const;
const overrides = [{ mark: 50, reason: 'Appeal.' }];
const stored = [recordOf('a', ['match'], { ...canvas('1', 20, 'old'), overrides }), recordOf('b', ['match'])];

describe('a further download', () => {
  it('keeps the students that it lacks', () => {
    const { records, absent } = mergeDownload(stored, [workOf('c')]);
    expect([records.slice(0, 2), records.length, absent]).toEqual([stored, 3, 2]);
  });

  it('changes nothing when it holds the same work', () => {
    expect(mergeDownload(stored, [workOf('a', canvas('1', 20, 'old')), workOf('b')]).records).toEqual(stored);
  });

  it('takes a newer attempt by id, under a new name too, and keeps the overrides', () => {
    const [record] = mergeDownload(stored, [workOf('renamed', canvas('1', 21, 'new'))]).records;
    expect(record).toMatchObject({ name: 'renamed', folder: 'a', source: sourceOf('new'), trials: [], overrides });
    expect(record?.build).toBeUndefined();
  });

  it('does not take an older attempt, and says so', () => {
    const { records, notes } = mergeDownload(stored, [workOf('a', canvas('1', 19, 'older'))]);
    expect([records, notes]).toEqual([stored, [expect.stringContaining('a: the run holds later work')]]);
  });

  it('warns when a newer attempt with no program replaces one', () => {
    const onlyNotes = workOf('a', { ...canvas('1', 21, ''), source: undefined, files: ['notes.pdf'] });
    const { records, notes } = mergeDownload(stored, [onlyNotes]);
    expect(records[0]?.source).toBeUndefined();
    expect(notes).toEqual([expect.stringContaining('a: the latest attempt holds no program')]);
    expect(mergeDownload(records, [onlyNotes]).notes).toEqual([]);
  });

  it('warns when folders that are marked again take back a late resubmission', () => {
    const onTime = [workOf('a', { source: sourceOf('first') })];
    const late = mergeDownload(mergeDownload([], onTime).records, [workOf('a', { source: sourceOf('second') })], true);
    expect(late.notes).toEqual([]);
    expect(mergeDownload(late.records, onTime).notes).toEqual([expect.stringContaining('replaces a late one')]);
  });

  it('keeps the work of a student whose folder is empty, and says why', () => {
    const { records, notes } = mergeDownload(stored, [workOf('b', { source: undefined, files: [] })]);
    expect([records, notes]).toEqual([stored, [expect.stringContaining('b: the folder is empty')]]);
  });

  it('does not take a namesake for the same student', () => {
    const { records } = mergeDownload(stored, [workOf('A', canvas('2', 30, 'other'))]);
    expect(records.map(({ folder }) => folder)).toEqual(['a', 'b', 'A-2']);
  });

  it('lets a folder made by hand replace a program, which the old download then cannot undo', () => {
    const { records } = mergeDownload(stored, [workOf('a', { source: sourceOf('emailed') })]);
    expect(records[0]).toMatchObject({ lms: { system: 'canvas', id: '1' }, source: sourceOf('emailed') });
    expect(mergeDownload(records, [workOf('a', canvas('1', 20, 'old'))]).records).toEqual(records);
    expect(mergeDownload(records, [workOf('a', canvas('1', 21, 'new'))]).records[0]?.source).toEqual(sourceOf('new'));
  });

  it("keeps an emailed program when Moodle's same file comes again, late or not, and takes a new one", () => {
    const moodle = (text: string) => [workOf('a', { lms: { system: 'moodle', id: '1' }, source: sourceOf(text) })];
    let { records } = mergeDownload([], moodle('old'));
    for (const text of ['emailed', 'emailed again'])
      ({ records } = mergeDownload(records, [workOf('a', { source: sourceOf(text) })]));
    expect(mergeDownload(records, moodle('old'), true).records).toEqual(records);
    expect(mergeDownload(records, moodle('new')).records[0]?.source).toEqual(sourceOf('new'));
  });

  it('refuses a folder made by hand that fits two namesakes', () => {
    const { records } = mergeDownload(stored, [workOf('a', canvas('2', 30, 'other'))]);
    expect(() => mergeDownload(records, [workOf('a')])).toThrow('could be "a (1)" or "a (2)"');
  });

  it('does not lose stored work to a copy that cannot be read', () => {
    const { records, notes } = mergeDownload(stored, [
      workOf('b', { source: undefined, unreadable: true, message: 'Damaged.' }),
    ]);
    expect(records[1]).toMatchObject({ unreadable: true, source: stored[1]?.source, trials: stored[1]?.trials });
    expect(notes).toEqual([]);
  });

  it('does not lose stored work to an empty folder', () => {
    expect(mergeDownload(stored, [workOf('b', { source: undefined, files: [] })]).records).toEqual(stored);
  });

  it('lifts the late flag when Canvas does', () => {
    const handedIn = (prefix: string) =>
      workOf('c', { lms: { system: 'canvas', id: '3', prefix }, attempt: 30, flaggedLate: prefix.includes('LATE') });
    const { records } = mergeDownload([], [handedIn('c_LATE_3_30')]);
    expect(records[0]?.flaggedLate).toBe(true);
    expect(mergeDownload(records, [handedIn('c_3_30')]).records[0]?.flaggedLate).toBe(false);
  });

  it('flags only new and changed work when it is called late, and the flag lasts', () => {
    const download = [workOf('b'), workOf('c')];
    const { records } = mergeDownload(stored, download, true);
    expect(records.map(({ flaggedLate }) => flaggedLate)).toEqual([false, false, true]);
    expect(mergeDownload(records, download).records).toEqual(records);
  });
});

describe('which attempt a run ends up with', () => {
  const from = (system, attempt: number, text?: string, fields = {}) =>
    workOf('a', {
      lms: { system, id: '1' },
      attempt,
      source: text && sourceOf(text),
      files: text ? ['boggle.c'] : [],
      ...fields,
    });
  function merged(...downloads) {
    let result = mergeDownload([], []);
    for (const work of downloads) result = mergeDownload(result.records, [work]);
    return { ...result, program: atob(result.records[0].source?.base64 ?? '') };
  }

  it.each(['gradescope', 'submitty'])('is the one that %s has made active again, with a warning', (system) => {
    const { program, notes, records } = merged(
      from(system, 2, 'later'),
      from(system, 1, 'active', { inactiveAttempts: [2] }),
    );
    expect([program, notes]).toEqual(['active', [expect.stringContaining('an earlier attempt is the active one')]]);
    expect(records[0]).not.toHaveProperty('inactiveAttempts');
  });

  it('is not that of an export from before the stored attempt', () => {
    expect(
      merged(from('gradescope', 2, 'later'), from('gradescope', 1, 'stale', { inactiveAttempts: [] })).program,
    ).toBe('later');
  });

  it("is Blackboard's program, whether the later comment comes before or after it", () => {
    const [program, comment] = [from('blackboard', 1, 'A'), from('blackboard', 2)];
    expect(merged(comment, program).program).toBe('A');
    expect(merged(program, comment)).toMatchObject({
      program: 'A',
      notes: [expect.stringContaining('keeps the earlier')],
    });
  });

  it('comes with a warning when its id had another name', () => {
    const { notes } = merged(from('canvas', 1, 'A'), from('canvas', 2, 'B', { name: 'z' }));
    expect(notes).toEqual([expect.stringContaining('a: the id 1 now comes under the name "z"')]);
  });

  it("is a pattern's for the student of that name, who keeps their id", () => {
    const { records, program } = merged(
      from('canvas', 900, 'A'),
      from('pattern', 1, 'B', { lms: { system: 'pattern', id: 'a' } }),
    );
    expect([records.length, records[0].lms.system, program]).toEqual([1, 'canvas', 'B']);
  });
});

describe('headers', () => {
  const withHeader = (text: string) =>
    workOf('a', {
      ...canvas('1', 20, ''),
      files: ['boggle.c', 'b.h'],
      source: { ...sourceOf('old'), headers: [sourceOf(text, 'b.h')] },
    });
  const marked = recordOf('a', ['match'], withHeader('one'));

  it('are a part of the program, so a change to one is run, and can be late', () => {
    expect(mergeDownload([marked], [withHeader('one')], true).records).toEqual([marked]);
    expect(mergeDownload([marked], [withHeader('two')], true).records).toMatchObject([
      { trials: [], flaggedLate: true },
    ]);
  });

  it('are not late where the run listed them and did not store them', () => {
    const listedOnly = { ...marked, source: sourceOf('old') };
    const { records } = mergeDownload([listedOnly], [withHeader('one')], true);
    expect(records).toMatchObject([{ source: marked.source, trials: [], flaggedLate: false }]);
  });

  it('stay when the main file alone is put in by hand', () => {
    const { records } = mergeDownload([marked], [workOf('a', { source: sourceOf('emailed') })]);
    expect(records[0].source).toEqual({ ...sourceOf('emailed'), headers: marked.source.headers });
  });
});

it.each([
  ['Zoë a+b&c', 'Zoë a+b&c'],
  ['a/b\\c:d', 'a_b_c_d'],
  ['..', '__'],
  ['CON', '_CON'],
  ['Name Jr.', 'Name Jr_'],
  ['', '_'],
  ['é'.repeat(200), 'é'.repeat(50)],
])('the name %j is stored as %j', (name, safe) => {
  expect(safeName(name)).toBe(safe);
});
