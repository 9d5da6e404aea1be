// Embedded `grade`, from a folder to the printed table in a new store, against a shell loop that runs the compiled
// C answer in each folder and saves its report. 10,000 pairs: the median of three, taken in turn. 100,000: once.
import { compileC } from './compile-c.ts';
import { measureCommand, median, scratchFolder, secondsOf, target } from './measure.ts';
import { folderOfPairs } from './pairs.ts';

const grade = (folder: string): ReturnType<typeof measureCommand> =>
  measureCommand(['grade', folder, '--data', scratchFolder()]);

export async function run(): Promise<void> {
  const answer = compileC('answer', '-O2');
  const script = 'for pair in "$1"/*/; do cd "$pair" && "$2" > report.txt || exit 1; done';
  const rounds = [1, 2, 3].map(() => {
    const folder = folderOfPairs(10_000);
    return { ours: grade(folder).seconds, loop: secondsOf('sh', ['-c', script, 'sh', folder, answer]) };
  });
  const ours = median(rounds.map((each) => each.ours));
  const loop = median(rounds.map((each) => each.loop));
  const large = grade(folderOfPairs(100_000));

  console.log(`10,000 pairs: grade ${ours.toFixed(2)} s, shell loop ${loop.toFixed(2)} s`);
  console.log(`100,000 pairs: grade ${large.seconds.toFixed(2)} s`);
  target('10,000 pairs, times the shell loop', ours / loop, { atMost: 0.5 });
  target('100,000 pairs, times 10,000', large.seconds / ours, { atMost: 12 });
  target('100,000 pairs, MB', large.megabytes, { atMost: 500 });
}
