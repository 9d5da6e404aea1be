import { GetObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { type LinkSigner, MOST_LINK_SECONDS } from '../../pipeline/link-signer.ts';
import { s3Client } from './clients.ts';

/** A key that ends so is how the SDK is asked for a `starts-with` condition. */
const ANY_ENDING = `\${filename}`;

/** Signing makes no request. */
export async function s3LinkSigner(s3: S3Client, Bucket: string): Promise<LinkSigner> {
  // Fixed now, since the SDK may renew them midway, and the expiry must be that of the ones that sign.
  const credentials = await s3.config.credentials();
  const signer = s3Client({ credentials });
  return {
    expiry: credentials.expiration ?? (credentials.sessionToken ? 'unknown' : 'never'),

    async signUpload(keyPrefix, mostBytes, until) {
      const { url, fields } = await createPresignedPost(signer, {
        Bucket,
        Key: keyPrefix + ANY_ENDING,
        Conditions: [['content-length-range', 1, mostBytes]],
        // Not rounded: the SDK adds it to the time again, and the policy must end at `until` to the second.
        Expires: (until.getTime() - Date.now() + 1) / 1000,
      });
      const { key: _, ...signed } = fields;
      return { url, fields: signed };
    },

    signDownload(Key, until) {
      // By S3's clock, as far as its answers have shown it: a link that is dated in the future does not open.
      const signingDate = new Date(Date.now() + s3.config.systemClockOffset);
      const seconds = Math.ceil((until.getTime() - signingDate.getTime()) / 1000);
      const expiresIn = Math.min(seconds, MOST_LINK_SECONDS);
      return getSignedUrl(signer, new GetObjectCommand({ Bucket, Key }), { signingDate, expiresIn });
    },
  };
}
