import { S3Client, type S3ClientConfig } from '@aws-sdk/client-s3';

/** What the clients of every service are given alike. */
export type ClientSettings = Pick<S3ClientConfig, 'credentials' | 'requestHandler' | 'retryStrategy'>;

export function s3Client(settings: ClientSettings): S3Client {
  return new S3Client({
    ...settings,
    // A local server has no host name for each bucket, and may store a default checksum as content.
    // The signature covers each body's SHA-256 in any case.
    forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL_S3 ?? process.env.AWS_ENDPOINT_URL),
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });
}
