// Which column of a Moodle worksheet is which. Moodle translates every title, and the instructor may move the columns,
// so where a title is not known, a column is known by what it holds.
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, columnsWhere, decimalIn, type Spreadsheet } from '../../spreadsheet.ts';

/** "Participant 12", or "Teilnehmer/in12". */
const PARTICIPANT = /^\p{L}[^\d@,;\t]*\d+$/u;
const GRADE_OR_BLANK = /^[\d.,-]*$/;
const TEAM_TITLE = /^(group|groupe|gruppe|grupo|gruppo|groep|grupp?|grupa|skupina|nhóm|групп[аы]|群組|小组|グループ)$/;
const ALIAS_TITLE = /^(email address|id number|username)$/;
const COMMENT_TITLE = /feedback|[ck]omm?ent|коммент|コメント|评语|評語/;

export const isParticipant = (cell = ''): boolean => PARTICIPANT.test(cell.trim());

const cellsOf = ({ rows }: Spreadsheet, column: number): string[] => rows.map((row) => cellOf(row, column));

const titled = ({ header }: Spreadsheet, fits: (title: string) => boolean): number[] =>
  columnsWhere(header.map(folded), (title) => title !== '' && fits(title));

const called = (sheet: Spreadsheet, wanted: string): number | undefined =>
  titled(sheet, (title) => title === wanted)[0];

const holding = (sheet: Spreadsheet, fits: (cells: string[]) => boolean): number[] =>
  titled(sheet, () => true).filter((column) => fits(cellsOf(sheet, column)));

const onlyOne = (columns: readonly number[]): number | undefined => (columns.length === 1 ? columns[0] : undefined);

const isFirst = (sheet: Spreadsheet, column: number): boolean => titled(sheet, () => true)[0] === column;

export const isInEnglish = (sheet: Spreadsheet): boolean => called(sheet, 'identifier') !== undefined;

export const teamColumnOf = (sheet: Spreadsheet): number | undefined =>
  titled(sheet, (title) => TEAM_TITLE.test(title))[0];

export const commentColumnsOf = (sheet: Spreadsheet): number[] => titled(sheet, (title) => COMMENT_TITLE.test(title));

/** A login such as `user12` and a team such as `Team 3` look like identifiers too. */
export function idColumnOf(sheet: Spreadsheet): number | undefined {
  const fitting = holding(sheet, ([first]) => isParticipant(first)).filter((each) => each !== teamColumnOf(sheet));
  const byTitle = titled(sheet, (title) => /^(id|identifi\p{L}+)$/u.test(title));
  return (
    fitting.find((column) => byTitle.includes(column)) ??
    fitting.find((column) => isFirst(sheet, column)) ??
    onlyOne(fitting)
  );
}

/** `assignment` may name the column of grades. */
export function gradeColumnsOf(
  sheet: Spreadsheet,
  idColumn: number,
  assignment = '',
): { column: number; maximumColumn: number; points: number } | undefined {
  const column = called(sheet, 'grade') ?? called(sheet, folded(assignment)) ?? gradeColumnByContent(sheet, idColumn);
  const maximumColumn = column === undefined ? undefined : maximumColumnOf(sheet, column);
  if (column === undefined || maximumColumn === undefined) return undefined;

  const maxima = cellsOf(sheet, maximumColumn).map(decimalIn);
  const [points = 0] = maxima;
  const faulty = sheet.rows.find((_, index) => points === 0 || maxima[index] !== points);
  if (!faulty) return { column, maximumColumn, points };
  const cause = `the maximum grade must be the same number in every row, not "${cellOf(faulty, maximumColumn)}".`;
  throw inputError(sheet.file, faulty.line, cause);
}

/** The titles that repeat this column's, as "Note maximale" does "Note". */
function titlesRepeating(sheet: Spreadsheet, column: number): number[] {
  const own = folded(sheet.header[column] ?? '');
  return titled(sheet, (title) => title !== own && title.includes(own));
}

function gradeColumnByContent(sheet: Spreadsheet, idColumn: number): number | undefined {
  const fitting = holding(sheet, (cells) => cells.every((cell) => GRADE_OR_BLANK.test(cell)));
  const byTitle = onlyOne(fitting.filter((column) => titlesRepeating(sheet, column).length > 0));
  if (byTitle !== undefined) return byTitle;
  // Places mean nothing once columns have been moved.
  if (!isFirst(sheet, idColumn)) return undefined;
  // The last, since an empty column followed by equal grades looks the same as the grades and their maximum.
  return fitting.findLast((column) => maximumIn(cellsOf(sheet, column + 1)));
}

function maximumColumnOf(sheet: Spreadsheet, gradeColumn: number): number | undefined {
  const fitting = holding(sheet, (cells) => Boolean(maximumIn(cells))).filter((column) => column !== gradeColumn);
  const byTitle = onlyOne(titlesRepeating(sheet, gradeColumn).filter((column) => fitting.includes(column)));
  const byPlace = fitting.find((column) => column === gradeColumn + 1);
  // One row alone cannot show that a number is the same for everyone.
  const byContent = sheet.rows.length > 1 && !isInEnglish(sheet) ? onlyOne(fitting) : undefined;
  return called(sheet, 'maximum grade') ?? byTitle ?? byPlace ?? byContent;
}

/** The maximum grade is the same in every row. Moodle writes it without a separator of thousands. */
function maximumIn(cells: readonly string[]): number | undefined {
  const numbers = cells.map(decimalIn);
  return new Set(numbers).size === 1 ? numbers[0] : undefined;
}

/** An anonymous worksheet has none. */
export function nameColumnOf(sheet: Spreadsheet, idColumn: number, gradeColumn: number): number | undefined {
  const byTitle = called(sheet, 'full name') ?? called(sheet, 'name');
  if (byTitle !== undefined || isInEnglish(sheet)) return byTitle;
  // Moodle puts the names straight after the identifiers, and the teams straight before the grades.
  const isWhereTeamsGo = (column: number): boolean => column === gradeColumn - 1 && column !== idColumn + 1;
  const others = titled(sheet, (title) => !TEAM_TITLE.test(title) && !COMMENT_TITLE.test(title));
  const [likeliest] = others
    .filter((column) => column !== idColumn)
    .map((column) => ({ column, names: distinctNames(cellsOf(sheet, column)) }))
    .filter(({ column, names }) => names === sheet.rows.length || !isWhereTeamsGo(column))
    .sort((a, b) => b.names - a.names);
  // Teams and statuses repeat more than names do.
  return likeliest && likeliest.names > sheet.rows.length / 2 ? likeliest.column : undefined;
}

const distinctNames = (cells: readonly string[]): number =>
  new Set(cells.filter((cell) => /\p{L}/u.test(cell) && !/@|\d:\d\d/.test(cell))).size;

/** Moodle puts logins, numbers and addresses before the grades. After them comes text that students wrote. */
export function aliasColumnsOf(sheet: Spreadsheet, gradeColumn: number): number[] {
  const byTitle = titled(sheet, (title) => ALIAS_TITLE.test(title));
  const addresses = holding(sheet, (cells) => cells.every((cell) => /^\S+@\S+$/.test(cell)));
  const isAlias = (column: number): boolean =>
    column < gradeColumn || byTitle.includes(column) || addresses.includes(column);
  return titled(sheet, (title) => !TEAM_TITLE.test(title) && !COMMENT_TITLE.test(title)).filter(isAlias);
}
