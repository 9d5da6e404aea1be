import { AssetHashType, BundlingOutput, DockerImage, FileSystem } from 'aws-cdk-lib';
import { Code, type Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { runnerFunction } from '../pipeline/settings.ts';
import { createFunction } from './function.ts';
import { runnerBundle } from './runner-bundle.ts';

/** The function in which students' programs run. It is told nothing, and must never be granted anything. */
export function createRunner(scope: Construct, logRetention: RetentionDays): Lambda {
  return createFunction(scope, 'Runner', { ...runnerFunction, code: runnerCode(), file: 'runner', logRetention });
}

function runnerCode(): Code {
  const bundle = runnerBundle();
  return Code.fromAsset(bundle.code, {
    // Known beforehand, so CDK reads none of clang, and assembles the bundle only if its output folder lacks it.
    assetHashType: AssetHashType.CUSTOM,
    assetHash: FileSystem.fingerprint(bundle.code, { extraHash: bundle.packages }),
    bundling: {
      // CDK requires an image, but uses it only where local bundling declines.
      image: DockerImage.fromRegistry('never-used'),
      outputType: BundlingOutput.NOT_ARCHIVED,
      local: {
        tryBundle(folder) {
          bundle.assembleIn(folder);
          return true;
        },
      },
    },
  });
}
