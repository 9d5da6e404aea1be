import { type Context, Hono, type MiddlewareHandler } from 'hono';
import pLimit from 'p-limit';
import { ASSIGNMENT_FILE } from '../../../assignment/read-settings.ts';
import { draftOf, saveAsText, saveDraft, whyUnreadable } from '../../../client/assignments/edit-settings.ts';
import {
  type SettingsFileName,
  savedSettings,
  settingsFileNames,
  withLineFeeds,
} from '../../../client/assignments/settings-files.ts';
import { GraderError } from '../../../client/index.ts';
import { address } from '../../addresses.ts';
import { statusOf } from '../../frame/error-page.ts';
import { goTo, showPage, showPart } from '../../frame/page.ts';
import { faultNote } from '../../frame/parts.ts';
import { formOf, upTo } from '../../frame/request.ts';
import type { Services } from '../../services.ts';
import { assignmentOf, faultIn, savedNote } from '../assignment-page.ts';
import { formPage } from './form-page.ts';
import { typedIn } from './form-state.ts';
import { faultLines, samplePart } from './sample-part.ts';
import { textPage } from './text-page.ts';

/** Broken settings can be mended only as text, so every other page leads there. */
export function withReadableSettings(root: string): MiddlewareHandler {
  return async (context, next) => {
    const { folder, at } = assignmentOf(context, root);
    const fault = whyUnreadable(savedSettings(folder));
    if (fault === undefined) return next();
    return goTo(context, at('text', { file: settingsFileNames.find((name) => fault.startsWith(name)) }));
  };
}

const fileOf = (context: Context): SettingsFileName =>
  settingsFileNames.find((name) => name === context.req.query('file')) ?? ASSIGNMENT_FILE;

export function settingsRoutes({ folder: root }: Services): Hono {
  // Between reading a file's version and writing it, no other save may do either.
  const inTurn = pLimit(1);

  async function saveForm(context: Context, form: URLSearchParams): Promise<Response> {
    const assignment = assignmentOf(context, root);
    const typed = typedIn(form);
    const draft = draftOf(assignment.folder, typed);
    const seen = form.get('version') ?? '';
    const fault = await faultIn(() => saveDraft(draft, seen));
    if (fault) {
      const isConflict = fault.code === 'conflict';
      const note = faultNote(whyNotSaved(fault, draft.unreadable === undefined ? faultLines(draft) : ''));
      const version = isConflict ? draft.saved.version : seen;
      return showPage(context, formPage(assignment, { draft, typed, version, note, isConflict }), statusOf(fault));
    }
    const casesMayNotFit = draft.changesRules && draft.cases.length > 0;
    const next = casesMayNotFit || form.get('then') === 'cases' ? '/assignment/cases' : '/assignment';
    return goTo(context, address(next, { assignment: assignment.path, saved: 'yes' }));
  }

  async function saveText(context: Context, form: URLSearchParams): Promise<Response> {
    const assignment = assignmentOf(context, root);
    const file = fileOf(context);
    const typed = withLineFeeds(required(form, 'text'));
    const seen = form.get('version') ?? '';
    const fault = await faultIn(() => saveAsText(assignment.folder, file, typed, seen));
    if (!fault) return goTo(context, assignment.at('text', { file, saved: 'yes' }));
    const saved = savedSettings(assignment.folder);
    const isConflict = fault.code === 'conflict';
    const note = faultNote(
      isConflict ? `${fault.message} Your text is kept below.` : `Nothing was saved.\n${fault.message}`,
    );
    const version = isConflict ? saved.version : seen;
    return showPage(context, textPage(assignment, { saved, file, version, typed, note, isConflict }), statusOf(fault));
  }

  return new Hono()
    .get('/assignment', withReadableSettings(root), (context) => {
      const assignment = assignmentOf(context, root);
      const draft = draftOf(assignment.folder);
      const note = savedNote(context, assignment);
      return showPage(context, formPage(assignment, { draft, typed: new Map(), version: draft.saved.version, note }));
    })
    .post('/assignment', upTo(4), async (context) => {
      const form = await formOf(context);
      return inTurn(() => saveForm(context, form));
    })
    .post('/assignment/sample', upTo(4), async (context) => {
      const assignment = assignmentOf(context, root);
      return showPart(context, samplePart(assignment, draftOf(assignment.folder, typedIn(await formOf(context)))));
    })
    .get('/assignment/text', (context) => {
      const assignment = assignmentOf(context, root);
      const saved = savedSettings(assignment.folder);
      const fault = whyUnreadable(saved);
      const note = fault
        ? faultNote(`The settings cannot be read until this is mended.\n${fault}`)
        : savedNote(context, assignment);
      return showPage(context, textPage(assignment, { saved, file: fileOf(context), version: saved.version, note }));
    })
    .post('/assignment/text', upTo(4), async (context) => {
      const form = await formOf(context);
      return inTurn(() => saveText(context, form));
    });
}

/** A form that lacks it must not empty the file. */
function required(form: URLSearchParams, name: string): string {
  const value = form.get(name);
  if (value === null) throw new GraderError('usage', `The form lacks "${name}".`);
  return value;
}

function whyNotSaved({ code, message }: GraderError, faultsInFields: string): string {
  if (code === 'conflict')
    return `${message} The form now shows their changes with yours. Look it over, and save again.`;
  return `Nothing was saved.\n${faultsInFields || message}`;
}
