// A diagnosis never decides a mark. It only puts into words why a skill lost points.
import type { SkillId } from '../../assignment/skills.ts';
import { type Diagnosis, type DiagnosisId, withSubject } from '../diagnosis/diagnosis.ts';

type Scored = SkillId | 'form';

const paidFor: Readonly<Partial<Record<DiagnosisId, readonly Scored[]>>> = {
  'no-diagonals': ['tracing'],
  'missing-direction': ['tracing'],
  'wraps-around': ['tracing'],
  'loose-adjacency': ['tracing'],
  'state-leak': ['tracing'],
  'no-backtracking': ['tracing'],
  'takes-diagonals': ['tracing'],
  'no-wrapping': ['tracing'],
  'refuses-reuse': ['tracing'],
  'last-letter': ['tracing', 'no-reuse', 'on-board'],
  'reuses-cells': ['no-reuse'],
  'off-board-letter': ['on-board'],
  'min-length': ['length'],
  'letter-case': ['board', 'words'],
  'no-board': ['board'],
  'same-report': ['board', 'words'],
  'accepts-all': ['tracing', 'no-reuse', 'on-board', 'length', 'dictionary'],
  'first-word': ['words'],
  'last-word': ['words'],
  'long-word': ['words'],
  'word-limit': ['words'],
  scoring: ['scoring'],
  total: ['total'],
  'no-total': ['total'],
  'qu-tile': ['qu-tile'],
  'ignores-dictionary': ['dictionary'],
  'missing-edge': ['tracing'],
  'dead-end': ['tracing'],
  'prefix-word': ['tracing'],
  'lost-word': ['tracing'],
  'repeats-words': ['once'],
  timeout: ['efficiency'],
  shuffle: ['shuffle'],
  'repeated-word': ['dictionary'],
  'board-shape': ['board-shape'],
  format: ['form'],
};

/** Such as "never moves diagonally". Empty where no diagnosis is about this. */
export function faultsNamedFor(scored: Scored, diagnoses: readonly Diagnosis[]): string {
  return diagnoses
    .filter(({ id }) => paidFor[id]?.includes(scored))
    .map(({ summary }) => withSubject(summary, '').replace(/\.$/, ''))
    .join(', and ');
}
