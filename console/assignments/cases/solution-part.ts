import type { Course } from '../../../assignment/course.ts';
import { fieldKinds } from '../../../assignment/form/field-kinds.ts';
import { plural } from '../../../engine/wording.ts';
import { withSubject } from '../../../marking/diagnosis/diagnosis.ts';
import { violationText } from '../../../marking/marks/findings.ts';
import type { ChangedSetting, TriedSolution } from '../../../marking/solution/changed-settings.ts';
import { markFigure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { diagnosisWithExample } from '../../../views/html/marks/student-work.ts';
import { settingText } from '../../../views/solution-text.ts';
import { faultNote } from '../../frame/parts.ts';
import { jobCard } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import type { OpenAssignment } from '../assignment-page.ts';
import { uploadForm } from '../files-page.ts';
import { fieldWording } from '../settings/wording.ts';

export function solutionPart({ at }: OpenAssignment, course: Course, job: Job<'solution'> | undefined): Html {
  if (job?.state === 'running') return html`<div id="solution">${jobCard(job)}</div>`;
  const failure = job?.state === 'failed' && faultNote(job.error);
  return html`<section id="solution"><h2>Try your own solution</h2>
    <p class="quiet">It is marked on these cases, in the sandbox. It should get 100. If it does not, the console looks for the settings that it follows.
    If it has several files, choose them all.</p>
    ${failure}${job?.result && outcome(job.result, course)}
    ${uploadForm(at('solution'), `Your ${course.program.file}`, 'Try it', 'several')}</section>`;
}

/** As the form shows it, where it has a field for it. */
function settingItem(setting: ChangedSetting): Html {
  const { key, value } = setting;
  const wording = fieldWording[key];
  if (!wording) return html`<li><code>${settingText(setting)}</code></li>`;
  return html`<li>${wording.label}: <code>${wording.choices?.[String(value)] ?? valueInWords(value)}</code></li>`;
}

function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value.replaceAll('\n', '↵') || 'nothing';
  return fieldKinds.points.show(value ?? 'none');
}

function outcome(solution: TriedSolution, { game }: Course): Content {
  const { file, status, agrees, mark, passed, cases, message, log, settings, diagnoses, violations } = solution;
  if (status === 'compile-error') {
    return html`<p class="note bad"><b>${file} does not compile.</b></p><pre class="unwrapped" tabindex="0">${log}</pre>`;
  }
  if (status === 'error') return html`<p class="note bad"><b>${file} could not be marked.</b> ${message}</p>`;
  const explanation =
    settings.length > 0
      ? html`<p>It passes every case with these settings. Decide whether they or the solution are wrong.</p>
        <ul class="findings">${settings.map(settingItem)}</ul>`
      : diagnoses.map((each) => diagnosisWithExample({ ...each, message: withSubject(each.message, 'It') }, game));
  return html`<p class="note ${agrees ? 'good' : 'warn'}"><b>${file} gets ${markFigure(mark)}</b>, and passes ${passed} of ${plural(cases, 'case')}.</p>
    ${violations.map((violation) => html`<p>It breaks a rule for the source: ${violationText(violation)}</p>`)}${explanation}`;
}
