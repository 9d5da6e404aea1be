// A student's hints: as a list, and at their lines in the source. `idPrefix` keeps students apart on a class page.
import { courseOf } from '../../../../assignment/course.ts';
import type { MarkedRun, MarkedStudent } from '../../../../marking/marks/marked-run.ts';
import { noteLabels, placeOf, type SourceNote, sourceNotes, sourceOf } from '../../../../marking/marks/source-notes.ts';
import { groupBy } from '../../../../marking/names.ts';
import { badge, type Tone } from '../../figures.ts';
import { type Content, type Html, html } from '../../html.ts';
import { withCode } from '../../with-code.ts';
import { annotatedListing, isLineShown, sourceListing } from './source-listing.ts';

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

export function hintList(student: MarkedStudent, idPrefix = ''): Content {
  const items = sourceNotes(student).map((note) => {
    const id = lineId(student, note, idPrefix);
    const link = id !== undefined && html` <a href="#${id}">Show ${placeOf(note)}</a>`;
    return html`<li>${badge(noteLabels[note.kind], TONES[note.kind])}<p>${withCode(note.message)}${link}</p></li>`;
  });
  return items.length > 0 && html`<ul class="hints">${items}</ul>`;
}

/** The program and its other files, as they were handed in. A file with a hint is open, so that a link can reach it. */
export function programFiles({ settings }: MarkedRun, student: MarkedStudent, idPrefix = ''): Content {
  const { program } = student;
  if (!program) return false;
  const { language } = courseOf(settings).program;
  const notes = sourceNotes(student);

  return [program, ...(program.headers ?? [])].map(({ file, source }, index) => {
    const own = notes.filter((note) => note.file === (index === 0 ? undefined : file));
    const annotations = [...groupBy(own, ({ line }) => line).values()].flatMap((some) => {
      const [first] = some;
      const id = first && lineId(student, first, idPrefix);
      return id && first.line !== null ? { line: first.line, id, below: some.map(noteAtLine) } : [];
    });
    const isAnnotated = annotations.length > 0;
    return html`<details class="log"${isAnnotated && html` open`}><summary>Source: <bdi>${file}</bdi></summary>
      ${isAnnotated ? annotatedListing(source, annotations, language) : sourceListing(source, new Set(), language)}</details>`;
  });
}

/** Undefined where the listing lacks the line. A file goes by its number, since its name is the student's text. */
function lineId(student: MarkedStudent, { line, file }: SourceNote, idPrefix: string): string | undefined {
  if (line === null || !isLineShown(sourceOf(student, file) ?? '', line)) return undefined;
  if (file === undefined) return `${idPrefix}line-${line}`;
  const index = student.program?.headers?.findIndex((each) => each.file === file);
  return `${idPrefix}file-${index}-line-${line}`;
}

const noteAtLine = ({ kind, message }: SourceNote): Html =>
  html`<small class="${TONES[kind]}"><strong>${noteLabels[kind]}:</strong> ${withCode(message)}</small>`;
