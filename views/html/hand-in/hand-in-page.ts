import { html, jsonBlock } from '../html.ts';
import { shell } from '../shell.ts';
import { spokenTime } from './spoken-time.ts';
import { type HandInData, MOST_FILE_SIZE, MOST_FILES } from './upload-form.ts';

/** The built stylesheet and script. */
export interface HandInAssets {
  readonly style: string;
  readonly script: string;
}

export interface HandInPage extends HandInData {
  readonly run: string;
  readonly student: string;
}

/** It must be served from the bucket that its form names: it may talk to no other origin. */
export function handInPage({ run, student, until, form }: HandInPage, { style, script }: HandInAssets): string {
  const { start, end } = shell(`Hand in: ${student}`, style, script, 'own-origin');
  const data: HandInData = { until, form };
  const body = html`<main>
    <header>
      <p class="quiet"><bdi>${run}</bdi></p>
      <h1>Hand in your work</h1>
    </header>
    <dl>
      <div><dt>This link is for</dt><dd><bdi>${student}</bdi></dd></div>
      <div><dt>It closes on</dt><dd><time datetime="${until}">${spokenTime(Date.parse(until), until)}</time></dd></div>
    </dl>
    <p class="quiet">If that is not your name, stop and tell your instructor. Keep this link to yourself.
      Your deadline may be earlier than the time when the link closes.</p>
    <noscript><p class="note bad">This page needs JavaScript. Turn it on, or use another browser.</p></noscript>
    <form novalidate>
      <label for="files">Your files</label>
      <p id="limits" class="quiet">Choose every file of your program, each time that you hand in.
        Name them exactly as the assignment says: a copy with “(1)” in its name can lose marks.
        Up to ${MOST_FILES} files, of at most ${MOST_FILE_SIZE} each.</p>
      <input id="files" type="file" multiple aria-describedby="limits">
      <button type="submit">Hand in</button>
    </form>
    <div id="status" role="status"></div>
    <div id="problem" role="alert"></div>
    <section id="receipts" aria-labelledby="receipts-title" hidden>
      <h2 id="receipts-title">Receipts</h2>
      <p class="quiet">Print or save this page if you want to keep them. Reloading it clears this list, but not your work.</p>
      <ol reversed></ol>
    </section>
    </main>
    ${jsonBlock(data)}`;
  return start + body.markup + end;
}
