import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, type Code, Function as Lambda, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

export interface FunctionProps {
  readonly code: Code;
  /** The bundle's file that exports `handler`, without its extension. */
  readonly file: string;
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
  readonly environment?: Record<string, string>;
  readonly logRetention: RetentionDays;
}

/** A Lambda that may write its own logs, and as yet nothing else. */
export function createFunction(scope: Construct, id: string, props: FunctionProps): Lambda {
  const logGroup = new LogGroup(scope, `${id}Logs`, {
    retention: props.logRetention,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  // Its own role, since the default one may write to every log group in the account.
  const role = new Role(scope, `${id}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);

  const lambda = new Lambda(scope, id, {
    code: props.code,
    handler: `${props.file}.handler`,
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: props.memoryMb,
    timeout: Duration.seconds(props.timeoutSeconds),
    environment: props.environment,
    loggingFormat: LoggingFormat.JSON,
    logGroup,
    role,
  });
  Validations.of(lambda).acknowledge({
    id: 'AwsSolutions-L1',
    reason: 'Node 24 is a supported runtime, and the one that the bundle is tested on.',
  });
  return lambda;
}
