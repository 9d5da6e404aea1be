import { createHash } from 'node:crypto';
import { Html, html } from './html.ts';

/** The built stylesheet and script, which a page carries inside itself. */
export interface PageAssets {
  readonly style: string;
  readonly resultsScript: string;
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Where a page's script may send requests. */
type Reach = 'nowhere' | 'own-origin';

/** Allows this one stylesheet and script, and no request beyond `reach`. `style` attributes do not work. */
function securityPolicy(style: string, script: string | undefined, reach: Reach): string {
  const directives = [
    "default-src 'none'",
    `style-src ${hashOf(style)}`,
    `script-src ${script ? hashOf(script) : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  if (reach === 'own-origin') directives.push("connect-src 'self'");
  return directives.join('; ');
}

/** What goes before and after a page's body. */
export function shell(
  title: string,
  style: string,
  script?: string,
  reach: Reach = 'nowhere',
): { start: string; end: string } {
  const start = html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Html(securityPolicy(style, script, reach))}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${new Html(style)}</style>
    </head>
    <body>
    `;
  const scriptElement = script ? `<script>${script}</script>` : '';
  return { start: start.markup, end: `${scriptElement}\n</body>\n</html>\n` };
}

/** A whole page that has no script. */
export function page(title: string, body: Html, assets: PageAssets): string {
  const { start, end } = shell(title, assets.style);
  return start + body.markup + end;
}
