// Marks and diagnoses the model-written programs of test/programs on generated cases. They are trusted, so no sandbox.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { diagnoser } from '../../../marking/diagnosis/diagnose.ts';
import { compareOutput } from '../../../marking/output/compare-output.ts';
import type { Attempt } from '../../../marking/output/ending.ts';
import { folderOf, root } from '../../support/command.ts';
import { needs } from '../../support/needs.ts';
import { examOf } from '../exam.ts';

const corpus = join(root, 'test/programs');
const programs: { file: string; kind: string; mistakes: string[] }[] = JSON.parse(
  readFileSync(join(corpus, 'labels.json'), 'utf8'),
).programs;
const seeds = (process.env.BOGGLE_GRADER_SEEDS ?? '1,2,3,4,5').split(',').map(Number);

function attempt(program: string, cwd: string): Attempt {
  const options = { cwd, maxBuffer: 1 << 20, timeout: 60_000, input: '' };
  const { stdout, status, signal, error } = spawnSync(program, options);
  if (error?.message.includes('ENOBUFS')) return { printed: stdout, ending: { kind: 'output-limit' } };
  if (error) throw error;
  if (signal === 'SIGVTALRM') return { printed: stdout, ending: { kind: 'timeout' } };
  if (signal) return { printed: stdout, ending: { kind: 'crash', detail: signal } };
  return { printed: stdout, ending: { kind: 'exited', code: status ?? 0 } };
}

describe.runIf(needs('gcc', spawnSync('gcc', ['--version']).status === 0))('the labelled programs', () => {
  let built: string;
  beforeAll(() => {
    built = mkdtempSync(join(tmpdir(), 'boggle-programs-'));
    const limits = join(built, 'limits.o');
    execFileSync('gcc', ['-c', join(root, 'test/marking/diagnosis/limits.c'), '-o', limits]);
    for (const { file } of programs) {
      execFileSync('gcc', ['-std=gnu17', '-w', join(corpus, file), limits, '-o', join(built, file), '-lm']);
    }
  });
  afterAll(() => rmSync(built, { recursive: true, force: true }));

  it.each(seeds)('are marked and diagnosed rightly on the cases of seed %i', (seed) => {
    const cases = examOf(seed);
    const folders = cases.map(({ board, words }) => folderOf({ 'board.txt': board, 'words.txt': words }));
    const diagnose = diagnoser(cases);
    const found = { mismarked: [] as string[], wrong: [] as string[], unnamed: [] as string[], silent: [] as string[] };
    for (const { file, kind, mistakes } of programs) {
      const attempts = folders.map((folder) => attempt(join(built, file), folder));
      const passed = attempts.every(
        ({ printed, ending }, index) => compareOutput(cases[index], printed, ending).outcome === 'match',
      );
      const diagnoses = diagnose(attempts);
      const ids: string[] = diagnoses.map(({ id }) => id);
      if (process.env.BOGGLE_GRADER_DEBUG) {
        process.stderr.write(`${file} [${mistakes}] ${diagnoses.map(({ message }) => message).join(' ')}\n`);
      }
      if (passed !== (kind === 'right')) found.mismarked.push(file);
      if (passed !== (ids.length === 0)) found.silent.push(file);
      found.wrong.push(
        ...ids.filter((id) => id !== 'unexplained' && !mistakes.includes(id)).map((id) => `${file} ${id}`),
      );
      found.unnamed.push(...mistakes.filter((id) => !ids.includes(id)).map((id) => `${file} ${id}`));
    }
    const listed = programs.flatMap(({ mistakes }) => mistakes).length;
    process.stderr.write(
      `Seed ${seed}: ${listed - found.unnamed.length} of ${listed} named. ${JSON.stringify(found)}\n`,
    );
    expect(found).toMatchObject({ mismarked: [], wrong: [], silent: [] });
    expect(found.unnamed.length).toBeLessThanOrEqual(listed / 10);
  });
});
