// A run's page: its tiles set the filters, and the keyboard keeps its place when the list is replaced.
const form = document.querySelector<HTMLFormElement>('#pair-filters');
const field = (name: string): HTMLInputElement => form?.elements.namedItem(name) as HTMLInputElement;
const isOn = (tile: HTMLButtonElement): boolean => field(tile.name).value === tile.value;

function showTiles(): void {
  for (const tile of Array.from(document.querySelectorAll<HTMLButtonElement>('.headline button'))) {
    tile.setAttribute('aria-pressed', String(isOn(tile)));
    // The first page may have had no output to show that there is such a filter.
    field(tile.name).hidden = false;
  }
}

/** A tile's number is of the whole run, so its filter takes the place of the others. */
function toggle(tile: HTMLButtonElement): void {
  const wasOn = isOn(tile);
  for (const name of wasOn ? [tile.name] : ['search', 'status', 'output']) field(name).value = '';
  if (!wasOn) field(tile.name).value = tile.value;
  form?.requestSubmit();
}

/** The link that had the focus has gone with the old list. */
function showNewList(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('#pair-list .table')?.focus({ preventScroll: true });
  if (form && form.getBoundingClientRect().top < 0) form.scrollIntoView();
}

type ConfigRequest = CustomEvent<{ readonly formData: FormData }>;

if (form) {
  document.addEventListener('click', ({ target }) => {
    const tile = (target as Element).closest<HTMLButtonElement>('.headline button');
    if (tile) toggle(tile);
  });
  // Empty fields would only lengthen the address.
  form.addEventListener('htmx:configRequest', (event) => {
    const { formData } = (event as ConfigRequest).detail;
    for (const name of ['search', 'status', 'output', 'sort', 'order']) {
      if (formData.get(name) === '') formData.delete(name);
    }
  });
  document.addEventListener('htmx:afterSettle', ({ target }) => {
    showTiles();
    if ((target as Element).id === 'pair-list') showNewList();
  });
}

export {};
