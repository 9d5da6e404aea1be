import { Hono } from 'hono';
import { presetNames } from '../../assignment/course.ts';
import { listAssignments } from '../../client/assignments/list-assignments.ts';
import { bringInAssignment, newAssignment } from '../../client/assignments/new-assignment.ts';
import { GraderError } from '../../client/index.ts';
import { inUsersNames } from '../../client/kept/uploads.ts';
import { reporterFor } from '../../client/reporter.ts';
import { address, addressOf } from '../addresses.ts';
import { statusOf } from '../frame/error-page.ts';
import { goTo, showPage } from '../frame/page.ts';
import { formOf, upTo } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { caseRoutes } from './cases/routes.ts';
import { fileRoutes } from './file-routes.ts';
import { listPage, renamePage } from './list-page.ts';
import { settingsRoutes } from './settings/routes.ts';

export function assignmentRoutes(services: Services): Hono {
  const { folder: root, uploads } = services;
  return new Hono()
    .get('/assignments', (context) => showPage(context, listPage(root, listAssignments(root))))
    .post('/assignments/new', upTo(1), async (context) => {
      const form = await formOf(context);
      const name = form.get('name') ?? '';
      const preset = presetNames.find((each) => each === form.get('preset'));
      try {
        if (!preset) throw new GraderError('usage', 'Choose a preset.');
        return goTo(context, addressOf.assignment(await newAssignment(root, name, preset)));
      } catch (error) {
        if (!(error instanceof GraderError)) throw error;
        const page = listPage(root, listAssignments(root), { name, preset, fault: error.message });
        return showPage(context, page, statusOf(error));
      }
    })
    .post('/assignments/bring-in', upTo(1), async (context) => {
      const form = await formOf(context);
      const upload = await uploads.get(form.get('upload') ?? '');
      if (form.has('discard')) {
        await uploads.remove(upload.id);
        return goTo(context, addressOf.assignments);
      }
      const name = form.get('name') ?? upload.name.replace(/\.zip$/i, '');
      try {
        const assignment = await bringInAssignment(root, name, upload.path, reporterFor({}));
        await uploads.remove(upload.id);
        return goTo(context, address('/assignment/cases', { assignment }));
      } catch (error) {
        if (!(error instanceof GraderError)) throw error;
        const fault = inUsersNames(error.message, upload);
        if (error.code !== 'bad-input')
          return showPage(context, renamePage(upload.id, { name, fault }), statusOf(error));
        await uploads.remove(upload.id);
        throw new GraderError(error.code, fault);
      }
    })
    .route('/', settingsRoutes(services))
    .route('/', caseRoutes(services))
    .route('/', fileRoutes(services));
}
