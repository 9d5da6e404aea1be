export const region = 'us-east-1';

/** Points an AWS client at a local server, and away from any real account. The key's id tells callers apart. */
export const environmentFor = (endpoint: string, caller = 'local'): Record<string, string> => ({
  AWS_ENDPOINT_URL: endpoint,
  AWS_REGION: region,
  AWS_DEFAULT_REGION: region,
  AWS_ACCESS_KEY_ID: caller,
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_EC2_METADATA_DISABLED: 'true',
});

/** To lay over a child process's environment. It unsets the user's own AWS settings. */
export function childEnvironmentFor(endpoint: string, caller?: string): NodeJS.ProcessEnv {
  const environment: NodeJS.ProcessEnv = environmentFor(endpoint, caller);
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('AWS_') && !(name in environment)) environment[name] = undefined;
  }
  return environment;
}

/** Suits the clients of S3, SQS and DynamoDB alike. */
interface ClientConfig {
  readonly endpoint: string;
  readonly region: string;
  readonly credentials: { readonly accessKeyId: string; readonly secretAccessKey: string };
  readonly forcePathStyle: boolean;
  readonly useQueueUrlAsEndpoint: boolean;
}

export function clientConfigFor(endpoint: string, caller = 'local'): ClientConfig {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const credentials = { accessKeyId: caller, secretAccessKey: 'local' };
  return { endpoint, region, credentials, forcePathStyle: true, useQueueUrlAsEndpoint: false };
}
