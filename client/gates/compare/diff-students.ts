// What counts as a change to a student. docs/automation.md gives the same rules.
import * as z from 'zod/mini';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import type { Diff } from '../../../views/format-diff.ts';
import { changesBetween, diffByName, type Fields } from './changes.ts';

const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));

/** The part of a student's JSON that is compared. Every release has printed it, apart from `skills`. */
export const savedMarkSchema = z.object({
  student: z.string(),
  status: z.string(),
  mark: z.nullable(z.number()),
  earned: z.nullable(z.number()),
  late: z.boolean(),
  passed: z.number(),
  cases: z.number(),
  violations: listOf(z.object({ rule: z.string() })),
  diagnoses: listOf(z.object({ id: z.string() })),
  skills: z.optional(listOf(z.object({ id: z.string(), earned: z.number(), outOf: z.number() }))),
});

export type SavedMark = z.infer<typeof savedMarkSchema>;

export type FieldsByStudent = ReadonlyMap<string, Fields>;

export const diffStudents = (before: FieldsByStudent, after: FieldsByStudent): Diff => ({
  kind: 'students',
  ...diffByName(before, after, changesBetween),
});

const asSet = (names: readonly string[]): string => [...new Set(names)].sort().join(' ');

/** Sentences are left out, since a release may reword them. So is all that `--no-hints` skips, or others' work decides. */
export function fieldsOfMark(saved: SavedMark): Fields {
  const { mark, status, earned, late, passed, cases, violations, diagnoses, skills = [] } = saved;
  return {
    mark,
    status,
    earned,
    late,
    passed,
    cases,
    // A source that does not compile may be checked only once it is mended, which `--no-hints` can skip.
    violations: status === 'compile-error' ? undefined : asSet(violations.map(({ rule }) => rule)),
    diagnoses: asSet(diagnoses.map(({ id }) => id)),
    ...Object.fromEntries(skills.map((skill) => [`skills.${skill.id}`, `${skill.earned} of ${skill.outOf}`])),
  };
}

/** A run also tells the outcome of each case, which a saved file does not. */
export function fieldsOfRun({ cases, students }: MarkedRun): FieldsByStudent {
  const outcomesOf = ({ results }: MarkedStudent): Fields =>
    Object.fromEntries(cases.map(({ name }, index) => [`cases.${name}`, results[index]?.outcome]));
  return new Map(students.map((each) => [each.student, { ...fieldsOfMark(each), ...outcomesOf(each) }]));
}
