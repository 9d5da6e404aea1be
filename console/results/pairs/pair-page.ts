import type { PairInDetail, Row } from '../../../client/index.ts';
import { clipped } from '../../../views/html/clipped.ts';
import { type Content, html, jsonBlock } from '../../../views/html/html.ts';
import { differenceKey, differenceList } from '../../../views/html/marks/differences.ts';
import { rulesFinder } from '../../../views/html/results/invalid-word/rules-of-rows.ts';
import { listSubmission } from '../../../views/html/results/list-submission.ts';
import { statusBadge, submissionDetails } from '../../../views/html/results/submission-panel.ts';
import { hasOutput } from '../../../views/rows/answer-key.ts';
import { address, addressOf } from '../../addresses.ts';
import type { Page } from '../../frame/page.ts';
import { saveLink } from '../parts.ts';

const MOST_WORDS = 5000;
const LONGEST_REPORT_SHOWN = 200_000;

/** `word` is the place of the picked word in the list. */
export function pairPage(pair: PairInDetail, word: number | undefined): Page {
  const { row, result } = pair;
  const listed = { ...listSubmission(row, result, MOST_WORDS), rules: row.rulesDigest === undefined ? undefined : 0 };
  const toTheRest = html`<a href="${addressOfWords(row)}">List them all with SQL</a>.`;
  const body = html`<p class="up"><a href="${addressOf.pairs(row.run)}">← <bdi>${row.run}</bdi></a></p>
    <h1><bdi>${row.path}</bdi> ${statusBadge(row.status)}</h1>
    <div class="columns"><section id="submission" class="browse" aria-label="Board and words">
    ${submissionDetails(listed, word, rulesFinder([listed]), toTheRest)}${jsonBlock(listed)}</section>
    ${reportOf(pair)}</div>${outputOf(pair)}`;
  return { title: `${row.path} in ${row.run}`, section: 'Runs', body };
}

function addressOfWords({ run, path }: Row): string {
  const sql = `SELECT line, word, valid, score, reason\nFROM words\nWHERE path = '${path.replaceAll("'", "''")}'`;
  return address('/sql', { sql, run });
}

function reportOf({ row, report }: PairInDetail): Content {
  if (report === undefined) return false;
  const title = hasOutput(row) ? "The answer key's report" : 'Report';
  const save = saveLink('Save the report', address('/pair/report', { run: row.run, path: row.path }));
  return html`<section><div class="heading"><h2>${title}</h2>${save}</div>
    <pre role="region" aria-label="${title}" tabindex="0">${clipped(report, LONGEST_REPORT_SHOWN)}</pre>
    ${report.length > LONGEST_REPORT_SHOWN && html`<p class="quiet">This is the start of the report. Save it to read it all.</p>`}</section>`;
}

const outcomeSentences: Readonly<Record<string, string>> = {
  match: 'The program printed exactly the right report.',
  form: 'The verdicts are right, but they are printed in the wrong form.',
  wrong: 'The output differs from the right report.',
  crash: 'The program crashed.',
  timeout: 'The program ran out of time.',
  'output-limit': 'The program printed too much.',
};

function outputOf({ result }: PairInDetail): Content {
  if (!result?.output) return false;
  const { outcome, differences } = result.output;
  return html`<section><h2>The program's output</h2><p>${outcomeSentences[outcome] ?? outcome}</p>
    ${differences.length > 0 && [differenceList(differences), differenceKey]}</section>`;
}
