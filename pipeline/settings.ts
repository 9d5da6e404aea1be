// Read by the stores, the CDK construct and the emulator alike.

export const tableKeys = { partition: 'run', sort: 'path' } as const;

export const stackOutputs = { bucket: 'BucketName', table: 'TableName', features: 'Features' } as const;

/**
 * What a stack of this release can do, and the first could not: grade by a run's assignment.yaml, grade words on a
 * board above them, and sum up a run that has ended.
 */
export const stackFeatures = ['assignments', 'shared-boards', 'summaries'] as const;
/** `marking` is listed only by a stack that was deployed with it. */
export type StackFeature = (typeof stackFeatures)[number] | 'marking';

export const metricsNamespace = 'BoggleGrader';

/** One Lambda and the queue that feeds it. */
export interface Consumer {
  readonly timeoutSeconds: number;
  readonly memoryMb: number;
  readonly batchSize: number;
  readonly windowSeconds: number;
  readonly concurrency: number;
  /** How often a message is delivered before it is a dead letter. Dead letters themselves are tried until they expire. */
  readonly deliveries?: number;
  /** How long a new message waits before its first delivery. */
  readonly delaySeconds?: number;
}

export const consumers = {
  // A pair's two events are one job when they share a batch. Five workers stay under the 1,000 writes a second
  // that one run's partition takes, and with the next two Lambdas under a new account's limit of ten.
  grade: { timeoutSeconds: 60, memoryMb: 2048, batchSize: 100, windowSeconds: 1, concurrency: 5, deliveries: 5 },
  // A zip that runs out of time goes on at its next delivery, so it is given many. The delay lets the changes of
  // some seconds share one look at whether their run has ended.
  bulk: {
    timeoutSeconds: 300,
    memoryMb: 2048,
    batchSize: 1,
    windowSeconds: 0,
    concurrency: 2,
    deliveries: 20,
    delaySeconds: 3,
  },
  // It may have to sum up a run, as the bulk Lambda does.
  'dead-letter': { timeoutSeconds: 300, memoryMb: 2048, batchSize: 10, windowSeconds: 0, concurrency: 2 },
  // Only where the stack marks classes. A long student goes on at the next delivery, so a message is given many.
  mark: { timeoutSeconds: 300, memoryMb: 1024, batchSize: 1, windowSeconds: 0, concurrency: 2, deliveries: 10 },
} as const satisfies Record<string, Consumer>;

export type ConsumerName = keyof typeof consumers;

/** Something for each consumer that a stack has. */
export type PerConsumer<T> = Readonly<Record<Exclude<ConsumerName, 'mark'>, T>> & { readonly mark?: T };

/** Two each of grade, bulk, dead-letter, mark and the runner make a new account's limit of ten. */
export const gradeConcurrencyBesideMarking = 2;

/** The invariant needs a message to stay hidden until every worker that ran beside its own has ended. */
export const visibilitySeconds = (consumer: Consumer): number => 6 * consumer.timeoutSeconds + consumer.windowSeconds;

/**
 * How long a pipeline that is working can show no new result. A zip, a dictionary or a regrade passes through both
 * queues, and in each a failed delivery stays hidden before the next one runs.
 */
export const longestSilenceSeconds: number = [consumers.grade, consumers.bulk]
  .map((consumer) => visibilitySeconds(consumer) + consumer.windowSeconds + consumer.timeoutSeconds)
  .reduce((sum, seconds) => sum + seconds);

/** What each Lambda is told. */
export type Environment = Record<
  'BUCKET_NAME' | 'TABLE_NAME' | 'GRADE_QUEUE_URL' | 'BULK_QUEUE_URL' | 'FINISHED_TOPIC_ARN',
  string
>;

/** The function that compiles and runs students' programs. Each mark Lambda keeps at most one of them busy. */
export const runnerFunction = {
  // Above the 120 seconds that the compiler is allowed.
  timeoutSeconds: 150,
  // A whole core, and three times what clang was measured to need.
  memoryMb: 2048,
} as const;

/** What a stack that marks classes tells its Lambdas as well. The others have none of these. */
export type MarkingEnvironment = Record<'RUNNER_FUNCTION_NAME' | 'MARK_QUEUE_URL' | 'MARK_RETRY_SECONDS', string>;

/** A mark Lambda calls the runner only while more than this share of its time is left, so the answer always fits. */
export const shareKeptForRunner = 0.6;

/** How soon a student is tried again after the runner has failed. */
export const markRetrySeconds = 60;
