export const NO_ANSWER =
  'The console does not answer. If it was stopped, start it again and open the address that it prints.';

/** Says at the top of the page that a request failed. With no message, it clears that. */
export function showTrouble(message?: string): void {
  const place = document.getElementById('trouble');
  if (message === undefined) {
    place?.replaceChildren();
    return;
  }
  if (place?.textContent === message) return;
  const note = document.createElement('p');
  note.className = 'note notice bad';
  note.textContent = message;
  place?.replaceChildren(note);
}
