import { folded } from '../../assignment/spelling.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { THE_FILE } from '../../marking/marks/decisions/change.ts';
import {
  type Decision,
  LONGEST_NAME,
  LONGEST_REASON,
  readDecision,
} from '../../marking/marks/decisions/read-decision.ts';
import { checkTexts } from '../check-options.ts';
import type { DecidedStudent, DecideOptions } from './decision-options.ts';

export function decisionIn(options: DecideOptions): Decision {
  function cell(name: 'mark' | 'adjust' | 'waive' | 'deadline' | 'reason'): string {
    const value = options[name] ?? '';
    if (typeof value !== 'string' && typeof value !== 'number') {
      throw new GraderError('usage', `The option ${name} must be a string.`);
    }
    // Browsers send a line break as CRLF.
    return String(value).replaceAll('\r\n', '\n').trim();
  }
  const { checked = false } = options;
  if (typeof checked !== 'boolean') throw new GraderError('usage', 'The option checked must be a boolean.');
  const reason = cell('reason');
  checkLength('reason', reason, LONGEST_REASON);
  const cells = {
    mark: cell('mark'),
    adjust: cell('adjust'),
    waive: cell('waive'),
    deadline: cell('deadline'),
    reason,
  };
  return readDecision(cells, checked);
}

export function personIn({ by }: { readonly by: string }): string {
  checkTexts({ 'option by': by });
  const person = by.replace(/\s+/g, ' ').trim();
  if (person === '' || folded(person) === THE_FILE) {
    throw new GraderError('bad-input', 'Give your name. It goes in the history, and no student sees it.');
  }
  checkLength('name', person, LONGEST_NAME);
  return person;
}

export function studentsIn({ students }: DecideOptions): readonly DecidedStudent[] {
  if (!Array.isArray(students) || students.length === 0) throw new GraderError('usage', 'Give at least one student.');
  for (const each of students) checkTexts({ student: each?.student, "student's revision": each?.revision });
  return students;
}

function checkLength(what: string, text: string, most: number): void {
  if (text.length <= most) return;
  throw new GraderError('bad-input', `The ${what} has ${plural(text.length, 'character')}, and may have ${most}.`);
}
