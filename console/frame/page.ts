// What surrounds every page of the console.
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';

const sections = {
  Runs: addressOf.runs,
  Assignments: addressOf.assignments,
  Compare: addressOf.compare(),
  SQL: addressOf.sql(),
};

export interface Page {
  readonly title: string;
  readonly section?: keyof typeof sections;
  /** `narrow` suits a form, and `wide` things side by side. */
  readonly width?: 'narrow' | 'wide';
  /** With the page's one `h1`. */
  readonly body: Content;
}

/** The content security policy forbids `eval` and inline styles, and marks must not be kept in the browser's storage. */
const HTMX_CONFIG = JSON.stringify({
  allowEval: false,
  allowScriptTags: false,
  includeIndicatorStyles: false,
  historyCacheSize: 0,
  refreshOnHistoryMiss: true,
  attributesToSettle: [],
});

export function showPage(context: Context, page: Page, status: ContentfulStatusCode = 200): Response {
  return context.html(wholePage(page).markup, status);
}

/** The answer to a request by htmx, which puts it into the page that is open. */
export const showPart = (context: Context, part: Content): Response => context.html(html`${part}`.markup);

/** After a form has changed something, so that a reload does not send it again. */
export const goTo = (context: Context, address: string): Response => context.redirect(address, 303);

function wholePage({ title, section, width, body }: Page): Html {
  const links = Object.entries(sections).map(([name, address]) => navigationLink(name, address, name === section));
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="htmx-config" content="${HTMX_CONFIG}">
    <title>${title} · boggle-grader</title>
    <link rel="icon" href="/icon.svg">
    <link rel="stylesheet" href="/console.css">
    <script src="/console.js" defer></script>
    </head>
    <body>
    <header class="top-bar"><a class="skip" href="#main">Skip to the content</a>
    <a class="product" href="${addressOf.runs}"><img src="/icon.svg" alt="" width="24" height="24"><span>boggle-grader</span></a>
    <nav class="sections" aria-label="Console">${links}</nav></header>
    <main id="main" class="${width}"><div id="trouble" role="alert"></div>${body}</main>
    </body>
    </html>
    `;
}

export function navigationLink(name: string, address: string, isCurrent: boolean): Html {
  return html`<a href="${address}" ${isCurrent && html`aria-current="page"`}>${name}</a>`;
}
