import type { ListedRun, QueryTable } from '../../../client/index.ts';
import { type Html, html } from '../../../views/html/html.ts';
import { withCode } from '../../../views/html/with-code.ts';
import { address } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { emptyState, heading } from '../../frame/parts.ts';
import { runOptions, working } from '../parts.ts';
import { examples } from './examples.ts';
import type { Question } from './first-rows.ts';

export function sqlPage(question: Question, tables: readonly QueryTable[], runs: readonly ListedRun[]): Page {
  const start = emptyState('Ask about every run', 'Write one SELECT, or pick an example. A query can only read.');
  const body = html`${heading('SQL')}<div class="sql-page"><div>${editor(question, runs)}
    <div id="answer">${question.sql === '' && start}</div></div>
    <div>${exampleList(question)}${tableList(tables)}</div></div>`;
  return { title: 'SQL', section: 'SQL', width: 'wide', body };
}

/** SQL that came in the address is run at once. The page itself never waits for it, so Cancel is always there. */
function editor({ sql, run }: Question, runs: readonly ListedRun[]): Html {
  const cancel = html`<button type="button" id="cancel-query">Cancel</button>`;
  return html`<section><form id="question" action="/sql" autocomplete="off" hx-get="/sql/answer" hx-target="#answer"
    hx-trigger="submit${sql !== '' && ', load'}" hx-sync="this:replace">
    <div class="field"><span><label for="sql">Query</label></span>
    <textarea id="sql" name="sql" rows="7" required spellcheck="false" autocapitalize="off"
    placeholder="SELECT student, mark FROM students">${sql}</textarea></div>
    <div class="actions"><button class="primary">Run</button>
    <select name="run" aria-label="Runs to read"><option value="">Read every run</option>${runOptions(runs, run)}</select>
    <span class="quiet"><kbd>Ctrl</kbd> <kbd>Enter</kbd> runs it. The dialect is SQLite's.</span></div>
    ${working('Running the query', cancel)}</form></section>`;
}

function exampleList({ run }: Question): Html {
  const links = Object.entries(examples).map(
    ([title, sql]) => html`<li><a href="${address('/sql', { sql, run })}">${title}</a></li>`,
  );
  return html`<section><h2>Examples</h2><ul class="examples">${links}</ul></section>`;
}

function tableList(tables: readonly QueryTable[]): Html {
  const entries = tables.map(({ name, meaning, columns }) => {
    const lines = columns.map(
      (column) => html`<dt><code>${column.name}</code> <span class="quiet">${column.type.toLowerCase()}</span></dt>
        <dd class="quiet">${withCode(column.meaning)}</dd>`,
    );
    return html`<details><summary><code>${name}</code></summary><p class="quiet">${withCode(meaning)}</p><dl>${lines}</dl></details>`;
  });
  return html`<section class="schema"><h2>Tables</h2>${entries}</section>`;
}
