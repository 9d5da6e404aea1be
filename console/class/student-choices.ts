// Which students the table shows, and in what order. All of it is in the address, so that a view can be kept or reloaded.
import { GraderError, type ListedStudent } from '../../client/index.ts';
import { oneOf } from '../../engine/wording.ts';
import { byName } from '../../marking/names.ts';
import { statusNames } from '../../views/html/marks/student-work.ts';
import { searchable } from '../../views/html/searchable.ts';
import type { Order } from '../frame/parts.ts';

/** As a filter's value: whoever has any reason for review. */
export const ANY = 'any';

const filters = {
  // Word by word, so that "Ann Lee" finds "Lee, Ann".
  search: ({ student, id }, wanted) => {
    const text = searchable(`${student} ${id}`);
    const words = searchable(wanted).split(/\s+/);
    return words.every((word) => text.includes(word));
  },
  status: ({ status }, wanted) => status === wanted,
  review: ({ review }, wanted) => review.some(({ reason }) => wanted === ANY || reason === wanted),
  mistake: ({ mistakes }, wanted) => mistakes.some((id) => id === wanted),
  late: ({ late }) => late,
  overridden: ({ overrides }) => overrides.length > 0,
} satisfies Record<string, (student: ListedStudent, wanted: string) => boolean>;

export type Filter = keyof typeof filters;
const filterNames = Object.keys(filters) as Filter[];

/** Below any mark, so that they come first among the lowest. */
const NO_MARK = -1;

const comparisons = {
  student: (a, b) => byName(a.student, b.student),
  status: (a, b) => byName(statusNames[a.status], statusNames[b.status]) || Number(a.late) - Number(b.late),
  review: (a, b) => a.review.length - b.review.length,
  why: (a, b) => byName(a.why, b.why),
  earned: (a, b) => (a.earned ?? NO_MARK) - (b.earned ?? NO_MARK),
  mark: (a, b) => (a.mark ?? NO_MARK) - (b.mark ?? NO_MARK),
} satisfies Record<string, (a: ListedStudent, b: ListedStudent) => number>;

export type Column = keyof typeof comparisons;

export interface Choices {
  readonly filters: Readonly<Partial<Record<Filter, string>>>;
  readonly sort: Column;
  readonly order: Order;
  /** From 1. */
  readonly page: number;
}

export function readChoices(query: Readonly<Record<string, string | undefined>>): Choices {
  function choice<Value extends string>(name: string, values: readonly Value[], byDefault: Value): Value {
    const found = values.find((value) => value === (query[name] ?? byDefault));
    if (found === undefined) throw new GraderError('usage', `In the address, "${name}" must be ${oneOf(values)}.`);
    return found;
  }
  const { page = '1' } = query;
  if (!/^[1-9]\d*$/.test(page)) throw new GraderError('usage', 'In the address, "page" must be a number from 1.');
  return {
    filters: Object.fromEntries(filterNames.filter((name) => query[name]?.trim()).map((name) => [name, query[name]])),
    sort: choice('sort', Object.keys(comparisons) as Column[], 'student'),
    order: choice<Order>('order', ['ascending', 'descending'], 'ascending'),
    page: Number(page),
  };
}

/** `students` come in order of name, and those who tie stay in it. */
export function chosenStudents(students: readonly ListedStudent[], choices: Choices): ListedStudent[] {
  let chosen = [...students];
  for (const name of filterNames) {
    const wanted = choices.filters[name];
    if (wanted !== undefined) chosen = chosen.filter((student) => filters[name](student, wanted));
  }
  const compare = comparisons[choices.sort];
  if (choices.order === 'descending') return chosen.sort((a, b) => compare(b, a));
  return choices.sort === 'student' ? chosen : chosen.sort(compare);
}
