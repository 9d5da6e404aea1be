import { CfnOutput, Stack, type StackProps } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { type StackFeature, stackFeatures, stackOutputs } from '../pipeline/settings.ts';
import { BoggleGrader } from './boggle-grader.ts';
import type { BoggleGraderProps } from './props.ts';

export interface BoggleGraderStackProps extends StackProps, BoggleGraderProps {}

/** The construct, with the outputs that `--stack` reads. */
export class BoggleGraderStack extends Stack {
  readonly grader: BoggleGrader;

  constructor(scope: Construct, id: string, props: BoggleGraderStackProps = {}) {
    super(scope, id, { description: 'boggle-grader: grades Boggle submissions that land in a bucket', ...props });
    this.grader = new BoggleGrader(this, 'Grader', props);
    const features: readonly StackFeature[] = props.marking ? [...stackFeatures, 'marking'] : stackFeatures;
    const outputs = {
      [stackOutputs.bucket]: this.grader.bucket.bucketName,
      [stackOutputs.table]: this.grader.table.tableName,
      [stackOutputs.features]: features.join(','),
      FinishedTopicArn: this.grader.finishedTopic.topicArn,
      UploaderPolicyArn: this.grader.uploaderPolicy.managedPolicyArn,
      ReaderPolicyArn: this.grader.readerPolicy.managedPolicyArn,
      TeachingAssistantPolicyArn: this.grader.teachingAssistantPolicy.managedPolicyArn,
      DashboardName: this.grader.dashboard.dashboardName,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }
}
