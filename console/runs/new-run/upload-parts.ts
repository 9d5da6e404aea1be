import { LIMITS_IN_WORDS } from '../../../client/kept/check-upload.ts';
import { type Html, html } from '../../../views/html/html.ts';
import { address } from '../../addresses.ts';
import { dropZone } from '../../uploads/drop-zone.ts';
import type { Choices } from '../forms.ts';

/** `choices` are made already on the page that follows. */
export function downloadDropZone(
  choices: Choices = {},
  title = "Drop students' work or pairs anywhere on this page",
): Html {
  const advice = `A zip, a tar, a folder, or one student's file, of up to ${LIMITS_IN_WORDS}. You see how it was read before anything is marked.`;
  return dropZone({ title, advice, action: '/upload', fields: choices });
}

export function discardButton(upload: string): Html {
  return html`<form method="post" action="${address('/upload/discard', { upload })}"><button>Discard</button></form>`;
}
