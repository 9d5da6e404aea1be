import { Duration } from 'aws-cdk-lib';
import {
  Alarm,
  ComparisonOperator,
  Dashboard,
  GraphWidget,
  MathExpression,
  Metric,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { metricsNamespace, type PerConsumer } from '../pipeline/settings.ts';

const period = Duration.minutes(1);
/** A dashboard is 24 units wide. */
const HALF_WIDTH = 12;

const GRADING_FAILED = 'Grading used up its tries. See "results RUN --status failed" and the logs, then regrade.';
const GRADING_OR_MARKING_FAILED =
  'Grading or marking used up its tries. See the logs, "results RUN --status failed" for pairs, ' +
  'and "marks RUN" for students whose status is error.';

export function createAlarm(scope: Construct, queues: PerConsumer<Queue>, email?: string): Alarm {
  const deadLetters = queues['dead-letter'];
  const alarm = new Alarm(scope, 'DeadLetterAlarm', {
    alarmDescription: queues.mark ? GRADING_OR_MARKING_FAILED : GRADING_FAILED,
    // A Lambda empties this queue at once, so its depth alone could stay at zero. Depth tells when that Lambda is down.
    metric: new MathExpression({
      expression: 'FILL(taken, 0) + FILL(waiting, 0)',
      label: 'Dead letters',
      usingMetrics: {
        taken: deadLetters.metricNumberOfMessagesReceived(),
        waiting: deadLetters.metricApproximateNumberOfMessagesVisible(),
      },
    }),
    comparisonOperator: ComparisonOperator.GREATER_THAN_THRESHOLD,
    threshold: 0,
    // SQS reports late, and FILL reads a late point as zero, so one point in three is enough.
    evaluationPeriods: 3,
    datapointsToAlarm: 1,
    treatMissingData: TreatMissingData.NOT_BREACHING,
  });
  if (email !== undefined) mailAlarm(scope, alarm, email);
  return alarm;
}

function mailAlarm(scope: Construct, alarm: Alarm, email: string): void {
  const topic = new Topic(scope, 'AlarmTopic', { enforceSSL: true });
  // The TLS policy replaces the topic's default one, which is what let CloudWatch publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { ArnEquals: { 'aws:SourceArn': alarm.alarmArn } },
    }),
  );
  topic.addSubscription(new EmailSubscription(email));
  alarm.addAlarmAction(new SnsAction(topic));
}

export function createDashboard(scope: Construct, queues: PerConsumer<Queue>, service: string): Dashboard {
  const backlog = new GraphWidget({
    title: 'Backlog',
    width: HALF_WIDTH,
    left: Object.entries(queues).map(([label, queue]) =>
      queue.metricApproximateNumberOfMessagesVisible({ label, period }),
    ),
    right: [queues.grade.metricApproximateAgeOfOldestMessage({ label: 'oldest (seconds)', period })],
  });

  /** The Lambdas count each row that they write, in a metric named after its status. */
  function rowsWritten(title: string, status: string): GraphWidget {
    const metric = new Metric({
      namespace: metricsNamespace,
      metricName: status,
      dimensionsMap: { service },
      statistic: 'Sum',
      period,
    });
    return new GraphWidget({ title, width: HALF_WIDTH, left: [metric] });
  }

  return new Dashboard(scope, 'Dashboard', {
    widgets: [
      [backlog, rowsWritten('Graded', 'graded')],
      [rowsWritten('Rejected', 'rejected'), rowsWritten('Failed', 'failed')],
    ],
  });
}
