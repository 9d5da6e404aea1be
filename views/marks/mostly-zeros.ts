import type { MarkedRun, MarkedStudent, Outcome } from '../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../marking/marks/mending-text.ts';
import { isWaived } from '../../marking/marks/overrides/waivers.ts';
import { groupBy } from '../../marking/names.ts';
import { type Notice, urgentWarning } from '../notice.ts';

const BY_OUTCOME: Readonly<Partial<Record<Outcome, string>>> = {
  crash: 'their programs crash on every case. Check the "limits" and "flags" in the settings',
  timeout: 'their programs run out of time on every case. Check the "limits" in the settings',
  'output-limit': 'their programs print too much on every case. Check the "limits" in the settings',
};

/** When most of a class gets 0 for one reason, the download or the settings are likelier at fault than the class. */
export function mostlyZeros({ students }: MarkedRun): Notice[] {
  const reasons = students.filter(({ mark }) => mark === 0).flatMap(reasonsForZero);
  return [...groupBy(reasons, (reason) => reason)]
    .filter(([, some]) => some.length > 1 && some.length > students.length / 2)
    .map(([reason, some]) =>
      urgentWarning(`MOST OF THE CLASS GETS 0, ${some.length} of ${students.length} students, because ${reason}.`),
    );
}

function reasonsForZero(student: MarkedStudent): string[] {
  const { status, overrides, latePenalty, results } = student;
  if (overrides.some((override) => 'mark' in override)) return [];
  const wasMarked = status === 'marked' || isMarkedAsMended(student);
  if (wasMarked && latePenalty < 100 && overrides.some((override) => 'adjust' in override)) return [];
  if (status === 'no-submission') return ['no program was found (no-submission). Check the download'];
  if (status === 'compile-error' && !wasMarked) {
    return [`their programs do not compile (compile-error). Check a compiler's log, and the "flags" in the settings`];
  }
  if (status === 'rule-violation') {
    const rules = new Set(student.violations.map(({ rule }) => rule).filter((rule) => !isWaived(student, rule)));
    return [...rules].map((rule) => `they break the rule ${rule}. Check the "rules" in the settings`);
  }
  if (latePenalty === 100) return ['they are late. Check the "deadline" in the settings'];

  const [outcome, another] = new Set(results.map((result) => result.outcome));
  const sameEnding = outcome !== undefined && another === undefined ? BY_OUTCOME[outcome] : undefined;
  return [sameEnding ?? 'their programs pass no case. Check that the cases are those of your assignment'];
}
