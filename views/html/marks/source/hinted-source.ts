// A student's hints: as a list, and at their lines in the source. `idPrefix` keeps students apart on a class page.
import { courseOf } from '../../../../assignment/course.ts';
import type { MarkedRun, MarkedStudent } from '../../../../marking/marks/marked-run.ts';
import { noteLabels, placeOf, type SourceNote, sourceNotes, sourceOf } from '../../../../marking/marks/source-notes.ts';
import { groupBy } from '../../../../marking/names.ts';
import { badge, type Tone } from '../../figures.ts';
import { type Content, type Html, html } from '../../html.ts';
import { withCode } from '../../with-code.ts';
import { annotatedListing, isLineShown, type Room, sourceListing } from './source-listing.ts';

const TONES: Readonly<Record<SourceNote['kind'], Tone>> = {
  mending: 'plain',
  fix: 'good',
  crash: 'bad',
  hang: 'bad',
  warning: 'warn',
  'unset-variable': 'warn',
  'missing-file': 'bad',
  'reads-stdin': 'bad',
};

export function hintList(student: MarkedStudent, idPrefix = '', room?: Room): Content {
  const items = sourceNotes(student).map((note) => {
    const id = lineId(student, note, idPrefix, room);
    const link = id !== undefined && html` <a href="#${id}">Show ${placeOf(note)}</a>`;
    return html`<li>${badge(noteLabels[note.kind], TONES[note.kind])}<p>${withCode(note.message)}${link}</p></li>`;
  });
  return items.length > 0 && html`<ul class="hints">${items}</ul>`;
}

/** The program and its other files, as they were handed in. A file with a hint is open, so that a link can reach it. */
export function programFiles(run: MarkedRun, student: MarkedStudent, idPrefix = ''): Content {
  return hintedFiles(run, student, idPrefix).map(
    ({
      file,
      listing,
      hasHints,
    }) => html`<details class="log"${hasHints && html` open`}><summary>Source: <bdi>${file}</bdi></summary>
      ${listing}</details>`,
  );
}

interface HintedFile {
  readonly file: string;
  readonly listing: Html;
  readonly hasHints: boolean;
}

/** The program's own file comes first. */
export function hintedFiles(
  { settings }: MarkedRun,
  student: MarkedStudent,
  idPrefix: string,
  room?: Room,
): HintedFile[] {
  const { program } = student;
  if (!program) return [];
  const { language } = courseOf(settings).program;
  const notes = sourceNotes(student);

  return [program, ...(program.headers ?? [])].map(({ file, source }, index) => {
    const own = notes.filter((note) => note.file === (index === 0 ? undefined : file));
    const annotations = [...groupBy(own, ({ line }) => line).values()].flatMap((some) => {
      const [first] = some;
      const id = first && lineId(student, first, idPrefix, room);
      return id && first.line !== null ? { line: first.line, id, below: some.map(noteAtLine) } : [];
    });
    const hasHints = annotations.length > 0;
    const listing = hasHints
      ? annotatedListing(source, annotations, language, room)
      : sourceListing(source, new Set(), language, room);
    return { file, listing, hasHints };
  });
}

/** Undefined where the listing lacks the line. A file goes by its number, since its name is the student's text. */
function lineId(student: MarkedStudent, { line, file }: SourceNote, idPrefix: string, room?: Room): string | undefined {
  if (line === null || !isLineShown(sourceOf(student, file) ?? '', line, room)) return undefined;
  if (file === undefined) return `${idPrefix}line-${line}`;
  const index = student.program?.headers?.findIndex((each) => each.file === file);
  return `${idPrefix}file-${index}-line-${line}`;
}

const noteAtLine = ({ kind, message }: SourceNote): Html =>
  html`<small class="${TONES[kind]}"><strong>${noteLabels[kind]}:</strong> ${withCode(message)}</small>`;
