// With each sample report comes the state of every field: whether it applies, its fault, and its default.
import { offsetOfBrowser } from '../../frame/offset.browser.ts';

interface FieldState {
  readonly applies: boolean;
  readonly text: string;
  readonly fault: string;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const controlsIn = (field: Element): Control[] => [...field.querySelectorAll<Control>('[aria-invalid]')];

function follow(field: HTMLElement, { applies, text, fault }: FieldState): void {
  field.hidden = !applies;
  field.querySelector('.field-fault')?.replaceChildren(fault);
  const controls = controlsIn(field);
  for (const control of controls) control.setAttribute('aria-invalid', String(fault !== ''));

  const shown = field.querySelector<HTMLInputElement>('[data-shown]');
  if (!shown || shown.value === text) return;
  shown.value = text;
  for (const [index, control] of controls.entries()) {
    if (control instanceof HTMLInputElement && control.type === 'checkbox') {
      control.checked = text.split(' ').includes(control.value);
    } else {
      control.value = controls.length > 1 ? (text.split(' ')[index] ?? '') : text;
      control.dispatchEvent(new Event('change'));
    }
  }
}

document.getElementById('sample')?.addEventListener('htmx:afterSwap', () => {
  const states: Record<string, FieldState> = JSON.parse(
    document.querySelector<HTMLElement>('[data-states]')?.dataset.states ?? '{}',
  );
  for (const field of document.querySelectorAll<HTMLElement>('[data-field]')) {
    const state = states[field.dataset.field ?? ''];
    if (state) follow(field, state);
  }
});

document.getElementById('settings')?.addEventListener('input', ({ target }) => {
  const field = (target as Element).closest('[data-field]');
  // From now on the field is the person's, and no default moves it.
  field?.querySelector('[data-shown]')?.remove();
  if (!field?.matches('.setting-time')) return;
  const [time, offset] = controlsIn(field);
  if (!time?.value || !offset || target !== time) return;
  // An offset that the person gave, or that the file has, is left alone.
  if (offset.value !== '' && offset.value !== offset.dataset.suggested) return;
  offset.value = offsetOfBrowser(time.value);
  offset.dataset.suggested = offset.value;
});
