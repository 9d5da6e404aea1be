// What a page's script does when a row or a word is picked.
import type { Html } from '../html.ts';
import type { RulesOf } from './invalid-word/rules-of-rows.ts';
import type { ListedSubmission } from './listed-submission.ts';
import { pickedWord } from './submission-panel.ts';

export const indexOfRadio = (event: Event): number => Number((event.target as HTMLInputElement).value);

export function fill(selector: string, content: Html): void {
  (document.querySelector(selector) as HTMLElement).innerHTML = content.markup;
}

export function showWord(submission: ListedSubmission, index: number, rulesOf: RulesOf): void {
  const { board, explanation } = pickedWord(submission, index, rulesOf);
  fill('#drawing', board);
  fill('#why', explanation);
}

/** Moves only the list. `scrollIntoView` would move the window too. */
export function scrollToPicked(list: string, item: string): void {
  const box = document.querySelector(list);
  if (!box) return;
  box.scrollTop = 0;
  const picked = box.querySelector(':checked')?.closest(item)?.getBoundingClientRect();
  const { bottom, height } = box.getBoundingClientRect();
  if (picked && picked.bottom > bottom) box.scrollTop = picked.bottom - bottom + (height - picked.height) / 3;
}
