import { GraderError } from '../../engine/grader-error.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import { setupOf } from '../../marking/runner.ts';
import type { Ask } from '../../pipeline/inbox/student/journal.ts';
import type { StudentMarker } from '../../pipeline/inbox/student/student-job.ts';
import type { RunnerAssets } from '../../runners/assets.ts';
import { remoteRunner } from '../../runners/wasm/remote/remote-runner.ts';

/** Each student's runner is first shown to work with the exam. That asks the same for them all, so it is asked once. */
export function runnerOpener(assets: RunnerAssets): StudentMarker['openRunner'] {
  const proofs = new WeakMap<RunRecord, Map<string, string>>();

  return async (run, askForStudent) => {
    if (run.runner !== 'wasm') throw new GraderError('no-runner', `The stack has no ${run.runner} runner.`);
    const answers = proofs.get(run) ?? new Map<string, string>();
    proofs.set(run, answers);
    const askForProof: Ask = async (request) => {
      const answer = answers.get(request) ?? (await askForStudent(request));
      answers.set(request, answer);
      return answer;
    };

    let isProven = false;
    const runner = await remoteRunner(assets, setupOf(run), (request) =>
      isProven ? askForStudent(request) : askForProof(request),
    );
    const { flags, limits } = run.settings;
    await runner.prove(flags, limits);
    await runner.checkProvided(flags, limits);
    isProven = true;
    return runner;
  };
}
