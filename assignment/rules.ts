import type { Course } from './course.ts';
import type { SettingFault } from './course-faults.ts';

/** The exam's rules about a student's source. Breaking one earns no credit, unless it is waived. */
export const rules = ['file-name', 'struct', 'dynamic-allocation'] as const;
export type Rule = (typeof rules)[number];

export function defaultRulesOf({ preset, task, program }: Course): Rule[] {
  const isLikeTheExam = preset === 'exam' && task === 'check' && program.language === 'c';
  return isLikeTheExam ? [...rules] : ['file-name'];
}

export function rulesForAnotherLanguage(applying: readonly Rule[], { program }: Course): SettingFault[] {
  if (program.language === 'c') return [];
  const forC = applying.filter((rule) => rule !== 'file-name');
  return forC.map((rule) => ({ path: ['rules'], cause: `the rule "${rule}" can be checked only in C.` }));
}
