import { LIMITS_IN_WORDS, MOST_BYTES_SENT } from '../../client/kept/check-upload.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { hiddenFields } from '../frame/fields.ts';

export interface DropZone {
  /** Such as `Drop a download here`. */
  readonly title: string;
  readonly advice: Content;
  /** Once the upload is whole, a form goes here, with the upload's id as `upload`. See `services.uploads`. */
  readonly action: string;
  /** @default 'get' */
  readonly method?: 'get' | 'post';
  /** That form's other fields. */
  readonly fields?: Readonly<Record<string, string | undefined>>;
}

/** A page has one at most, and it takes what is dropped anywhere on that page. */
export function dropZone({ title, advice, action, method = 'get', fields = {} }: DropZone): Html {
  return html`<form class="drop-zone" method="${method}" action="${action}" aria-label="${title}"
    data-most-bytes="${MOST_BYTES_SENT}" data-limits="${LIMITS_IN_WORDS}">
    ${hiddenFields({ ...fields, upload: '' })}
    <div data-while="idle"><h2>${title}</h2><p class="quiet">${advice}</p>
    <p class="actions">
    <label class="button">Choose a file<input class="unseen" type="file" multiple></label>
    <label class="button">Choose a folder<input class="unseen" type="file" webkitdirectory></label></p></div>
    <div data-while="sending" hidden><h2 role="status"></h2><progress aria-label="Uploading"></progress>
    <p class="actions"><span class="quiet" data-sent></span><button type="button">Cancel the upload</button></p></div>
    <p class="note notice bad" role="alert" hidden></p></form>`;
}
