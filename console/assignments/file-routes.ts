import { type Context, Hono } from 'hono';
import { MOST_OVERRIDES_MIB, removeOverrides, saveOverrides } from '../../client/assignments/overrides-file.ts';
import {
  builtInDictionary,
  MOST_PROVIDED_MIB,
  ownFiles,
  removeDictionary,
  removeProvided,
  saveDictionary,
  saveProvided,
} from '../../client/assignments/own-files.ts';
import { zipAssignment } from '../../client/assignments/read-cases.ts';
import { listSetAside, zipSetAside } from '../../client/assignments/set-aside.ts';
import { byteLimits } from '../../engine/limits.ts';
import type { Content } from '../../views/html/html.ts';
import { statusOf } from '../frame/error-page.ts';
import { goTo, showPage } from '../frame/page.ts';
import { faultNote } from '../frame/parts.ts';
import { required, saveAs, upTo } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { assignmentOf, faultIn, filesSent, type OpenAssignment, savedNote } from './assignment-page.ts';
import { filesPage, overridesRemovedNote } from './files-page.ts';
import { withReadableSettings } from './settings/routes.ts';

export function fileRoutes({ folder: root }: Services): Hono {
  const pageOf = (assignment: OpenAssignment, note: Content) =>
    filesPage(assignment, ownFiles(assignment.folder), listSetAside(assignment.folder), note);

  async function change(context: Context, act: (folder: string) => Promise<void>, saved = 'yes'): Promise<Response> {
    const assignment = assignmentOf(context, root);
    const fault = await faultIn(() => act(assignment.folder));
    if (!fault) return goTo(context, assignment.at('files', { saved }));
    return showPage(context, pageOf(assignment, faultNote(assignment.shorten(fault.message))), statusOf(fault));
  }

  return new Hono()
    .get('/assignment/files', withReadableSettings(root), (context) => {
      const assignment = assignmentOf(context, root);
      const note =
        context.req.query('saved') === 'without-overrides' ? overridesRemovedNote : savedNote(context, assignment);
      return showPage(context, pageOf(assignment, note));
    })
    .post('/assignment/dictionary', upTo(byteLimits.dictionary / 2 ** 20), (context) =>
      change(context, async (folder) => saveDictionary(folder, (await filesSent(context))[0])),
    )
    .post('/assignment/dictionary/built-in', (context) =>
      change(context, (folder) => saveDictionary(folder, builtInDictionary())),
    )
    .post('/assignment/dictionary/remove', (context) => change(context, removeDictionary))
    .post('/assignment/provided', upTo(MOST_PROVIDED_MIB), (context) =>
      change(context, async (folder) => saveProvided(folder, await filesSent(context))),
    )
    .post('/assignment/provided/remove', (context) =>
      change(context, (folder) => removeProvided(folder, required(context, 'file'))),
    )
    .post('/assignment/overrides', upTo(MOST_OVERRIDES_MIB), (context) =>
      change(context, async (folder) => saveOverrides(folder, (await filesSent(context))[0])),
    )
    .post('/assignment/overrides/remove', (context) => change(context, removeOverrides, 'without-overrides'))
    .get('/assignment/zip', async (context) => {
      const { folder, name } = assignmentOf(context, root);
      const setAside = context.req.query('set-aside');
      const zip = await (setAside === undefined ? zipAssignment(folder) : zipSetAside(folder, setAside));
      saveAs(context, `${setAside ?? name.split('/').at(-1)}.zip`, 'application/zip');
      return context.body(new Uint8Array(zip));
    });
}
