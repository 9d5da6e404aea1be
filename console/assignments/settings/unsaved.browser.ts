// Asks before a form with unsaved changes is left.

function warnOfChanges(form: HTMLFormElement): void {
  const entries = (): string => JSON.stringify([...new FormData(form)].filter(([name]) => !name.startsWith('shown:')));
  const atFirst = entries();
  const isUnsaved = (): boolean => form.hasAttribute('data-unsaved') || entries() !== atFirst;
  const show = (): void =>
    form.querySelector('[data-unsaved-note]')?.replaceChildren(isUnsaved() ? 'Not saved yet' : '');
  let isSaving = false;

  form.addEventListener('submit', () => {
    isSaving = true;
  });
  form.addEventListener('input', () => {
    isSaving = false;
    show();
  });
  document.addEventListener('htmx:afterSwap', show);
  addEventListener('beforeunload', (event) => {
    if (!isSaving && isUnsaved()) event.preventDefault();
  });
  show();
}

document.querySelectorAll<HTMLFormElement>('form[data-warns]').forEach(warnOfChanges);
