import { Hono } from 'hono';
import { safeName } from '../../marking/names.ts';
import { showPart } from '../frame/page.ts';
import { CSV, listenTo, required, saveAs } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { showClassTab } from './class-tab.ts';
import { outOfDateNotes } from './out-of-date.ts';
import { overview } from './overview.ts';
import { chosenStudents, readChoices } from './student-choices.ts';
import { studentsCsv } from './students-csv.ts';
import { studentsPage } from './students-page.ts';

export function classRoutes(services: Services): Hono {
  const { client } = services;
  return new Hono()
    .get('/students', (context) => {
      const choices = readChoices(context.req.query());
      return showClassTab(context, services, 'Students', async (run, reporting) =>
        studentsPage(run, await client.students(run, reporting), choices),
      );
    })
    .get('/students.csv', async (context) => {
      const run = required(context, 'run');
      const choices = readChoices(context.req.query());
      const students = await client.students(run, listenTo(context).reporting);
      saveAs(context, `${safeName(run)}-students.csv`, CSV);
      return context.body(studentsCsv(chosenStudents(students, choices)));
    })
    .get('/out-of-date', async (context) => {
      const check = { run: required(context, 'run'), withOverrides: context.req.query('overrides') !== undefined };
      // The page that asks is whole without an answer, so no fault here may show on it.
      const notes = await outOfDateNotes(services, check, context.req.raw.signal).catch(() => []);
      return notes.length > 0 ? showPart(context, notes) : context.body(null, 204);
    })
    .get('/overview', (context) =>
      showClassTab(context, services, 'Overview', async (run, reporting) =>
        overview(await client.classInDetail(run, reporting)),
      ),
    );
}
