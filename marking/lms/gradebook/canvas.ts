import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, numberIn, readSheet } from '../../spreadsheet.ts';
import type { Gradebook, GradebookOptions } from './gradebook.ts';

/** The column of ids follows the student's name, which is in one column or two. */
const idColumn = (cells: readonly string[]): number => cells.slice(0, 4).findIndex((cell) => folded(cell) === 'id');

const ASSIGNMENT_ID = / \(\d+\)$/;

/** Undefined when the text is not a Canvas export. */
export function readCanvasExport(text: string, file: string, options: GradebookOptions): Gradebook | undefined {
  const sheet = readSheet(text, file, (cells) => idColumn(cells) > 0 && cells.slice(0, idColumn(cells)).some(Boolean));
  if (!sheet) return undefined;
  const id = idColumn(sheet.header);
  const titles = sheet.header.map((title) => title.trim());
  const column = assignmentColumn(titles, file, options.assignment);

  // Canvas puts "Points Possible", and sometimes the posting policy, in rows that have no id.
  const possible = sheet.rows.find((row) => cellOf(row, id) === '' && /\d/.test(cellOf(row, column)));
  const stated = possible ? cellOf(possible, column) : '';
  const points = numberIn(stated.replace(/[.,\s](?=\d{3}[.,])/g, '')) || options.points;
  if (!points) {
    const cause = `there are no "Points Possible" above 0 for ${titles[column]}, so the marks cannot be scaled.`;
    throw inputError(file, possible?.line, `${cause} Give --points.`);
  }

  const aliases = titles.flatMap((title, index) =>
    index > id && /^(SIS|Integration) .*ID$/i.test(title) ? index : [],
  );
  const students = sheet.rows
    .filter((row) => cellOf(row, id) !== '')
    .map((row) => ({
      row,
      id: cellOf(row, id),
      name: row.cells.slice(0, id).filter(Boolean).join(', '),
      aliases: aliases.map((index) => cellOf(row, index)),
    }));
  return { system: 'canvas', sheet, column, points, decimalComma: /,\d\d?$/.test(stated), students };
}

function assignmentColumn(titles: readonly string[], file: string, assignment: string | undefined): number {
  const wanted = folded(assignment ?? '');
  const found = titles.filter(
    (title) => wanted && [title, title.replace(ASSIGNMENT_ID, '')].map(folded).includes(wanted),
  );
  if (found.length === 1) return titles.indexOf(found[0] ?? '');
  const choices = found.length > 1 ? found : titles.filter((title) => ASSIGNMENT_ID.test(title));
  const cause =
    assignment === undefined
      ? 'say which column to fill in, with --assignment.'
      : `${found.length > 1 ? 'more than one' : 'no'} assignment is called "${assignment}".`;
  throw inputError(file, undefined, `${cause} It has: ${choices.map((title) => `"${title}"`).join(', ') || 'none'}.`);
}
