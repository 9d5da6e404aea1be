import type { SkillId } from '../../assignment/skills.ts';
import type { Case } from '../cases/case.ts';
import type { DiagnosisId } from '../diagnosis/diagnosis.ts';
import type { Call } from './read-calls.ts';

export interface AnsweredCall extends Call {
  readonly testCase: Case;
  readonly answer: string;
}

export interface Fault {
  readonly id: DiagnosisId;
  /** Completes "Your program ...". It gives no case away. */
  readonly does: string;
}

export interface Evidence {
  readonly skill: SkillId;
  readonly call: AnsweredCall;
  /** The word that `scoreOf` was asked for. */
  readonly word?: string;
  /** Absent for a right answer. */
  readonly fault?: Fault;
}
