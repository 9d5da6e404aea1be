// One pair's page: the board follows the picked word, and the address keeps it.
import { rulesFinder } from '../../../views/html/results/invalid-word/rules-of-rows.ts';
import type { ListedSubmission } from '../../../views/html/results/listed-submission.ts';
import { indexOfRadio, scrollToPicked, showWord } from '../../../views/html/results/picking.ts';

const data = document.querySelector('#submission > script');
if (data) {
  const pair = JSON.parse(data.textContent ?? '') as ListedSubmission;
  const rulesOf = rulesFinder([pair]);
  scrollToPicked('.words', 'label');
  data.parentElement?.addEventListener('change', (event) => {
    showWord(pair, indexOfRadio(event), rulesOf);
    const here = new URL(location.href);
    here.searchParams.set('word', String(indexOfRadio(event)));
    history.replaceState(null, '', here);
  });
}
