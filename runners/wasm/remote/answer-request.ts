// The runner function's side. Nothing of a request outlasts its answer, and no error quotes it, since errors are logged.
import type { TaskInput, Workers } from '../workers.ts';
import { executeBudget, fits, type RunnerAnswer, type RunnerRequest, tooLarge } from './invocation.ts';
import { pack, unpack } from './pack.ts';

/** A failure throws. It is never an answer, because the caller may keep answers and use them again. */
export async function answerRequest(
  workers: Workers,
  request: RunnerRequest,
  budget: typeof executeBudget = executeBudget,
): Promise<RunnerAnswer> {
  const { task, seconds } = request;
  switch (task) {
    case 'clangVersion':
      return answerWith(unlessStalled(await workers.call(task, undefined, seconds)), "The compiler's version");
    case 'compile':
      return answerWith(await workers.call(task, read(request.input), seconds), "The compiler's output");
    case 'execute': {
      const input = read<TaskInput<'execute'>>(request.input);
      const attempts = await workers.call(task, { ...input, given: read(request.given), budget }, seconds);
      return answerWithFirstOf(unlessStalled(attempts));
    }
    default:
      throw new Error(UNREADABLE);
  }
}

/** Only a compile may use up its time through the student's doing. */
function unlessStalled<Result>(result: Result | undefined): Result {
  if (result === undefined) throw new Error('A WebAssembly worker stopped answering.');
  return result;
}

const UNREADABLE = 'The runner function cannot read this request.';

function read<Value>(packed = ''): Value {
  try {
    return unpack(packed) as Value;
  } catch {
    throw new Error(UNREADABLE);
  }
}

function answerWith(result: unknown, what: string): RunnerAnswer {
  if (result === undefined) return {};
  const answer = { result: pack(result) };
  const payload = JSON.stringify(answer);
  if (!fits(payload)) throw tooLarge(what, payload);
  return answer;
}

/** As many as fit. The caller asks for the others again. */
function answerWithFirstOf(attempts: readonly unknown[]): RunnerAnswer {
  if (attempts.length <= 1) return answerWith(attempts, 'What the program printed on one case');
  const answer = { result: pack(attempts) };
  return fits(JSON.stringify(answer)) ? answer : answerWithFirstOf(attempts.slice(0, -1));
}
