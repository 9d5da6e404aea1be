// The solver, as the built library, against bench/c/solver.c (gcc -O3) and npm's solve-boggle.
//
// All three get the same dictionary and the same boards, rolled from the classic dice with a fixed seed, and must
// agree on the score. Loading is not timed. Times are CPU time, the median of rounds that take turns. solve-boggle
// gets only the first few boards. It has no option for a dictionary, so a copy of it is given ours as its english.txt.
// Memory is how much a fresh process's peak resident size grows by reading and loading the dictionary.
//
// The dictionary is ENABLE, from data/enable2k.txt in $BOGGLE_GRADER_SHARED (default ../shared); else word-list.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defaultDictionaryPath } from '../client/assets.ts';
import type { Board } from '../engine/index.ts';
import { compileC } from './compile-c.ts';
import { median, root, scratchFolder, target } from './measure.ts';

const BOARDS = 20_000;
const SLOW_BOARDS = 300;
const ROUNDS = 11;

const library = pathToFileURL(join(root, 'dist/engine.js')).href;
const engine: typeof import('../engine/index.ts') = await import(library);

interface Round {
  score: number;
  seconds: number;
}

const lettersOf = (board: Board): string => board.flatMap((row) => row.map((tile) => tile[0])).join('');

async function timed(work: () => number | Promise<number>): Promise<Round> {
  const start = process.cpuUsage();
  const score = await work();
  const { user, system } = process.cpuUsage(start);
  return { score, seconds: (user + system) / 1e6 };
}

function cSolver(dictionary: string, boards: readonly Board[]): () => Promise<Round> {
  const program = compileC('solver', '-O3');
  const file = join(scratchFolder(), 'boards.txt');
  writeFileSync(file, boards.map(lettersOf).join('\n'));
  return async () => {
    const [score, seconds] = execFileSync(program, [dictionary, file], { encoding: 'utf8' }).split(' ');
    return { score: Number(score), seconds: Number(seconds) };
  };
}

async function npmSolver(dictionary: string, boards: readonly Board[]): Promise<() => Promise<Round>> {
  const copy = scratchFolder();
  cpSync(join(root, 'node_modules/solve-boggle/lib'), join(copy, 'lib'), { recursive: true });
  writeFileSync(join(copy, 'english.txt'), readFileSync(dictionary, 'utf8').toUpperCase());
  const Boggle: new (letters: string) => { solve(done: (words: string[]) => void): void } = createRequire(
    import.meta.url,
  )(join(copy, 'lib/boggle.js'));
  async function scoreAll(): Promise<number> {
    let score = 0;
    for (const board of boards) {
      const words = await new Promise<string[]>((done) => new Boggle(lettersOf(board)).solve(done));
      for (const word of words) score += engine.scoreOf(word.length);
    }
    return score;
  }
  await scoreAll();
  return () => timed(scoreAll);
}

function loadingCost(dictionary: string): { megabytes: number; milliseconds: number } {
  const script = `import { readFileSync } from 'node:fs';
    import { readDictionary } from ${JSON.stringify(library)};
    const before = process.memoryUsage.rss();
    const start = performance.now();
    if (!readDictionary(readFileSync(process.argv[1])).ok) process.exit(1);
    const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
    console.log(JSON.stringify({ megabytes, milliseconds: performance.now() - start }));`;
  // Through a second process, because on Linux a child starts with its parent's peak.
  const relay = `require('child_process').execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;
  const args = ['-e', relay, '--', '--input-type=module', '-e', script, dictionary];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

export async function run(): Promise<void> {
  const enable = resolve(root, process.env.BOGGLE_GRADER_SHARED ?? '../shared', 'data/enable2k.txt');
  const file = existsSync(enable) ? enable : defaultDictionaryPath();
  const read = engine.readDictionary(readFileSync(file));
  if (!read.ok) throw new Error(`Cannot read ${file}.`);
  const dictionary = read.value;
  const loading = loadingCost(file);
  const name = file === enable ? 'ENABLE' : 'word-list (ENABLE, which the targets are for, was not found)';
  console.log(`${name}: ${dictionary.size} words, loaded in ${loading.milliseconds.toFixed(0)} ms`);

  const random = engine.seededRandom(1);
  const boards = Array.from({ length: BOARDS }, () => engine.rollDice(engine.classicDice, random));
  const scoreAll = (some: readonly Board[]): number =>
    some.reduce((sum, board) => sum + (engine.bestScore(board, dictionary) ?? Number.NaN), 0);
  const listAll = (): number =>
    boards.reduce((sum, board) => {
      const solved = engine.solve(board, dictionary);
      return sum + (solved.ok ? solved.value.totals.score : Number.NaN);
    }, 0);
  const few = boards.slice(0, SLOW_BOARDS);
  const solvers = [
    { name: 'scoring', boards, round: () => timed(() => scoreAll(boards)) },
    { name: 'listing', boards, round: () => timed(listAll) },
    { name: 'C', boards, round: cSolver(file, boards) },
    { name: 'solve-boggle', boards: few, round: await npmSolver(file, few) },
  ].map((solver) => ({ ...solver, expected: scoreAll(solver.boards), rates: [] as number[] }));

  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const solver of solvers) {
      const { score, seconds } = await solver.round();
      if (score !== solver.expected) throw new Error(`${solver.name} scored ${score}, not ${solver.expected}.`);
      solver.rates.push(solver.boards.length / seconds);
    }
  }
  for (const solver of solvers) console.log(`${solver.name}: ${median(solver.rates).toFixed(0)} boards a second`);
  const [scoring = 0, listing = 0, c = 0, npm = 0] = solvers.map(({ rates }) => median(rates));
  target('scoring / solve-boggle', scoring / npm, { atLeast: 100 });
  target('scoring / C', scoring / c, { atLeast: 1.5 });
  target('listing / C', listing / c, { atLeast: 1 });
  if (file === enable) target('MB to load the dictionary', loading.megabytes, { atMost: 20 });
}
