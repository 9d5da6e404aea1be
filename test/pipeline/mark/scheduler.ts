// Interleaves commands call by call, as S3 would: with no transactions, with calls that fail, and with crashes.
import { setImmediate as tick } from 'node:timers/promises';
import { collect } from '../../support/stores.ts';

export interface Command {
  /** Returns when it has ended. Every call that it makes through `store` or `turn` waits to be let through. */
  act(store, turn: () => Promise<void>): Promise<unknown>;
  startedAt?: number;
  endedAt?: number;
  /** It crashed, or one of its calls failed. */
  disturbed?: boolean;
  error?: Error;
}

/** Plays the commands to their ends. `look` is called now and then, while nothing else moves. */
export async function interleave(commands: Command[], store, random: () => number, clock, look: () => Promise<void>) {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const troubleRate = pick([0, 0, 0.003, 0.01]);
  const startRate = pick([0.01, 0.05, 0.5]);
  const toCome = [...commands];
  const running = new Map<Command, { waiting: (() => void)[]; speed: number }>();

  function end(command: Command) {
    if (running.delete(command)) command.endedAt = clock.now;
  }

  function start(command: Command) {
    const waiting: (() => void)[] = [];
    running.set(command, { waiting, speed: pick([0.05, 0.3, 1]) });
    command.startedAt = clock.now;
    const turn = () => new Promise<void>((resolve) => waiting.push(resolve));

    /** A call that fails may still have taken effect. */
    async function call(act) {
      await turn();
      const fails = random() < troubleRate;
      const result = fails && random() < 0.5 ? undefined : await act();
      if (!fails) return result;
      command.disturbed = true;
      throw new Error('service fault');
    }

    command
      .act(throughGate(store, call), turn)
      .catch((error) => {
        command.error = error;
      })
      .finally(() => end(command));
  }

  while (toCome.length + running.size > 0) {
    clock.now++;
    if (toCome.length > 0 && (running.size === 0 || random() < startRate)) {
      start(toCome.shift()!);
    } else {
      const [command, { waiting, speed }] = pick([...running]);
      if (running.size > 1 && random() > speed) continue;
      if (random() < troubleRate) {
        command.disturbed = true;
        end(command);
      } else {
        waiting.splice(Math.floor(random() * waiting.length), 1)[0]?.();
      }
    }
    await tick();
    if (random() < 0.02) await look();
  }
}

function throughGate({ bucket, table }, call) {
  const gated = (service, names) =>
    Object.fromEntries(names.map((name) => [name, (...args) => call(() => service[name](...args))]));
  const listing = (list) =>
    async function* (...args) {
      yield* await call(() => collect(list(...args)));
    };
  return {
    name: 'the simulated store',
    concurrency: 4,
    batch: (writes) => writes(),
    table: { ...gated(table, ['delete']), query: listing(table.query) },
    bucket: {
      ...gated(bucket, ['head', 'get', 'put', 'replace', 'delete']),
      list: listing(bucket.list),
      // Key by key, so that others can come in between.
      async purge(prefix) {
        const listed = await call(() => collect(bucket.list(prefix)));
        for (const { key } of listed) await call(() => bucket.delete(key));
        return listed.length;
      },
    },
  };
}
