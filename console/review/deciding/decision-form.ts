import { offsetOf } from '../../../assignment/times.ts';
import type { ListedStudent, MarkedStudent, StudentInDetail } from '../../../client/index.ts';
import { LONGEST_REASON } from '../../../marking/marks/decisions/read-decision.ts';
import { overrideText } from '../../../marking/marks/overrides/override.ts';
import { isWaived } from '../../../marking/marks/overrides/waivers.ts';
import { groupBy } from '../../../marking/names.ts';
import { figure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { ruleNames } from '../../../views/html/marks/standing-notes.ts';
import { type Key, keyCap, onKey } from '../keys.ts';
import { type Place, studentAt } from '../place.ts';
import { sharedMistakes } from '../same-mistake/mistakes.ts';
import { nameField } from './decider.ts';
import type { Kind, Typed } from './typed.ts';

const MOST_REASONS_OFFERED = 30;

interface Deciding {
  readonly place: Place;
  readonly detail: StudentInDetail;
  /** The whole class. */
  readonly students: readonly ListedStudent[];
  readonly revision: string;
  readonly typed: Typed;
  readonly whyUnsaved?: Content;
  /** Of the person, if they have given it. */
  readonly name?: string;
}

/** One kind of decision. The stylesheet shows the fields of the one that is chosen. */
interface Choice {
  readonly kind: Kind;
  readonly title: string;
  readonly key: Key;
  /** False where it cannot be made for this student. */
  readonly fields: Html | false;
}

export function decisionForm({ place, detail, students, revision, typed, whyUnsaved, name }: Deciding): Html {
  const { student } = detail;
  const choices = choicesFor(detail, typed);
  const chosen = choices.some(({ kind, fields }) => kind === typed.kind && fields) ? typed.kind : 'adjust';
  const isListed = student.review.length > 0;
  return html`<section id="decision"><h2 class="unseen">Decision</h2>
    <form method="post" action="${studentAt(place, student.student)}" autocomplete="off" data-decides data-typed>
    ${whyUnsaved && html`<p class="note bad" role="alert" tabindex="-1" autofocus>${whyUnsaved}</p>`}
    <input type="hidden" name="revision" value="${revision}">
    <fieldset class="kinds" aria-label="Kind of decision">${choices.map((choice) => kindButton(choice, chosen))}</fieldset>
    ${choices.map(({ kind, fields }) => html`<div data-kind="${kind}">${fields}</div>`)}
    ${reasonField(typed, students)}
    ${isListed && html`<label class="choice"><input type="checkbox" name="checked" value="yes" ${typed.checked === 'yes' && 'checked'}> Take off the review list</label>`}
    <div class="actions"><button class="primary">Save ${keyCap('Enter')}</button>
    ${isListed && html`<button name="looks-right" formnovalidate data-waits data-discards ${onKey('c')}>Looks right ${keyCap('c')}</button>`}</div>
    ${sameMistakeButtons(student, students)}
    ${name === undefined ? nameField(name) : html`<details><summary class="quiet">Deciding as <bdi>${name}</bdi></summary>${nameField(name)}</details>`}
    </form></section>`;
}

function kindButton({ kind, title, key, fields }: Choice, chosen: Kind): Html {
  if (!fields)
    return html`<label title="This student has nothing to ${kind}"><input type="radio" name="kind" disabled>${title}</label>`;
  return html`<label><input type="radio" name="kind" value="${kind}" ${kind === chosen && 'checked'} ${onKey(key)}>${title} ${keyCap(key)}</label>`;
}

const textField = (name: string, label: string, example: string, value: string | undefined): Html =>
  html`<label class="field"><span>${label}</span><input name="${name}" value="${value}" placeholder="${example}"></label>`;

function choicesFor({ run, student }: StudentInDetail, typed: Typed): Choice[] {
  const adjust = textField('adjust', 'Points to add or take off', '+5 or -10', typed.adjust);
  const mark = textField('mark', 'Final mark', '0 to 100', typed.mark);
  const waivers = waiverBoxes(student, typed);
  const waive = waivers.length > 0 && html`<fieldset><legend>What to waive</legend>${waivers}</fieldset>`;
  // Times from some learning systems are read on the clock of the run's deadline, so that is the one to offer.
  const offset = typed.offset || offsetOf(run.settings.deadline ?? '');
  const deadline = html`<label class="field"><span>Their own deadline</span>
    <input type="datetime-local" name="deadline" value="${typed.deadline}"></label>
    ${textField('offset', 'Offset from UTC', '-05:00', offset)}`;
  const choices: Choice[] = [
    { kind: 'adjust', title: 'Adjust', key: 'a', fields: adjust },
    { kind: 'mark', title: 'Set mark', key: 'm', fields: mark },
    { kind: 'waive', title: 'Waive', key: 'w', fields: waive },
    { kind: 'deadline', title: 'Deadline', key: 'd', fields: deadline },
  ];
  if (student.overrides.length === 0) return choices;
  const withdraw = html`<p>This withdraws: ${student.overrides.map(overrideText).join(', ')}.</p>`;
  return [...choices, { kind: 'withdraw', title: 'Withdraw', key: 'x', fields: withdraw }];
}

/** Where only one thing can be waived, it is ticked already, unless the person had ticked something else. */
function waiverBoxes(student: MarkedStudent, typed: Typed): Html[] {
  const names = { ...ruleNames, late: 'the late penalty' };
  const faults = new Set<keyof typeof names>(student.violations.map(({ rule }) => rule));
  if (student.late) faults.add('late');
  const waivable = [...faults].filter((what) => !isWaived(student, what));
  return waivable.map((what) => {
    const isTicked = typed.waive === '' ? waivable.length === 1 : typed.waive.split(' ').includes(what);
    return html`<label class="choice"><input type="checkbox" name="waive" value="${what}" ${isTicked && 'checked'}> ${names[what]}</label>`;
  });
}

/** It offers the reasons that stand in this run, the commonest first. */
function reasonField({ reason }: Typed, students: readonly ListedStudent[]): Html {
  const uses = groupBy(
    students.flatMap(({ overrides }) => overrides),
    (override) => override.reason,
  );
  const offered = [...uses].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_REASONS_OFFERED);
  return html`<label class="field"><span>Reason <small>(the student sees it)</small></span>
    <input name="reason" value="${reason}" required maxlength="${LONGEST_REASON}" list="reasons"></label>
    <datalist id="reasons">${offered.map(([text]) => html`<option value="${text}"></option>`)}</datalist>`;
}

function sameMistakeButtons({ student }: MarkedStudent, students: readonly ListedStudent[]): Content {
  const buttons = sharedMistakes(student, students).map(
    ({ id, name, count }) =>
      html`<button name="mistake" value="${id}">${name} <span class="quiet">${figure(count)} students</span></button>`,
  );
  return (
    buttons.length > 0 &&
    html`<fieldset class="same-mistake"><legend>Or apply it to everyone with this mistake</legend>${buttons}</fieldset>`
  );
}
