import { address } from '../addresses.ts';
import { sizeInWords } from '../frame/sizes.ts';
import { type Gathered, gatherChosen, gatherDropped } from './gather.browser.ts';

/** Set while an upload is under way. */
let sending: AbortController | undefined;

// It is looked for each time, since htmx may have swapped it.
const zone = (): HTMLFormElement | null => document.querySelector('form.drop-zone');

function partOf<Part extends HTMLElement>(selector: string): Part {
  return zone()?.querySelector(selector) as Part;
}

function show(state: 'idle' | 'sending', fault = ''): void {
  partOf('[data-while=idle]').hidden = state !== 'idle';
  partOf('[data-while=sending]').hidden = state !== 'sending';
  partOf('[role=alert]').hidden = fault === '';
  partOf('[role=alert]').textContent = fault;
}

function showProgress(title: string, sent?: { loaded: number; total: number }): void {
  const bar = partOf<HTMLProgressElement>('progress');
  if (partOf('[role=status]').textContent !== title) partOf('[role=status]').textContent = title;
  partOf('[data-sent]').textContent = sent ? `${sizeInWords(sent.loaded)} of ${sizeInWords(sent.total)}` : '';
  if (sent && sent.loaded < sent.total) bar.value = sent.loaded / sent.total;
  else bar.removeAttribute('value');
}

/** Returns the upload's id. `fetch` cannot tell how much has been sent. */
function send({ name, folder, body }: Gathered, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const { mostBytes, limits } = zone()?.dataset ?? {};
  if (body.size > Number(mostBytes)) throw new Error(`"${name}" was not uploaded: the limit is ${limits}.`);
  const brokeOff = `The upload of "${name}" broke off, and nothing was kept. The console may have stopped, or a file may have changed.`;
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.addEventListener('progress', (sent) => showProgress(`Uploading ${name}`, sent));
    request.addEventListener('loadend', () => {
      if (request.status === 201) resolve(JSON.parse(request.responseText).id);
      else reject(new Error(request.responseText || brokeOff));
    });
    signal.addEventListener('abort', () => request.abort());
    request.open('POST', address('/uploads', { name, folder }));
    request.send(body);
  });
}

async function upload(gather: (signal: AbortSignal) => Gathered | Promise<Gathered>): Promise<void> {
  if (sending) return;
  sending = new AbortController();
  const { signal } = sending;
  show('sending');
  showProgress('Reading the files');
  partOf('[data-while=sending] button').focus();
  try {
    partOf<HTMLInputElement>('[name=upload]').value = await send(await gather(signal), signal);
    zone()?.submit();
  } catch (error) {
    show('idle', signal.aborted ? '' : (error as Error).message);
    partOf('[type=file]').focus();
  } finally {
    sending = undefined;
  }
}

const isForTheZone = (event: DragEvent): boolean =>
  zone() !== null && event.dataTransfer?.types.includes('Files') === true;

document.addEventListener('dragover', (event) => {
  if (!isForTheZone(event)) return;
  event.preventDefault();
  document.body.classList.add('dragging');
});
document.addEventListener('dragleave', () => document.body.classList.remove('dragging'));
document.addEventListener('drop', (event) => {
  document.body.classList.remove('dragging');
  if (!isForTheZone(event)) return;
  event.preventDefault();
  void upload((signal) => gatherDropped(event.dataTransfer as DataTransfer, signal));
});

document.addEventListener('change', ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.matches('.drop-zone [type=file]')) return;
  const files = [...(target.files ?? [])];
  // Or choosing the same file again would be no change.
  target.value = '';
  void upload(() => gatherChosen(files));
});

document.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.matches('.drop-zone [data-while=sending] button')) sending?.abort();
});

addEventListener('pageshow', ({ persisted }) => {
  if (persisted && zone()) show('idle');
});
