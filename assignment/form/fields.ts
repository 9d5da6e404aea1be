// The settings that the console's form shows. A field is named by its setting, such as `game.minLength`.
import { type Course, hasWordList } from '../course.ts';
import { resolveCourse } from '../resolve-course.ts';
import { defaultRulesOf } from '../rules.ts';
import { defaultSettings, type Settings, settingsSchema } from '../settings.ts';
import {
  DEFAULT_CRASH_DEDUCTION,
  type SchemeName,
  type SkillWeights,
  skillIds,
  skillsOf,
  skillWeightsWith,
} from '../skills.ts';
import { type Path, type Values, valueAt } from '../values.ts';
import { fieldKinds } from './field-kinds.ts';

/** What the files say, with the defaults filled in, and laid out as in a file. */
export interface InForce extends Course, Omit<Settings, 'course'> {
  readonly scheme: SchemeName;
  readonly skills: SkillWeights;
}

export function inForce(values: Values): InForce {
  const given = settingsSchema.parse(values);
  const course = resolveCourse(given);
  const defaults = { ...defaultSettings, rules: defaultRulesOf(course), crashDeduction: DEFAULT_CRASH_DEDUCTION };
  const { scheme = 'cases', skills } = given;
  return { ...defaults, ...given, ...course, scheme, skills: skillWeightsWith(skills, course) };
}

export interface Field {
  readonly name: string;
  readonly path: Path;
  readonly kind: keyof typeof fieldKinds;
  /** Whether the setting is the instructor's to choose, and has an effect. */
  applies(settings: InForce): boolean;
}

type Condition = Field['applies'];

const always: Condition = () => true;
const hasNoDriver: Condition = ({ preset }) => preset === 'exam';
const choosesBoards: Condition = ({ preset }) => preset !== 'computer-boggle';
const printsVerdicts: Condition = (settings) => hasNoDriver(settings) && settings.task !== 'solve';
const printsMissedWords: Condition = (settings) => hasNoDriver(settings) && settings.task === 'both';
const opensFiles: Condition = (settings) => hasNoDriver(settings) && settings.program.input !== 'stdin';
const isBySkills: Condition = ({ scheme }) => scheme === 'skills';

const field = (name: string, kind: Field['kind'], applies = always): Field => ({
  name,
  path: name.split('.'),
  kind,
  applies,
});

/** A field comes after those that its default follows. */
const fieldsOfAnyAssignment: readonly Field[] = [
  field('task', 'name', hasNoDriver),
  field('game.board.square', 'tick', choosesBoards),
  field('game.board.rows', 'sizes', choosesBoards),
  field('game.board.columns', 'sizes', choosesBoards),
  field('game.board.repeatedLetters', 'tick', choosesBoards),
  field('game.minLength', 'number'),
  field('game.points', 'points'),
  field('game.diagonals', 'tick'),
  field('game.wrap', 'tick'),
  field('game.reuseCells', 'tick'),
  field('game.qIsQu', 'tick'),
  field('game.lowerCase', 'tick'),
  field('game.dictionary', 'name', hasNoDriver),
  field('report.board', 'lines', hasNoDriver),
  field('report.valid', 'lines', hasNoDriver),
  field('report.invalid', 'lines', printsVerdicts),
  field('report.total', 'lines', hasNoDriver),
  field('report.missed', 'lines', printsMissedWords),
  field('report.missedTotal', 'lines', printsMissedWords),
  field('program.language', 'name', hasNoDriver),
  field('program.file', 'name', hasNoDriver),
  field('program.main', 'name', hasNoDriver),
  field('program.input', 'name', hasNoDriver),
  field('program.boardFile', 'name', opensFiles),
  field('program.wordsFile', 'name', (settings) => opensFiles(settings) && hasWordList(settings)),
  field('program.sizeLine', 'tick', hasNoDriver),
  field('scheme', 'name'),
  ...skillIds.map((id) =>
    field(`skills.${id}`, 'number', (settings) => isBySkills(settings) && skillsOf(settings).includes(id)),
  ),
  field('formDeduction', 'number'),
  field('crashDeduction', 'number', isBySkills),
  field('mendedCredit', 'number', ({ program }) => program.language === 'c'),
  field('rules', 'rules'),
  field('deadline', 'time'),
  field('latePenalty', 'number'),
];

/** A weight that has outlived its case has a field too, so that it can be taken out. */
export function fieldsFor(values: Values, cases: readonly string[]): Field[] {
  const weighed = new Set([...cases, ...Object.keys(values.weights ?? {})]);
  const weights = [...weighed].map((name) => ({ ...field(`weights.${name}`, 'number'), path: ['weights', name] }));
  return [...fieldsOfAnyAssignment, ...weights];
}

export const textOf = ({ kind, path }: Field, settings: InForce): string =>
  fieldKinds[kind].show(valueAt(settings, path));
