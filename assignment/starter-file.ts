import { examCourse } from './course.ts';
import { defaultSettings } from './settings.ts';
import { DEFAULT_CRASH_DEDUCTION, defaultSkillWeights, skillMeanings, skillsOf } from './skills.ts';

const HEADING = `# How programs are marked on these cases. Every key is optional.
# After a change, "boggle-grader audit" shows what each known mistake would cost.`;

const weightLines = skillsOf(examCourse).map(
  (id) => `${`  ${id}: ${defaultSkillWeights[id]}`.padEnd(16)}# ${skillMeanings[id]}`,
);

const PARAGRAPHS = {
  scheme: `# skills: credit for each thing that a program does right. cases: each case is all or nothing.
scheme: skills`,
  skills: `# What each skill is worth. The weights are scaled to add up to 100. The program...
skills:
${weightLines.join('\n')}`,
  formDeduction: `# The percentage of the mark that any fault of form costs, such as a trailing space.
formDeduction: ${defaultSettings.formDeduction}`,
  crashDeduction: `# The percentage that is lost when every case crashes or hangs. Fewer cases cost less.
crashDeduction: ${DEFAULT_CRASH_DEDUCTION}`,
};

const OTHER_SETTINGS = `# deadline: 2027-01-15T17:00:00-05:00
# latePenalty: 20
# rules: [${defaultSettings.rules.join(', ')}]
# flags: [-std=c99]
# limits: { cpuSeconds: 2, memoryMiB: 256 }
# weights: { 01-single-word: 2 }`;

/** The assignment.yaml that `generate` writes. It leaves out what a marking.json sets, so that the two agree. */
export function starterAssignment(keysSet: readonly string[]): string {
  const paragraphs = Object.entries(PARAGRAPHS).filter(([key]) => !keysSet.includes(key));
  return `${[HEADING, ...paragraphs.map(([, text]) => text), OTHER_SETTINGS].join('\n\n')}\n`;
}
