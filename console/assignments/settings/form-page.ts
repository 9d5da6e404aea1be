import type { Typed } from '../../../assignment/form/apply-form.ts';
import { type SkillId, skillMeaningsUnder } from '../../../assignment/skills.ts';
import type { Draft, DraftField } from '../../../client/assignments/edit-settings.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { addressOf } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { assignmentPage, type OpenAssignment } from '../assignment-page.ts';
import { presetWording } from '../list-page.ts';
import { drawField } from './draw-field.ts';
import { fieldStates } from './form-state.ts';
import { type FieldWording, fieldWording } from './wording.ts';

export interface SettingsForm {
  readonly draft: Draft;
  readonly typed: Typed;
  /** That of the files as the person has seen them. */
  readonly version: string;
  readonly note?: Content;
  /** Someone else changed the file meanwhile, so each changed field says what the file has now. */
  readonly isConflict?: boolean;
}

export function formPage(assignment: OpenAssignment, form: SettingsForm): Page {
  const { draft, typed, version, note } = form;
  const { at, path } = assignment;
  const next = draft.cases.length === 0 && html`<button name="then" value="cases">Save and go to the cases</button>`;
  const body = html`${note}<div class="settings">
    <form id="settings" method="post" action="${addressOf.assignment(path)}" autocomplete="off" data-warns ${typed.size > 0 && 'data-unsaved'}
    hx-post="${at('sample')}" hx-trigger="load, input delay:250ms" hx-target="#sample" hx-sync="this:replace" hx-indicator="#sample-panel">
    <input type="hidden" name="version" value="${version}">${sections(assignment, form)}
    <div class="actions save-bar"><button class="primary">Save</button>${next}
    <span class="quiet" role="status" data-unsaved-note></span><a class="to-sample" href="#sample-panel">Sample report</a>
    <a href="${at('text')}">Edit as text</a></div></form>
    <section id="sample-panel" aria-labelledby="sample-title"><h2 id="sample-title">Sample report <span class="quiet busy-note">Updating…</span></h2>
    <div id="sample"><p class="quiet">Working it out…</p></div></section></div>`;
  return assignmentPage(assignment, 'Settings', body);
}

function sections(assignment: OpenAssignment, form: SettingsForm): Html {
  const { settings, fields } = form.draft;
  const drawn = drawnFields(assignment, form);
  const some = (...names: string[]): Content => names.map((name) => drawn.get(name));
  const under = (group: string): Content => fields.map(({ name, path }) => path[0] === group && drawn.get(name));
  const row = (content: Content): Html => html`<div class="fields">${content}</div>`;
  const hasDriver = settings.preset !== 'exam';
  const { name, line } = presetWording[settings.preset];
  const weights = fields.filter(({ path }) => path[0] === 'weights');
  const hasWeights = weights.some((field) => field.text !== '' || form.typed.has(field.name));

  return html`<section><h2>Task</h2>${some('task')}
    ${hasDriver && html`<p><b>${name}.</b> ${line} The preset’s driver fixes the task, the report and the program.</p>`}</section>
    <section><h2>Rules</h2>${row(some('game.board.rows', 'game.board.columns'))}
    ${row(some('game.minLength', 'game.points'))}
    <div class="ticks">${some('game.board.square', 'game.board.repeatedLetters', 'game.diagonals', 'game.wrap', 'game.reuseCells', 'game.qIsQu', 'game.lowerCase')}</div>
    ${some('game.dictionary')}</section>
    <section ${hasDriver && 'hidden'}><h2>Wording of the report</h2>
    <p class="quiet">Programs must print exactly this. A dot is a space, and ↵ is the end of a line. An empty part is not printed.</p>
    ${under('report')}</section>
    <section ${hasDriver && 'hidden'}><h2>Program</h2>${row(some('program.language', 'program.file', 'program.main'))}
    ${row(some('program.input', 'program.boardFile', 'program.wordsFile'))}${some('program.sizeLine')}</section>
    <section><h2>Weights</h2>${some('scheme')}
    <div class="weights skill-weights"><p class="quiet">The skills’ weights are scaled to add up to 100.</p>${under('skills')}</div>
    ${row(some('formDeduction', 'crashDeduction', 'mendedCredit'))}
    ${weights.length > 0 && html`<details class="weights" ${hasWeights && 'open'}><summary>The weight of each case</summary>${under('weights')}</details>`}
    ${some('rules')}</section>
    <section><h2>Late work</h2>${some('deadline')}${row(some('latePenalty'))}</section>`;
}

function drawnFields({ at }: OpenAssignment, { draft, typed, isConflict }: SettingsForm): Map<string, Html> {
  const states = fieldStates(draft);

  function remarkOn({ name, kind, savedText, onlyAsTextOf: file }: DraftField): Content {
    if (file)
      return html`<small>This can be changed only in <a href="${at('text', { file })}">the text of ${file}</a>.</small>`;
    if (!isConflict || !typed.has(name)) return false;
    const inWords = kind === 'tick' ? savedText || 'no' : savedText.replaceAll('\n', '↵') || 'nothing';
    return html`<small class="field-conflict">Your change. The file now has: ${inWords}</small>`;
  }

  const drawn = new Map<string, Html>();
  for (const [index, field] of draft.fields.entries()) {
    const state = states[field.name];
    if (!state) continue;
    const particulars = { id: `field-${index}`, typed: typed.get(field.name), remark: remarkOn(field) };
    drawn.set(field.name, drawField({ ...field, ...state, ...wordingOf(field, draft), ...particulars }));
  }
  return drawn;
}

function wordingOf({ name, path: [group, key = ''] }: DraftField, { settings, cases }: Draft): FieldWording {
  if (group === 'skills') return { label: key, help: `The program ${skillMeaningsUnder(settings)[key as SkillId]}.` };
  if (group !== 'weights') return fieldWording[name] ?? { label: name };
  return { label: key, blank: '1', help: cases.includes(key) ? undefined : 'No case has this name. Clear its weight.' };
}
