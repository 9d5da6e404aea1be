import { Hono } from 'hono';
import { caseNamed, caseNamesIn, courseIn, fingerprintOf } from '../../../client/assignments/read-cases.ts';
import { GraderError } from '../../../client/index.ts';
import { html } from '../../../views/html/html.ts';
import { caseFiles } from '../../../views/html/marks/marked-case.ts';
import { goTo, showPage } from '../../frame/page.ts';
import { faultNote, pager } from '../../frame/parts.ts';
import { formOf, required, upTo } from '../../frame/request.ts';
import type { Job } from '../../jobs/jobs.ts';
import type { Services } from '../../services.ts';
import {
  assignmentOf,
  assignmentPage,
  doneNote,
  filesSent,
  MARKS_ARE_KEPT,
  type OpenAssignment,
} from '../assignment-page.ts';
import { withReadableSettings } from '../settings/routes.ts';
import { reportFigure } from '../settings/sample-part.ts';
import type { CasesOrder } from '../tasks.ts';
import { type CasesState, casesPage } from './cases-page.ts';

const titles: Record<CasesOrder['step'], string> = {
  write: 'Writing the cases',
  fix: 'Adding the missing cases',
  thorough: 'Adding cases for what is never tried',
  audit: 'Auditing the cases',
};

const isStep = (text: string): text is CasesOrder['step'] => Object.hasOwn(titles, text);

export function caseRoutes({ folder: root, jobs }: Services): Hono {
  const latest = <Name extends 'cases' | 'solution'>(task: Name, folder: string): Job<Name> | undefined =>
    jobs.ofTask(task).find((job) => (job as Job<'cases' | 'solution'>).input.folder === folder);

  /** What a job found out about other files than these is never shown. */
  async function stateOf({ folder }: OpenAssignment): Promise<CasesState> {
    const course = courseIn(folder);
    const job = latest('cases', folder);
    if (job?.state === 'running') return { course, names: [], job };
    const fingerprint = await fingerprintOf(folder);
    const solution = latest('solution', folder);
    return {
      course,
      names: caseNamesIn(folder, course),
      job: (job?.result?.audit ?? job?.input)?.fingerprint === fingerprint ? job : undefined,
      solution: solution?.input.fingerprint === fingerprint ? solution : undefined,
    };
  }

  const about = (title: string, { path, at }: OpenAssignment) => ({
    title,
    assignment: path,
    next: at('cases'),
    page: at('cases'),
  });

  return new Hono()
    .get('/assignment/cases', withReadableSettings(root), async (context) => {
      const assignment = assignmentOf(context, root);
      const note = context.req.query('saved') !== undefined && doneNote(`The settings are saved. ${MARKS_ARE_KEPT}`);
      return showPage(context, casesPage(assignment, { ...(await stateOf(assignment)), note }));
    })
    .post('/assignment/cases', upTo(1), async (context) => {
      const assignment = assignmentOf(context, root);
      const { folder } = assignment;
      const form = await formOf(context);
      const step = form.get('step') ?? '';
      if (!isStep(step)) throw new GraderError('usage', 'The form does not say what to do with the cases.');
      const seed = form.get('seed')?.trim() ?? '';
      if (!/^\d{0,15}$/.test(seed)) {
        const note = faultNote('The seed must be a whole number of at most 15 digits.');
        return showPage(context, casesPage(assignment, { ...(await stateOf(assignment)), note, seed }), 400);
      }
      const order = {
        folder,
        step,
        seed: seed === '' ? undefined : Number(seed),
        fingerprint: await fingerprintOf(folder),
      };
      const running = latest('cases', folder);
      if (running?.state !== 'running') {
        jobs.start('cases', order, about(titles[step], assignment));
      } else if (step !== 'audit' && (step !== running.input.step || order.seed !== running.input.seed)) {
        throw new GraderError(
          'conflict',
          `Other work on these cases has not ended: ${running.title}. Wait for it, or cancel it.`,
        );
      }
      if (!context.req.header('HX-Request')) return goTo(context, assignment.at('cases'));
      return context.body(null, 204, { 'HX-Refresh': 'true' });
    })
    .post('/assignment/solution', upTo(1), async (context) => {
      const assignment = assignmentOf(context, root);
      const { folder } = assignment;
      const files = (await filesSent(context)).map(({ name, bytes }) => ({
        name,
        base64: Buffer.from(bytes).toString('base64'),
      }));
      jobs.start(
        'solution',
        { folder, files, fingerprint: await fingerprintOf(folder) },
        about('Trying your solution', assignment),
      );
      return goTo(context, `${assignment.at('cases')}#solution`);
    })
    .get('/assignment/case', withReadableSettings(root), async (context) => {
      const assignment = assignmentOf(context, root);
      const { name, board, words, report, exercise } = await caseNamed(assignment.folder, required(context, 'case'));
      const names = caseNamesIn(assignment.folder, exercise.course);
      const start = names.indexOf(name);
      const [previous, next] = [names[start - 1], names[start + 1]].map(
        (other) => other && assignment.at('case', { case: other }),
      );
      const text = new TextDecoder().decode(report);
      const body = html`<section><div class="heading"><h2><bdi>${name}</bdi></h2>${pager({ start, shown: 1, total: names.length, previous, next })}</div>
        <div class="columns one-case">${caseFiles({ name, weight: 1, board, words, report: text }, exercise.course)}
        ${reportFigure(text, { first: 2000, last: 20 })}</div></section>`;
      return showPage(context, assignmentPage(assignment, 'Cases', body));
    });
}
