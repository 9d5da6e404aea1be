// `npm run emulate [-- --port N] [--verbose] [--no-marking]`
import '../scripts/build.ts';
import { parseArgs } from 'node:util';
import { startEmulator } from './emulator.ts';
import { environmentFor } from './local-aws.ts';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '4566' },
    verbose: { type: 'boolean' },
    'no-marking': { type: 'boolean' },
  },
});
const marking = !values['no-marking'];

function onLog(line: string): void {
  // Metrics are log lines too, but only CloudWatch has a use for them.
  const isMetric = line.startsWith('{"_aws"');
  // A line for each row would scroll the instructions away.
  const isRoutine = line.startsWith('{"level":"INFO"');
  if (!isMetric && (values.verbose || !isRoutine)) console.log(line);
}

const emulator = await startEmulator({ port: Number(values.port), marking, onLog }).catch(
  (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    console.error(`Port ${values.port} is in use. Choose another: npm run emulate -- --port 4567`);
    return process.exit(1);
  },
);

// The runner's bundle is a temporary folder, which death by a signal would leave behind.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.once(signal, () => emulator.stop().finally(() => process.kill(process.pid, signal)));
}

const { BUCKET_NAME: bucket, TABLE_NAME: table, FINISHED_TOPIC_ARN: topic } = emulator.environment;
const settings = Object.entries(environmentFor(emulator.servers.endpoint)).map(([name, value]) =>
  process.platform === 'win32' ? `$env:${name}='${value}'` : `export ${name}=${value}`,
);
const markingExample = `
To have a class marked, put its cases and its programs in an inbox. The marks follow within a minute or two:

  (cd samples/class-cases && zip -qr - .) | aws s3 cp - s3://${bucket}/inbox/exam/cases.zip
  (cd samples/class && zip -qr - .) | aws s3 cp - s3://${bucket}/inbox/exam/downloads/class.zip
  aws s3 cp s3://${bucket}/handback/exam/marks.csv -
`;
console.log(`S3, SQS, SNS, DynamoDB and the Lambdas are running at ${emulator.servers.endpoint}.
All is in memory, and is gone after Ctrl-C: keep real marks elsewhere. In another terminal:

  ${settings.join('\n  ')}

  npx boggle-grader grade samples --bucket ${bucket} --table ${table}

Or with any S3 client, using path-style addresses:

  aws s3 cp --recursive samples/exam s3://${bucket}/submissions/midterm/exam/
  aws s3 cp s3://${bucket}/results/midterm/exam/report.txt -
${marking ? markingExample : ''}
Each run's summary is published to ${topic}.
The Lambdas' warnings and errors appear below. For their whole log: npm run emulate -- --verbose
`);
