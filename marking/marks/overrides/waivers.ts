import type { Rule } from '../../../assignment/rules.ts';
import type { MarkedStudent } from '../marked-run.ts';

export const isWaived = ({ overrides }: Pick<MarkedStudent, 'overrides'>, what: Rule | 'late'): boolean =>
  overrides.some((override) => 'waive' in override && override.waive === what);
