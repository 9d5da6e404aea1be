import { type Course, courseOf, type LanguageId } from '../../../assignment/course.ts';
import { c } from './c.ts';
import type { Dialect } from './dialect.ts';
import { python } from './python.ts';
import { cpp, java } from './with-classes.ts';

const dialects: Readonly<Record<LanguageId, Dialect>> = { c, cpp, java, python };

export const dialectOf = (settings: { readonly course?: Course }): Dialect =>
  dialects[courseOf(settings).program.language];
