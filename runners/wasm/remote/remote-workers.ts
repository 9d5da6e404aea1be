// The caller's side of the runner function.
import pLimit from 'p-limit';
import type { Attempt } from '../../../marking/output/ending.ts';
import type { Pair } from '../../../marking/runner.ts';
import type { ProgramInput } from '../../program-input.ts';
import type { TaskInput, TaskName, TaskResult, Workers } from '../workers.ts';
import { fits, LONGEST_TASK_SECONDS, type RunnerAnswer, type RunnerRequest, tooLarge } from './invocation.ts';
import { packSorted, unpack } from './pack.ts';

/** Invokes the runner function with a JSON payload, and gives the JSON that it answers with. */
export type Ask = (request: string) => Promise<string>;

export function remoteWorkers(ask: Ask): Workers {
  // The stack's worst case counts one runner for each caller.
  const inTurn = pLimit(1);
  const packedGiven = new WeakMap<ProgramInput, string>();
  let isClosed = false;

  async function send(request: string, what: string): Promise<unknown> {
    if (isClosed) throw new Error('The workers have been stopped.');
    if (!fits(request)) throw tooLarge(what, request);
    const { result }: RunnerAnswer = JSON.parse(await ask(request));
    return result === undefined ? undefined : unpack(result);
  }

  async function execute({ given, pairs, ...task }: TaskInput<'execute'>, seconds: number): Promise<Attempt[]> {
    const packed = packedGiven.get(given) ?? packSorted(given);
    packedGiven.set(given, packed);

    /** For as many of the first pairs as fit. */
    function requestFor(some: readonly Pair[]): string {
      const request = payloadOf({
        task: 'execute',
        input: packSorted({ ...task, pairs: some }),
        given: packed,
        seconds,
      });
      if (fits(request) || some.length === 1) return request;
      return requestFor(some.slice(0, Math.ceil(some.length / 2)));
    }

    const attempts: Attempt[] = [];
    while (attempts.length < pairs.length) {
      const request = requestFor(pairs.slice(attempts.length));
      const more = (await send(request, 'The program, with one case and its files,')) as Attempt[];
      if (more.length === 0) throw new Error('The runner function answered with no attempt.');
      attempts.push(...more);
    }
    return attempts;
  }

  function callNow(task: TaskName, input: unknown, seconds: number): Promise<unknown> {
    if (task === 'execute') return execute(input as TaskInput<'execute'>, seconds);
    return send(payloadOf({ task, input: packSorted(input), seconds }), 'The source');
  }

  return {
    call<Name extends TaskName>(name: Name, input: TaskInput<Name>, seconds: number) {
      const result = inTurn(() => callNow(name, input, Math.min(seconds, LONGEST_TASK_SECONDS)));
      return result as Promise<TaskResult<Name> | undefined>;
    },
    async close() {
      isClosed = true;
    },
  };
}

const payloadOf = (request: RunnerRequest): string => JSON.stringify(request);
