// Writes the JSON Schema that editors check assignment.yaml against. Run it after a change to the settings.
import { writeFileSync } from 'node:fs';
import { jsonSchemaText } from '../assignment/json-schema.ts';

writeFileSync(new URL('../assignment.schema.json', import.meta.url), jsonSchemaText());
