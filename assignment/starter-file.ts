import type { PresetName } from './course.ts';
import { presets } from './presets.ts';
import { defaultRulesOf } from './rules.ts';
import { defaultSettings } from './settings.ts';
import { DEFAULT_CRASH_DEDUCTION, defaultSkillWeights, skillMeaningsUnder, skillsOf } from './skills.ts';

const HEADING = `# How programs are marked on these cases. Every key is optional.
# After a change, "boggle-grader audit" shows what each known mistake would cost.`;

const MENDED_CREDIT = `# A program that runs only after a small edit, such as a missing semicolon, gets this percentage of what it then earns.
mendedCredit: 70`;

const OTHER_COURSES = `# For another course, put its rules in the assignment.yaml of a new folder, and generate that. These are the exam's.
# task: check               # or solve, or both
# game:
#   board: { rows: 4, columns: 4, repeatedLetters: false }
#   minLength: 3
#   points: { 3: 1, 5: 2, 6: 3, 7: 5, 8: 11 }
#   diagonals: true
# report:
#   valid: "Valid word: {word}, score: {score}.\\n"
#   invalid: "Invalid word: {word}.\\n"
# program: { language: c, file: boggle.c, input: files }`;

function paragraphsFor(preset: PresetName): Record<string, string> {
  const skills = skillsOf(presets[preset]);
  const meanings = skillMeaningsUnder(presets[preset]);
  const weights = skills.map((id) => `  ${id}: ${defaultSkillWeights[id]}`);
  const width = Math.max(...weights.map(({ length }) => length)) + 2;
  const weightLines = skills.map((id, index) => `${weights[index]?.padEnd(width)}# ${meanings[id]}`);
  return {
    preset: preset === 'exam' ? '' : `# The course: its rules, its language and its driver.\npreset: ${preset}`,
    scheme: `# skills: credit for each thing that a program does right. cases: each case is all or nothing.
scheme: skills`,
    skills: `# What each skill is worth. The weights are scaled to add up to 100. The program...
skills:
${weightLines.join('\n')}`,
    formDeduction: `# The percentage of the mark that any fault of form costs, such as a trailing space.
formDeduction: ${defaultSettings.formDeduction}`,
    crashDeduction: `# The percentage that is lost when every case crashes or hangs. Fewer cases cost less.
crashDeduction: ${DEFAULT_CRASH_DEDUCTION}`,
    mendedCredit: presets[preset].program.language === 'c' ? MENDED_CREDIT : '',
  };
}

function otherSettingsFor(preset: PresetName): string {
  const ofAnyCourse = `# deadline: 2027-01-15T17:00:00-05:00
# latePenalty: 20
# rules: [${defaultRulesOf(presets[preset]).join(', ')}]`;
  if (preset !== 'exam') return `${ofAnyCourse}\n# limits: { cpuSeconds: 20 }`;
  return `${ofAnyCourse}
# flags: [-std=c99]
# limits: { cpuSeconds: 2, memoryMiB: 256 }
# weights: { 01-single-word: 2 }

${OTHER_COURSES}`;
}

/** The assignment.yaml that `generate` writes. It leaves out what a marking.json sets, so that the two agree. */
export function starterAssignment(keysSet: readonly string[], preset: PresetName = 'exam'): string {
  const describesACourse = keysSet.some((key) => ['task', 'game', 'report'].includes(key));
  const isLeftOut = (key: string): boolean => keysSet.includes(key) || (key === 'skills' && describesACourse);
  const paragraphs = Object.entries(paragraphsFor(preset)).filter(([key, text]) => text !== '' && !isLeftOut(key));
  return `${[HEADING, ...paragraphs.map(([, text]) => text), otherSettingsFor(preset)].join('\n\n')}\n`;
}
