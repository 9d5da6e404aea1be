import './browser/keys.browser.ts';

const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
for (const time of document.querySelectorAll<HTMLTimeElement>('time[data-local]')) {
  time.textContent = timeFormat.format(new Date(time.dateTime));
}

// The source opens at its first hint. `scrollIntoView` would move the whole page too.
for (const listing of document.querySelectorAll('.source-pane pre')) {
  const hinted = listing.querySelector('mark');
  if (!hinted) continue;
  listing.scrollTop =
    hinted.getBoundingClientRect().top - listing.getBoundingClientRect().top - listing.clientHeight / 3;
}

for (const button of document.querySelectorAll<HTMLElement>('[data-ticks]')) {
  button.addEventListener('click', () => {
    for (const box of document.querySelectorAll<HTMLInputElement>('[name=ticked]'))
      box.checked = button.dataset.ticks === 'all';
  });
}
