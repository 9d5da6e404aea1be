// `query` on the embedded store, against the time that `grade` took to fill it. Nothing is kept between queries, so
// each is a first one. Grading is timed once, and each query is the median of three.
import { measureCommand, median, scratchFolder, target } from './measure.ts';
import { folderOfPairs } from './pairs.ts';

const PAIRS = Number(process.env.BOGGLE_GRADER_PAIRS ?? 100_000);

export async function run(): Promise<void> {
  const data = scratchFolder();
  const grading = measureCommand(['grade', folderOfPairs(PAIRS), '--data', data]).seconds;
  console.log(`${PAIRS.toLocaleString('en')} pairs: grade ${grading.toFixed(2)} s`);

  function measure(name: string, args: readonly string[]): ReturnType<typeof measureCommand> {
    const rounds = [1, 2, 3].map(() => measureCommand(['query', ...args, '--data', data]));
    const seconds = median(rounds.map((each) => each.seconds));
    const megabytes = Math.max(...rounds.map((each) => each.megabytes));
    console.log(`${name}: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`);
    return { seconds, megabytes };
  }

  const grouping = measure('grouping submissions', [
    'SELECT run, status, count(*), avg(score) FROM submissions GROUP BY run, status',
  ]);
  const words = measure('grouping words', ['SELECT word, reason, count(*) FROM words GROUP BY word, reason']);
  const everyWord = measure('every word as CSV', ['SELECT * FROM words', '--format', 'csv']);
  const exporting = measure('export', ['--export', scratchFolder()]);

  target('grouping submissions, times grading', grouping.seconds / grading, { atMost: 0.1 });
  target('grouping words, times grading', words.seconds / grading, { atMost: 1 });
  const peak = Math.max(...[grouping, words, everyWord, exporting].map((each) => each.megabytes));
  target('the largest of the four, MB', peak, { atMost: 500 });
}
