import type { SkillsShown } from '../../skills/skills-shown.ts';
import type { CaseResult, Diagnosis } from '../marked-run.ts';
import type { RunRecord } from '../run-record.ts';
import type { StudentRecord } from '../student-record.ts';
import { earnedByCases, resultOf } from './earned-by-cases.ts';
import { earnedBySkills } from './earned-by-skills.ts';
import type { Earned } from './parts-of-mark.ts';

/** What is stored of one program's output. */
interface StoredOutput {
  /** In the order of the run's cases. */
  readonly results: readonly Omit<CaseResult, 'credit'>[];
  readonly diagnoses: readonly Diagnosis[];
  readonly skills?: SkillsShown;
}

/** One program's output, under the run's present settings. */
export interface JudgedOutput {
  readonly results: readonly CaseResult[];
  readonly diagnoses: readonly Diagnosis[];
  readonly earned: Earned;
}

/** There is no `stored` where the program was not run. */
export function judgeOutput(stored: StoredOutput | undefined, run: RunRecord): JudgedOutput {
  const results = stored?.results.map((result) => resultOf(result, run.settings)) ?? [];
  const diagnoses = stored?.diagnoses ?? [];
  if (run.settings.scheme !== 'skills') return { results, diagnoses, earned: earnedByCases(results, run) };
  const findings = stored?.skills && { shown: stored.skills, diagnoses, results };
  return { results, diagnoses, earned: earnedBySkills(findings, run) };
}

/** Of the program as it was handed in, which must have been run on every case. */
export function ownOutputOf(record: StudentRecord, run: RunRecord): JudgedOutput {
  const results = run.cases.map(({ name }) => {
    const trial = record.trials.find((each) => each.case === name);
    if (!trial) throw new Error(`${record.name} was never run on the case ${name}.`);
    return trial;
  });
  return judgeOutput({ results, diagnoses: record.diagnoses ?? [], skills: record.skills }, run);
}
