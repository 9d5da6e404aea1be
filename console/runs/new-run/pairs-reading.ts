import type { Notice, PairsPreview } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { factRow, figure } from '../../../views/html/figures.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { someNotices } from '../../frame/some-notices.ts';
import type { Choices } from '../forms.ts';
import { mergeNote, startButton } from './start-button.ts';

const tasks = {
  check: 'judges each list of words',
  solve: 'finds every word',
  both: 'judges each list, and finds what it missed',
};

export function pairsReading(preview: PairsPreview, notices: readonly Notice[], choices: Choices): Content {
  const { run, pairs, halves, newOrChanged, exists, course, hasDictionary } = preview;
  const facts = [
    { label: 'Pairs', value: figure(pairs) },
    { label: 'Lacking a file', value: figure(halves) },
    { label: 'Problems', value: figure(notices.filter(({ level }) => level === 'error').length) },
  ];
  return [
    factRow(exists ? [...facts, { label: 'New or changed', value: figure(newOrChanged) }] : facts),
    exists && mergeNote(run, 'A pair with the same path is replaced, and the others are kept.'),
    someNotices(notices),
    startButton(
      `Grade ${plural(pairs, 'pair')}`,
      `${exists ? 'Into the existing run' : 'As the new run'} ${run}.`,
      choices,
    ),
    html`<section><h2>How it was read</h2>
      <p>The upload's rules start from the preset <b>${course.preset}</b>. Grading ${tasks[course.task]}.</p>
      <p>${hasDictionary ? 'It comes with a dictionary, so only words in that count.' : 'It comes with no dictionary.'}</p>
      <p class="quiet">A fault inside a board or a list shows once that pair is graded.</p></section>`,
  ];
}
