// Lateness, overrides and a file put in by hand, in words that suit both the student and the instructor.
import type { Rule } from '../../../assignment/rules.ts';
import type { MarkedRun, MarkedStudent, Override } from '../../../marking/marks/marked-run.ts';
import { isLate, ownDeadlineOf } from '../../../marking/marks/sum/lateness.ts';
import { figure } from '../figures.ts';
import { type Content, type Html, html } from '../html.ts';

export const ruleNames: Record<Rule, string> = {
  'file-name': 'the rule on the file’s name',
  struct: 'the rule against structures',
  'dynamic-allocation': 'the rule against dynamic allocation',
};

const replacedNote = html`<p class="note"><b>The file was replaced by hand.</b>
  The program that was marked is one that the instructor put in, not one from the learning system’s download.</p>`;

export function standingNotes(run: MarkedRun, student: MarkedStudent): Content {
  const { replacedByHand, overrides } = student;
  return [replacedByHand && replacedNote, lateness(run, student), whichAttempt(student), overrides.map(overrideNote)];
}

/** A program that was marked has a message only where two attempts were weighed. */
function whichAttempt({ program, status, message }: MarkedStudent): Content {
  if (!program || status === 'error' || message === '') return false;
  return html`<p class="note"><b>There were two attempts.</b> ${message}</p>`;
}

/** An ISO time as it was written, since the reader's own time zone may not be the course's. */
const readableTime = (time: string): string =>
  time
    .replace('T', ' ')
    .replace(/\.\d+/, '')
    .replace(/Z$/, ' UTC')
    .replace(/(:\d\d)([+-]\d\d:?\d\d)$/, '$1 UTC$2');

function lateness({ settings }: MarkedRun, student: MarkedStudent): Content {
  const { late, deadline, latePenalty, submittedAt } = student;
  if (!late) return false;
  const cost = latePenalty > 0 ? `The late penalty is ${figure(latePenalty)}%.` : 'No penalty was taken.';
  // Work that is late by a flag alone must not be shown beside times that say otherwise.
  const timeIsLate = isLate({ flaggedLate: false, submittedAt }, deadline, settings.deadline ?? deadline);
  if (submittedAt && deadline && !timeIsLate) {
    return html`<p class="note warn"><b>Flagged as late,</b> by the learning system or the instructor. ${cost}</p>`;
  }
  const when = submittedAt && `, at ${readableTime(submittedAt)}`;
  const whichDeadline = ownDeadlineOf(student) ? 'The individual deadline' : 'The deadline';
  return html`<p class="note warn"><b>Handed in late${when}.</b>
    ${deadline && `${whichDeadline} was ${readableTime(deadline)}.`} ${cost}</p>`;
}

function overrideNote(override: Override): Html {
  const reason = override.reason && html`Reason: <bdi>${override.reason}</bdi>`;
  return html`<p class="note"><b>The instructor ${whatOverrideDid(override)}.</b> ${reason}</p>`;
}

function whatOverrideDid(override: Override): string {
  if ('mark' in override) return `set the mark to ${figure(override.mark)}, in place of the one worked out here`;
  if ('adjust' in override) return adjustment(override.adjust);
  if ('deadline' in override) return `set an individual deadline of ${readableTime(override.deadline)}`;
  if (override.waive === 'late') return 'waived the late penalty';
  return `waived ${ruleNames[override.waive]}`;
}

function adjustment(points: number): string {
  const size = Math.abs(points) === 1 ? '1 point' : `${figure(Math.abs(points))} points`;
  return points < 0 ? `took ${size} off the mark` : `added ${size} to the mark`;
}
