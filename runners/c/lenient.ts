import { formatProblem } from '../../engine/problem.ts';
import { readPlainText } from '../../engine/read/plain-text.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { Compile } from '../toolchain.ts';
import { repairForClang } from './clang-repairs.ts';
import { filesOf, type SourceTexts, textOf, textsOf } from './main-file.ts';
import { plainSource } from './plain-source.ts';

/** Files as a compiler can read them, however an editor saved them. */
export const plainTexts = (files: SourceFiles): SourceTexts =>
  new Map(Object.entries(files).map(([name, source]) => [name, textOf(plainSource(source))]));

/** Has clang take what gcc takes. */
export function withClangRepairs(compile: Compile): Compile {
  return async (request) => {
    const result = await compile(request);
    if (result.output !== undefined || result.passedLimit) return result;
    const repaired = repairForClang(textsOf(request.files), request.sources[0], result.log);
    return repaired === undefined ? result : compile({ ...request, files: filesOf(repaired) });
  };
}

/**
 * A compiler makes a page of errors out of a Word file or undetected UTF-16, and never names the cause. Both hold NULs.
 * A comment in some other encoding is no cause: the compiler skips it.
 */
export function whyNotText(files: SourceFiles, mainFile: string, log: string): string {
  const suspects = Object.entries(files).filter(([name]) => name === mainFile || log.includes(`${name}:`));
  const problems = suspects.flatMap(([name, source]) => {
    const read = source.includes(0) ? readPlainText(source, name) : undefined;
    return read?.ok === false ? read.errors : [];
  });
  return problems.map((problem) => `${formatProblem(problem)}\n`).join('');
}
