import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { feedbackOf, feedbackZip, type Hidden } from '../../client/class/hand-back/feedback-pages.ts';
import { MOST_GRADEBOOK_MIB } from '../../client/class/hand-back/uploaded-gradebook.ts';
import { GraderError, type MarkedRun, marksFormatter } from '../../client/index.ts';
import { safeName } from '../../marking/names.ts';
import { showClassTab } from '../class/class-tab.ts';
import { showPart } from '../frame/page.ts';
import { CSV, formWithFiles, listenTo, required, saveAs } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { asChecked, checkedFile } from './checked-file.ts';
import { checkGradebook, gradebookOutcome } from './gradebook-form.ts';
import { handBackPage } from './hand-back-page.ts';
import { checkImportFile } from './import-form.ts';

const HTML = 'text/html; charset=utf-8';
const marksTypes = { csv: CSV, json: 'application/json', html: HTML };

/** Room for the form's other fields. */
const FORM_BYTES = 2 ** 16;

const gradebookLimit = bodyLimit({
  maxSize: MOST_GRADEBOOK_MIB * 2 ** 20 + FORM_BYTES,
  onError() {
    throw new GraderError('bad-input', `The gradebook is over the limit of ${MOST_GRADEBOOK_MIB} MiB.`);
  },
});

export function handBackRoutes(services: Services): Hono {
  const classOf = (context: Context): Promise<MarkedRun> =>
    services.client.classInDetail(required(context, 'run'), listenTo(context).reporting);

  function download(context: Context, ending: string, type: string, body: string | ReadableStream): Response {
    saveAs(context, `${safeName(required(context, 'run'))}-${ending}`, type);
    return context.body(body);
  }

  const routes = new Hono()
    .get('/hand-back', (context) =>
      showClassTab(context, services, 'Hand back', async (run, reporting) =>
        handBackPage(await services.client.classInDetail(run, reporting)),
      ),
    )
    .post('/hand-back/check-gradebook', gradebookLimit, async (context) => {
      const form = Object.fromEntries(await formWithFiles(context));
      return showPart(context, gradebookOutcome(await checkGradebook(form, await classOf(context))));
    })
    .post('/hand-back/gradebook', gradebookLimit, async (context) => {
      const form = Object.fromEntries(await formWithFiles(context));
      const { outcome } = await checkGradebook(form, await classOf(context));
      return download(context, 'gradebook.csv', CSV, asChecked(outcome, form.checked));
    })
    .get('/hand-back/check-import', async (context) => {
      const outcome = checkImportFile(context.req.query(), await classOf(context));
      return showPart(context, checkedFile(outcome, 'Download the import file'));
    })
    .get('/hand-back/import', async (context) => {
      const form = context.req.query();
      const text = asChecked(checkImportFile(form, await classOf(context)), form.checked);
      return download(context, `${form.system}.csv`, CSV, text);
    })
    .get('/hand-back/feedback', async (context) => {
      const zip = feedbackZip(await classOf(context), hiddenIn(context));
      return download(context, 'feedback.zip', 'application/zip', Readable.toWeb(zip) as ReadableStream);
    })
    .get('/feedback', async (context) => {
      const { file, page } = feedbackOf(await classOf(context), required(context, 'student'), hiddenIn(context));
      // Shown here, the page would lose its inline style to the console's policy.
      saveAs(context, file, HTML);
      return context.body(page);
    });

  for (const format of ['csv', 'json', 'html'] as const) {
    routes.get(`/hand-back/marks.${format}`, async (context) =>
      download(context, `marks.${format}`, marksTypes[format], marksFormatter({ format })(await classOf(context))),
    );
  }
  return routes;
}

const hiddenIn = ({ req }: Context): Hidden => ({
  hideCases: req.query('hideCases') !== undefined,
  hideFixes: req.query('hideFixes') !== undefined,
});
