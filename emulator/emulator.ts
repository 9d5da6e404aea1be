import { join } from 'node:path';
import { buildFolder } from '../client/assets.ts';
import { type ConsumerName, consumers, visibilitySeconds } from '../pipeline/settings.ts';
import { type EventSource, startEventSource, untilQuiet } from './event-source.ts';
import { childEnvironmentFor } from './local-aws.ts';
import { type LocalConsumer, type Provisioned, provision } from './provision.ts';
import { type Servers, startServers } from './servers.ts';

export interface EmulatorOptions {
  readonly port?: number;
  /** @default dist/lambdas, the folder that CDK uploads unchanged */
  readonly bundle?: string;
  /** Departures from the deployed settings. A concurrency of 0 leaves a queue unread. */
  readonly consumers?: { readonly [Name in ConsumerName]?: Partial<LocalConsumer> };
  readonly onLog?: (line: string) => void;
  readonly onInvoked?: (consumer: ConsumerName, messages: number, seconds: number) => void;
}

export interface Emulator extends Provisioned {
  readonly servers: Servers;
  readonly sources: Readonly<Record<ConsumerName, EventSource>>;
  untilQuiet(): Promise<void>;
  stop(): Promise<void>;
}

const forEachConsumer = <T>(make: (name: ConsumerName) => T): Record<ConsumerName, T> => ({
  grade: make('grade'),
  bulk: make('bulk'),
  'dead-letter': make('dead-letter'),
});

/** The whole stack on loopback. It is slow and forgets everything when it stops: for tests and rehearsal only. */
export async function startEmulator(options: EmulatorOptions = {}): Promise<Emulator> {
  const { bundle = join(buildFolder(), 'lambdas'), onLog } = options;
  const settings = forEachConsumer((name): LocalConsumer => {
    const deployed = { ...consumers[name], visibilitySeconds: visibilitySeconds(consumers[name]) };
    const departures = options.consumers?.[name];
    return { ...deployed, ...departures };
  });
  const servers = await startServers(options.port);
  const { endpoint } = servers;
  const stack = await provision(endpoint, 'boggle-grader', settings);

  const sources = forEachConsumer((name) =>
    startEventSource({
      ...settings[name],
      endpoint,
      queueUrl: stack.queueUrls[name],
      lambda: {
        file: join(bundle, `${name}.mjs`),
        environment: {
          ...childEnvironmentFor(endpoint, name),
          ...stack.environment,
          POWERTOOLS_SERVICE_NAME: 'emulator',
        },
        timeoutSeconds: settings[name].timeoutSeconds,
        onLog,
      },
      onInvoked: (messages, seconds) => options.onInvoked?.(name, messages, seconds),
    }),
  );
  return {
    ...stack,
    servers,
    sources,
    untilQuiet: () => untilQuiet(Object.values(sources)),
    async stop(): Promise<void> {
      await Promise.all(Object.values(sources).map((source) => source.stop()));
      await servers.stop();
    },
  };
}
