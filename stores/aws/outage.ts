// Tells an outage, which may pass, from a refusal, which will not. It loads no part of the SDK.

const NETWORK_FAULTS = [
  'EADDRNOTAVAIL',
  'EAI_AGAIN',
  'EAI_FAIL',
  'ECONNABORTED',
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTDOWN',
  'EHOSTUNREACH',
  'ENETDOWN',
  'ENETRESET',
  'ENETUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ERR_SOCKET_CONNECTION_TIMEOUT',
  'ERR_STREAM_PREMATURE_CLOSE',
  'ETIMEDOUT',
  'TimeoutError',
];

/** Parts of the names of errors that may come with the status 400, or inside an answer of 200. */
const BUSY_SERVICE = [
  'InternalError',
  'RequestLimitExceeded',
  'RequestTimeout',
  'ServiceUnavailable',
  'SlowDown',
  'Throttl',
  'ThroughputExceeded',
  'TooManyRequests',
];

const NOT_IMPLEMENTED = 501;

export const SIGN_IN_OUTAGE = 'the sign-in service does not answer';

export function httpStatusOf(error: Error): number | undefined {
  return (error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode;
}

export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error) || error.name === 'AbortError') return false;
  const status = httpStatusOf(error) ?? 0;
  if (status === 408 || status === 429 || (status >= 500 && status !== NOT_IMPLEMENTED)) return true;
  if (error.message.includes(SIGN_IN_OUTAGE)) return true;

  const signs = `${error.name} ${(error as NodeJS.ErrnoException).code}`;
  return [...NETWORK_FAULTS, ...BUSY_SERVICE].some((sign) => signs.includes(sign)) || isOutage(error.cause);
}

/** Whether the SDK's timeouts ended the request. It also calls a refused connection a `TimeoutError`. */
export const hasHung = (error: Error): boolean => /socket timed out|did not establish a connection/.test(error.message);

/** A few words on what an outage looked like. */
export function describeOutage(error: Error): string {
  const status = httpStatusOf(error) ?? 0;
  if (status >= 400) return `HTTP ${status}, ${error.name}`;
  if (hasHung(error)) return 'the connection hangs';
  if (/^(aborted|socket hang up)/.test(error.message)) return 'the connection was cut';
  const [firstLine] = error.message.split('\n');
  return firstLine || (error as NodeJS.ErrnoException).code || error.name;
}
