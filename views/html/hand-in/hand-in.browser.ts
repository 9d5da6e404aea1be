// The script of a student's page. It says "handed in" only of an attempt whose every file S3 has confirmed.
import { readChosenFiles } from './read-chosen-files.ts';
import { type Sent, sendFile } from './send-file.ts';
import { spokenTime } from './spoken-time.ts';
import { type HandInData, newAttemptId } from './upload-form.ts';

const find = <Found extends HTMLElement>(selector: string): Found => document.querySelector(selector) as Found;

const { until, form }: HandInData = JSON.parse(find('script[type="application/json"]').textContent ?? '');
const input = find<HTMLInputElement>('#files');
const button = find('button');
let isSending = false;

function element(tag: string, className: string, ...content: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

function say(tone: 'busy' | 'good' | 'warn' | 'bad', headline: string, detail: string): void {
  const [place, other] = tone === 'bad' ? ['#problem', '#status'] : ['#status', '#problem'];
  find(other).replaceChildren();
  find(place).replaceChildren(element('p', `note ${tone}`, element('b', '', headline), ' ', detail));
  find(place).scrollIntoView({ block: 'nearest' });
}

async function handIn(): Promise<void> {
  const files = await readChosenFiles(Array.from(input.files ?? []));
  if (typeof files === 'string') return say('bad', 'Nothing was sent.', files);

  const attempt = newAttemptId();
  let time: number | undefined;
  for (const [index, file] of files.entries()) {
    say('busy', `Sending ${file.name}…`, 'Keep this page open.');
    const sent = await sendFile(form, attempt, file);
    if (sent.outcome !== 'stored') return sayFailed(sent, index, files.length);
    time = sent.time;
  }
  const when = time === undefined ? 'The server gave no time' : spokenTime(time, until);
  addReceipt(when, attempt, files);
  input.value = '';
  say('good', 'Handed in.', time === undefined ? `${when}.` : `The server received your work on ${when}.`);
}

function sayFailed({ outcome, why }: Exclude<Sent, { outcome: 'stored' }>, arrived: number, total: number): void {
  if (arrived > 0) {
    const headline = `This attempt is incomplete: ${arrived} of your ${total} files arrived.`;
    say('bad', headline, `It may be marked as it is, unless you send them all again. ${why}`);
    return;
  }
  say('bad', outcome === 'refused' ? 'This attempt was not accepted.' : 'This attempt may not have arrived.', why);
}

function addReceipt(when: string, attempt: string, files: readonly File[]): void {
  const lines = files.map(({ name, size }) =>
    element('li', '', element('bdi', '', name), ` (${size.toLocaleString('en')} ${size === 1 ? 'byte' : 'bytes'})`),
  );
  const reference = element('p', 'quiet', `Reference: ${attempt}`);
  find('#receipts ol').prepend(element('li', '', element('b', '', when), element('ul', '', ...lines), reference));
  find('#receipts').hidden = false;
}

function setSending(value: boolean): void {
  isSending = value;
  // Not `disabled`, which would take the keyboard's focus away.
  button.setAttribute('aria-disabled', String(value));
}

find('form').addEventListener('submit', (event) => {
  event.preventDefault();
  if (isSending) return;
  setSending(true);
  void handIn().finally(() => setSending(false));
});

// An earlier "Handed in" must not seem to speak for files that have only been chosen.
input.addEventListener('change', () => {
  if (!isSending) say('busy', 'Not sent yet.', 'Press the button to send what you have chosen.');
});

addEventListener('beforeunload', (event) => {
  if (isSending) event.preventDefault();
});

// This device's clock may be wrong, so only S3 refuses an upload.
if (Date.now() > Date.parse(until)) {
  say('warn', "By this device's clock, the link has closed.", 'If so, an upload will be refused. Ask your instructor.');
}
