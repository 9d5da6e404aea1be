import { Hono } from 'hono';
import { consoleAssets } from '../../client/assets.ts';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#1f6690"/>
<text x="16" y="24" font-family="sans-serif" font-size="22" font-weight="700" text-anchor="middle" fill="#fff">B</text></svg>`;

export function assetRoutes(): Hono {
  const { style, script } = consoleAssets();
  return new Hono()
    .get('/console.css', (context) => context.body(style, 200, { 'Content-Type': 'text/css; charset=utf-8' }))
    .get('/console.js', (context) => context.body(script, 200, { 'Content-Type': 'text/javascript; charset=utf-8' }))
    .get('/icon.svg', (context) => context.body(ICON, 200, { 'Content-Type': 'image/svg+xml' }));
}
