// A file for a learning system is made twice: once to show what there is to say about it, and once to download it.
// The server keeps nothing in between. The download carries the digest of what was shown, and must still match it.
import { hash } from 'node:crypto';
import { GraderError, type Notice, type Reporting } from '../../client/index.ts';

import { type Content, html } from '../../views/html/html.ts';
import { noticeList } from '../frame/parts.ts';

export type Form = Readonly<Record<string, string | File | undefined>>;

export interface MadeFile {
  readonly text: string;
  readonly notices: readonly Notice[];
}

/** The file, or what keeps it from being made, or what is still to be chosen. */
export type Outcome = MadeFile | { readonly fault: GraderError } | { readonly toDo: string };

export function faultOf(error: unknown): Outcome {
  if (error instanceof GraderError) return { fault: error };
  throw error;
}

export function tryToMake(make: (reporting: Reporting) => string): Outcome {
  const notices: Notice[] = [];
  try {
    return { text: make({ onNotice: (notice) => notices.push(notice) }), notices };
  } catch (error) {
    return faultOf(error);
  }
}

/** Undefined where it is blank. */
export function textIn(form: Form, name: string): string | undefined {
  const value = form[name];
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

export function pointsIn(form: Form): number | undefined {
  const text = textIn(form, 'points');
  if (text === undefined) return undefined;
  const points = Number(text);
  if (Number.isFinite(points) && points > 0) return points;
  throw new GraderError('usage', `Points must be a number above 0, not "${text}".`);
}

const digestOfFile = ({ text, notices }: MadeFile): string => hash('sha256', JSON.stringify([text, notices]));

/** The end of a form: the notices, the worst first, and only then the button. */
export function checkedFile(outcome: Outcome, button: string): Content {
  if ('toDo' in outcome) return html`<p class="quiet">${outcome.toDo}</p>`;
  if ('fault' in outcome) return html`<p class="note notice bad">${outcome.fault.message}</p>`;
  const notices = outcome.notices.toSorted((a, b) => Number(a.level === 'info') - Number(b.level === 'info'));
  return html`${noticeList(notices)}<input type="hidden" name="checked" value="${digestOfFile(outcome)}">
    <p class="actions"><button class="primary">${button}</button></p>`;
}

export function asChecked(outcome: Outcome, checked: Form[string]): string {
  if ('toDo' in outcome) throw new GraderError('usage', outcome.toDo);
  if ('fault' in outcome) throw outcome.fault;
  if (checked === digestOfFile(outcome)) return outcome.text;
  const advice = 'Go back, reload the page, and read its notices again.';
  throw new GraderError('conflict', `A mark or a choice has changed since this file was checked. ${advice}`);
}
