import { GraderError, type GraderErrorCode } from '../../engine/grader-error.ts';
import { describeOutage, httpStatusOf, isOutage } from './outage.ts';

/** The SDK's errors seldom say what to do. Undefined for an error that is not the SDK's. */
export function explainAwsError(error: unknown, where: string): GraderError | undefined {
  if (!(error instanceof Error)) return undefined;
  const say = (code: GraderErrorCode, advice: string): GraderError =>
    new GraderError(code, `Cannot use ${where}: ${advice}`, { cause: error });

  if (error.message === 'Region is missing') {
    return say('store-unavailable', 'no AWS region is set. Set AWS_REGION, or AWS_PROFILE.');
  }
  const { code, input } = error as { code?: string; input?: string };
  if (code === 'ERR_INVALID_URL' && input === process.env.AWS_ENDPOINT_URL) {
    return say('store-unavailable', `AWS_ENDPOINT_URL is "${input}", which is not a URL.`);
  }
  const isFromTheSdk = '$metadata' in error || error.name === 'CredentialsProviderError';
  if (isFromTheSdk && isOutage(error)) {
    const advice = 'Nothing is lost: run the same command again when the connection is back.';
    const hint = 'If it never answers, check AWS_REGION and AWS_ENDPOINT_URL.';
    return say('store-unavailable', `no answer (${describeOutage(error)}). ${advice} ${hint}`);
  }
  if (/CredentialsProviderError|ExpiredToken|TokenProviderError/.test(error.name)) {
    return say('access-denied', `${error.message}. Sign in (aws sso login), or set AWS_PROFILE.`);
  }
  if (!('$metadata' in error)) return undefined;

  const status = httpStatusOf(error);
  if (status === 403 || /AccessDenied/.test(error.name)) {
    const advice = 'Check who you are signed in as, and which policy you hold.';
    return say('access-denied', `access was denied (${error.message}). ${advice}`);
  }
  if (error.name === 'ResourceNotFoundException') {
    return say('store-unavailable', 'there is no such table in this account and region.');
  }
  if (status !== undefined && status < 500) {
    return say('store-unavailable', `${error.message}. Check the name, the account and the region.`);
  }
  const advice = 'Nothing is lost. Check AWS_ENDPOINT_URL and any proxy, and run the same command again.';
  return say('store-unavailable', `no usable answer (${error.message || error.name}). ${advice}`);
}
