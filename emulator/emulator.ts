import { join } from 'node:path';
import { buildFolder } from '../client/assets.ts';
import {
  type Consumer,
  type ConsumerName,
  consumers,
  gradeConcurrencyBesideMarking,
  markRetrySeconds,
  type PerConsumer,
  visibilitySeconds,
} from '../pipeline/settings.ts';
import type { Container } from './container.ts';
import { type EventSource, startEventSource, untilQuiet } from './event-source.ts';
import { childEnvironmentFor } from './local-aws.ts';
import { type LocalRunner, startRunner } from './local-runner.ts';
import { type LocalConsumer, type Provisioned, provision } from './provision.ts';
import { type Servers, startServers } from './servers.ts';

export interface EmulatorOptions {
  readonly port?: number;
  /** @default dist/lambdas, the folder that CDK uploads unchanged */
  readonly bundle?: string;
  /** Departures from the deployed settings. A concurrency of 0 leaves a queue unread. */
  readonly consumers?: { readonly [Name in ConsumerName]?: Partial<LocalConsumer> };
  /** Adds the inbox's events, the mark queue with its Lambda, and the runner function. */
  readonly marking?: boolean;
  /** With `marking`: how soon a student is tried again after the runner has failed. */
  readonly retrySeconds?: number;
  /** With `marking`: departures for the runner function. */
  readonly runner?: Partial<Pick<LocalRunner, 'bundle' | 'concurrency' | 'timeoutSeconds'>>;
  readonly onLog?: (line: string) => void;
  /** The runner is called with no messages. */
  readonly onInvoked?: (lambda: ConsumerName | 'runner', messages: number, seconds: number) => void;
}

export interface Emulator extends Provisioned {
  readonly servers: Servers;
  readonly sources: PerConsumer<EventSource>;
  /** The runner function's containers, the busiest first. None without `marking`. */
  readonly runners: readonly Container[];
  untilQuiet(): Promise<void>;
  stop(): Promise<void>;
}

const STACK_NAME = 'boggle-grader';
const RUNNER_NAME = `${STACK_NAME}-runner`;

/** The whole stack on loopback. It is slow and forgets everything when it stops: for tests and rehearsal only. */
export async function startEmulator(options: EmulatorOptions = {}): Promise<Emulator> {
  const { bundle = join(buildFolder(), 'lambdas'), retrySeconds = markRetrySeconds, onLog, onInvoked } = options;
  const settings = settingsFor(options);
  const runner =
    settings.mark &&
    startRunner({
      name: RUNNER_NAME,
      // As on AWS, a runner goes on after its caller has died, while the next caller gets another.
      concurrency: 2 * Math.max(1, settings.mark.concurrency),
      ...options.runner,
      onLog,
      onInvoked: (seconds) => onInvoked?.('runner', 0, seconds),
    });
  const servers = await startServers(options.port, runner?.serve).catch(async (error) => {
    await runner?.stop();
    throw error;
  });
  const { endpoint } = servers;
  const stack = await provision(endpoint, STACK_NAME, settings, {
    RUNNER_FUNCTION_NAME: RUNNER_NAME,
    MARK_RETRY_SECONDS: String(retrySeconds),
  });

  const sourceFor = (name: ConsumerName, consumer: LocalConsumer): EventSource =>
    startEventSource({
      ...consumer,
      endpoint,
      queueUrl: stack.queueUrls[name] ?? '',
      lambda: {
        file: join(bundle, `${name}.mjs`),
        environment: {
          ...childEnvironmentFor(endpoint, name),
          ...stack.environment,
          POWERTOOLS_SERVICE_NAME: 'emulator',
        },
        timeoutSeconds: consumer.timeoutSeconds,
        memoryMb: consumer.memoryMb,
        onLog,
      },
      onInvoked: (messages, seconds) => onInvoked?.(name, messages, seconds),
    });
  const sources: PerConsumer<EventSource> = {
    grade: sourceFor('grade', settings.grade),
    bulk: sourceFor('bulk', settings.bulk),
    'dead-letter': sourceFor('dead-letter', settings['dead-letter']),
    ...(settings.mark && { mark: sourceFor('mark', settings.mark) }),
  };
  return {
    ...stack,
    servers,
    sources,
    runners: runner?.containers ?? [],
    untilQuiet: () => untilQuiet(Object.values(sources)),
    async stop(): Promise<void> {
      await Promise.all(Object.values(sources).map((source) => source.stop()));
      await runner?.stop();
      await servers.stop();
    },
  };
}

function settingsFor({ marking, consumers: departures }: EmulatorOptions): PerConsumer<LocalConsumer> {
  function local(name: ConsumerName, deployed: Consumer = consumers[name]): LocalConsumer {
    return { ...deployed, visibilitySeconds: visibilitySeconds(deployed), ...departures?.[name] };
  }
  const others = { bulk: local('bulk'), 'dead-letter': local('dead-letter') };
  if (!marking) return { ...others, grade: local('grade') };
  const grade = local('grade', { ...consumers.grade, concurrency: gradeConcurrencyBesideMarking });
  return { ...others, grade, mark: local('mark') };
}
