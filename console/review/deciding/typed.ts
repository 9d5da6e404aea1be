// A decision as it was typed. It comes from a form, or from the address of a page that shows it again.
import type { MiddlewareHandler } from 'hono';
import { GraderError } from '../../../client/index.ts';
import { readDecision } from '../../../marking/marks/decisions/read-decision.ts';
import type { Override } from '../../../marking/marks/overrides/override.ts';
import type { Cells } from '../../../marking/marks/overrides/override-cells.ts';
import { upTo } from '../../frame/request.ts';

/** Enough for a tick beside each of several thousand students. */
export const formLimit: MiddlewareHandler = upTo(2);

const kinds = ['adjust', 'waive', 'mark', 'deadline', 'withdraw'] as const;
export type Kind = (typeof kinds)[number];

/** Only the fields of its `kind` count. The others are kept, to be shown again. */
export type Typed = {
  readonly kind: Kind;
  readonly adjust: string;
  /** The rules, with spaces between. */
  readonly waive: string;
  readonly mark: string;
  /** A time on a clock, and that clock's offset from UTC. */
  readonly deadline: string;
  readonly offset: string;
  readonly reason: string;
  /** Whether saving takes the student off the review list. */
  readonly checked: 'yes' | 'no';
};

export function typedIn(fields: URLSearchParams): Typed {
  const text = (name: string): string => fields.get(name)?.trim() ?? '';
  const isBlankForm = !fields.has('kind');
  return {
    kind: kinds.find((kind) => kind === text('kind')) ?? 'adjust',
    adjust: text('adjust'),
    waive: fields.getAll('waive').join(' '),
    mark: text('mark'),
    deadline: text('deadline'),
    offset: text('offset'),
    reason: text('reason'),
    checked: isBlankForm || text('checked') === 'yes' ? 'yes' : 'no',
  };
}

const whatIsMissing: Record<Exclude<Kind, 'withdraw'>, string> = {
  adjust: 'Give the points to add or take off, such as +5 or -10.',
  waive: 'Tick what to waive.',
  mark: 'Give the mark, from 0 to 100.',
  deadline: 'Give the day and the time of the deadline.',
};

const BLANK: Cells = { mark: '', waive: '', adjust: '', deadline: '', reason: '' };

export function cellsOf(typed: Typed): Cells {
  const { kind, reason } = typed;
  if (kind === 'withdraw') return { ...BLANK, mark: 'none', reason };
  if (typed[kind] === '') throw new GraderError('bad-input', whatIsMissing[kind]);
  return { ...BLANK, [kind]: kind === 'deadline' ? typed.deadline + typed.offset : typed[kind], reason };
}

/** What the student would get: nothing, for a withdrawal. It throws for a fault, as `decide` would. */
export const overridesOf = (typed: Typed): readonly Override[] => readDecision(cellsOf(typed), false).overrides;
