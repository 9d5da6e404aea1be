// The console holds students' marks, and any page or program on this machine can reach its port.
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';

/** Who may use the console. */
export interface Entry {
  readonly port: number;
  readonly token: string;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

export const safeHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
  },
  // Under `no-referrer`, a browser would post the console's own forms with `Origin: null`.
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
});

/** No mark is left in a browser's cache, and Back never shows one that has changed since. */
export const nothingCached: MiddlewareHandler = async (context, next) => {
  await next();
  context.header('Cache-Control', 'no-store');
};

const NOT_FOR_OTHER_SITES = 'The console does not answer other sites.\n';

/** A foreign `Host` is another site's name that was pointed at 127.0.0.1. A foreign `Origin` is another site's page. */
export function ownSiteOnly({ port }: Entry): MiddlewareHandler {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return async (context, next) => {
    const host = context.req.header('Host') ?? '';
    if (!ownHosts.includes(host)) return context.text(`The console answers only at ${ownHosts[0]}.\n`, 403);
    const origin = context.req.header('Origin');
    if (origin !== undefined && origin !== `http://${host}`) {
      return context.text(NOT_FOR_OTHER_SITES, 403);
    }
    return next();
  };
}

const NEEDS_TOKEN =
  'Open the whole address that "boggle-grader serve" printed. It changes each time the console starts.\n';

export function tokenOrCookie({ port, token }: Entry): MiddlewareHandler {
  // A browser keeps one set of cookies for all of a host's ports.
  const cookieName = `boggle-grader-${port}`;
  const isTheToken = async (given: string | undefined): Promise<boolean> =>
    given !== undefined && (await timingSafeEqual(token, given));

  return async (context, next) => {
    const startedBy = context.req.header('Sec-Fetch-Site');

    if (await isTheToken(context.req.query('token'))) {
      await next();
      setCookie(context, cookieName, token, { httpOnly: true, sameSite: 'Strict', path: '/' });
      return;
    }

    if (!(await isTheToken(getCookie(context, cookieName)))) return context.text(NEEDS_TOKEN, 401);
    // A page on another port is the "same site", so its links and images carry the cookie, and no `Origin`.
    if (startedBy === 'same-site' || startedBy === 'cross-site') {
      return context.text(NOT_FOR_OTHER_SITES, 403);
    }
    return next();
  };
}
