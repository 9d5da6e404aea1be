// A mistake, here, is a diagnosis or a broken rule. No diagnosis has a rule's id.
import type { ListedStudent } from '../../../client/index.ts';
import { mistakeNames } from '../../../views/html/marks/mistake-names.ts';
import { ruleNames } from '../../../views/html/marks/standing-notes.ts';

const names = new Map([
  ...Object.entries(mistakeNames),
  ...Object.entries(ruleNames).map(([rule, name]): [string, string] => [rule, `Breaks ${name}`]),
]);

export const nameOfMistake = (id: string): string => names.get(id) ?? id;

export const mistakesOf = ({ mistakes, brokenRules }: ListedStudent): string[] => [
  ...new Set([...brokenRules, ...mistakes]),
];

/** Two programs that nothing explains need have nothing in common. */
export function everyoneWith(mistake: string, students: readonly ListedStudent[]): ListedStudent[] {
  return mistake === 'unexplained' ? [] : students.filter((student) => mistakesOf(student).includes(mistake));
}

/** The student's mistakes that someone else made too. `count` includes the student. */
export function sharedMistakes(
  name: string,
  students: readonly ListedStudent[],
): { id: string; name: string; count: number }[] {
  return students
    .filter(({ student }) => student === name)
    .flatMap(mistakesOf)
    .map((id) => ({ id, name: nameOfMistake(id), count: everyoneWith(id, students).length }))
    .filter(({ count }) => count > 1);
}
