import * as z from 'zod/mini';
import { settingsSchema } from './settings.ts';

/** assignment.schema.json, for editors. The checks that span several keys are not in it. */
export function jsonSchemaText(): string {
  const schema = z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ title: 'A boggle-grader assignment', ...schema }, null, 2)}\n`;
}
